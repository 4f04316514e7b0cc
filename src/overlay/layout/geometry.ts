import { clamp, lengthOf } from '../../core/space.js';
import type { Point } from '../../core/space.js';
import type { Circle, Orientation, Rect } from './types.js';

/** Between buttons, and around a stick's ring. */
export const GAP = 12;
/** Between buttons that belong together, and the least between any two. */
export const TIGHT_GAP = 6;
/** Half of 44 px, the least target that a thumb hits reliably. */
export const LEAST_RADIUS = 22;
/** Forgives rounding, so that circles which are placed exactly a gap apart count as clear. */
export const SLACK = 1e-6;

/** A circle that others keep away from: by `GAP` if it is a stick's ring. */
export interface Obstacle extends Circle {
  isRing?: boolean;
  /** The author or the player has said where it is. */
  pinned?: boolean;
}

export const isUpright = ({ width, height }: Rect): boolean => height >= width;

export const orientationOf = (safe: Rect): Orientation =>
  isUpright(safe) ? 'portrait' : 'landscape';

export const isInRect = ({ x, y, width, height }: Rect, [atX, atY]: Point): boolean =>
  atX >= x && atY >= y && atX < x + width && atY < y + height;

export const distance = (a: Circle, b: Circle): number => lengthOf(a.cx - b.cx, a.cy - b.cy);

/** How far a point is outside a circle or a rectangle. It is 0 or less inside. */
export function gapTo(shape: Circle | Rect, [x, y]: Point): number {
  if ('radius' in shape) return lengthOf(x - shape.cx, y - shape.cy) - shape.radius;
  const nearestX = clamp(x, shape.x, shape.x + shape.width);
  return lengthOf(x - nearestX, y - clamp(y, shape.y, shape.y + shape.height));
}

/** The least room between two circles. Two that were both put in place may touch. */
export function gapBetween(a: Obstacle, b: Obstacle): number {
  if (a.pinned && b.pinned) return 0;
  return a.isRing || b.isRing ? GAP : TIGHT_GAP;
}

export const isClear = (circle: Obstacle, others: readonly Obstacle[]): boolean =>
  others.every(
    (other) =>
      distance(circle, other) + SLACK >= circle.radius + other.radius + gapBetween(circle, other),
  );

export const isWithin = ({ cx, cy, radius }: Circle, { x, y, width, height }: Rect): boolean =>
  Math.min(cx - x, cy - y, x + width - cx, y + height - cy) + SLACK >= radius;

/** The circle, moved the least that puts it in `rect`. It shrinks only if it is larger than that. */
export function keepWithin<T extends Circle>(circle: T, { x, y, width, height }: Rect): T {
  const radius = Math.min(circle.radius, width / 2, height / 2);
  return {
    ...circle,
    cx: clamp(circle.cx, x + radius, x + width - radius),
    cy: clamp(circle.cy, y + radius, y + height - radius),
    radius,
  };
}

/** Circles in `rect`, `pitch` apart, row by row from its bottom right corner. */
export function gridIn(rect: Rect, radius: number, pitch: number, columns = Infinity): Circle[] {
  const countIn = (length: number): number => Math.floor((length - 2 * radius) / pitch + SLACK) + 1;
  const cells: Circle[] = [];
  for (let row = 0; row < countIn(rect.height); row++) {
    for (let column = 0; column < Math.min(columns, countIn(rect.width)); column++) {
      const cx = rect.x + rect.width - radius - column * pitch;
      cells.push({ cx, cy: rect.y + rect.height - radius - row * pitch, radius });
    }
  }
  return cells;
}

/** Radii to try in turn: `from`, then smaller ones, and last `to`. */
export function shrinking(from: number, to: number): number[] {
  const radii = [];
  for (let radius = from; radius > to; radius = Math.ceil(radius * 0.97) - 1) radii.push(radius);
  return [...radii, Math.min(from, to)];
}
