import type { Direction, StickFields } from '../core/events.js';
import { clamp, lengthOf } from '../core/space.js';
import type { Point } from '../core/space.js';

export type StickAxis = 'both' | 'x' | 'y';
export type StickShape = 'circle' | 'square';
export type StickDirections = 0 | 4 | 8;

export interface StickResponse {
  axis: StickAxis;
  shape: StickShape;
  directions: StickDirections;
}

export interface StickValue extends StickFields {
  /** Where the knob is drawn, in radii, y up. */
  knobX: number;
  knobY: number;
}

/** Anticlockwise from right, an eighth of a turn apart. */
// prettier-ignore
const DIRECTIONS: Direction[] = [
  'right', 'up-right', 'up', 'up-left', 'left', 'down-left', 'down', 'down-right',
];
const EIGHTH = Math.PI / 4;
/** How far past a border, in eighths of a turn, the direction holds: 4.5°. */
const HYSTERESIS = 0.1;
const TURN = 8 * EIGHTH;

// These avoid `%` on fractions, which is a call into C on each move.
function angleOf(x: number, y: number): number {
  const angle = Math.atan2(y, x) + (y < 0 ? TURN : 0);
  return angle < TURN ? angle : 0;
}

/** The eighth of a turn that `angle` is in, counting in `step`s and keeping to `previous`. */
function sectorOf(angle: number, step: number, previous: Direction): number {
  const eighths = angle / EIGHTH;
  const old = DIRECTIONS.indexOf(previous);
  const difference = Math.abs(eighths - old);
  const apart = Math.min(difference, 8 - difference);
  const isOldAllowed = old >= 0 && old % step === 0;
  if (isOldAllowed && apart < step / 2 + HYSTERESIS) return old;
  return (Math.round(eighths / step) * step) % 8;
}

/** The output for an offset from the centre, in radii with y up. It is never `NaN` or `-0`. */
export function stickValue(
  offsetX: number,
  offsetY: number,
  { axis, shape, directions }: StickResponse,
  deadZone: number,
  previous: Direction,
): StickValue {
  const x = axis === 'y' || !isFinite(offsetX) ? 0 : offsetX;
  const y = axis === 'x' || !isFinite(offsetY) ? 0 : offsetY;
  const travel = Math.hypot(x, y);
  const square = shape === 'square';
  const knobX = square ? clamp(x, -1, 1) : x / Math.max(travel, 1);
  const knobY = square ? clamp(y, -1, 1) : y / Math.max(travel, 1);
  const distance = square ? Math.max(Math.abs(knobX), Math.abs(knobY)) : Math.min(travel, 1);
  const gain = distance > deadZone ? (distance - deadZone) / (1 - deadZone) / distance : 0;
  // Adding zero turns -0 into 0.
  let valueX = knobX * gain + 0;
  let valueY = knobY * gain + 0;
  let angle = angleOf(valueX, valueY);
  let direction: Direction = '';
  if (valueX || valueY) {
    const sector = sectorOf(angle, directions === 4 ? 2 : 1, previous);
    direction = DIRECTIONS[sector]!;
    if (directions) {
      angle = sector * EIGHTH;
      const length = sector % 2 ? Math.SQRT1_2 : 1;
      valueX = Math.round(Math.cos(angle)) * length + 0;
      valueY = Math.round(Math.sin(angle)) * length + 0;
    }
  }
  const magnitude = Math.min(lengthOf(valueX, valueY), 1);
  return { valueX, valueY, magnitude, angle, direction, travel, knobX, knobY };
}

/** The offset, in radii with y up, that gives an output through a dead zone. */
export function offsetFor(
  { valueX, valueY }: StickFields,
  shape: StickShape,
  deadZone: number,
): Point {
  const size =
    shape === 'square' ? Math.max(Math.abs(valueX), Math.abs(valueY)) : lengthOf(valueX, valueY);
  const scale = size && (deadZone + size * (1 - deadZone)) / size;
  return [valueX * scale, valueY * scale];
}
