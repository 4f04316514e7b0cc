// Turns what real gamepads report into what their players meant. It needs no DOM.
import { BUTTON_AT_REST, DELIBERATE_PUSH, PAD_BUTTONS, pushOf } from '../controls/pad.js';
import type { PadButtonState, PadState } from '../controls/pad.js';

/** Takes each reading of one pad, with its time in ms, and returns a cleaner one. */
type PadFilter = (state: PadState, time: number) => PadState;

/** An axis or a trigger has moved once it is this far from where it was first seen. */
const LEAST_MOVEMENT = 0.1;
/** An axis is at an end beyond the first of these. Only a hat goes beyond the second. */
const [AXIS_END, BEYOND_THE_END] = [0.9, 1.05];
const FIRST_ARM = PAD_BUTTONS.indexOf('dpad-up');
/** For up, down, left and right: the positions of a hat that hold it, clockwise from up at 0. */
const ARM_POSITIONS = [
  [7, 0, 1],
  [3, 4, 5],
  [5, 6, 7],
  [1, 2, 3],
];
/** A trigger that moves by less than 0.05 is trembling. The rest allows for rounding. */
const TREMBLE = 0.0499;
/** In ms. A trigger that stays on one side of its threshold for this long is not trembling. */
const TREMBLE_TIME = 250;
/** A stick that is let go gets past its centre within this many frames. */
const SPRING_FRAMES = 3;

/**
 * A pad that the browser has no mapping for would drive actions by itself, and have no d-pad. The
 * cause is that it may rest with a button down, report a trigger as an axis that rests at an end,
 * and report its d-pad as a hat: one axis that rests beyond 1, and has eight positions from -1 to 1.
 * So each input reads as at rest until it first moves, a trigger is never a stick, and a hat
 * presses the d-pad's buttons.
 */
function mapUnmapped(first: PadState): PadFilter {
  const moved = new Set<string>();
  let hat = -1;

  function hasMoved(name: string, value: number, initial = 0): boolean {
    if (Math.abs(value - initial) > LEAST_MOVEMENT) moved.add(name);
    return moved.has(name);
  }

  function stickAxis(value: number, i: number): number {
    const isTrigger = i > 1 && Math.abs(first.axes[i] ?? 0) > AXIS_END;
    return !isTrigger && i !== hat && hasMoved(`axis ${i}`, value, first.axes[i]) ? value : 0;
  }

  return ({ axes, buttons }) => {
    if (hat < 0) hat = axes.findIndex((axis) => Math.abs(axis) > BEYOND_THE_END);
    const mapped = buttons.map((button, i) =>
      hasMoved(`button ${i}`, button.value, first.buttons[i]?.value) ? button : BUTTON_AT_REST,
    );
    const position = Math.round(((axes[hat]! + 1) * 7) / 2);
    for (const [arm, positions] of hat < 0 ? [] : ARM_POSITIONS.entries()) {
      const pressed = positions.includes(position);
      mapped[FIRST_ARM + arm] = { pressed, value: +pressed };
    }
    return { axes: axes.map(stickAxis), buttons: mapped };
  };
}

/**
 * A character turns around when the player lets go of the stick. The cause is the stick's spring,
 * which throws it past its centre. So a push that opposes a recent one waits for one frame, unless
 * it is to the very end.
 */
function dampSpring(): (x: number, y: number) => [x: number, y: number] {
  let [lastX, lastY, framesLeft] = [0, 0, 0];
  return (x, y) => {
    const length = Math.hypot(x, y);
    const isOpposite = x * lastX + y * lastY < (-length * Math.hypot(lastX, lastY)) / 2;
    if (framesLeft > 0 && isOpposite && length > LEAST_MOVEMENT && length < AXIS_END) {
      framesLeft = 0;
      return [0, 0];
    }
    framesLeft--;
    if (length > DELIBERATE_PUSH) [lastX, lastY, framesLeft] = [x, y, SPRING_FRAMES];
    return [x, y];
  };
}

/**
 * A trigger that is held lightly presses many times. The cause is that the browser compares a noisy
 * value with one threshold. So `pressed` changes only once the value has moved clearly, or has stayed.
 */
function steadyButton(): (button: PadButtonState, time: number) => PadButtonState {
  let pressed = false;
  /** The highest value of this press, or the lowest since the release. */
  let furthest = 0;
  let disputedSince = Infinity;
  return ({ pressed: reported, value }, time) => {
    furthest = pressed ? Math.max(furthest, value) : Math.min(furthest, value);
    disputedSince = reported === pressed ? Infinity : Math.min(disputedSince, time);
    const hasMoved = Math.abs(value - furthest) > TREMBLE;
    if (reported !== pressed && (hasMoved || time - disputedSince >= TREMBLE_TIME)) {
      pressed = reported;
      furthest = value;
      disputedSince = Infinity;
    }
    return { pressed, value };
  };
}

/** In the order of `PAD_DIRECTIONS`. */
function directionButtons(state: PadState, stick: string): PadButtonState[] {
  const [x, y] = pushOf(state, stick);
  return [y, -y, -x, x].map((push) => ({
    pressed: push > DELIBERATE_PUSH,
    value: Math.max(Math.min(push, 1), 0),
  }));
}

/**
 * Returns what cleans each reading of one pad, and adds the sticks' directions to its buttons.
 * @param first Its first reading.
 */
export function padFilter(first: PadState, isStandard: boolean): PadFilter {
  const map = isStandard ? undefined : mapUnmapped(first);
  const [left, right] = [dampSpring(), dampSpring()];
  const steadiers: ReturnType<typeof steadyButton>[] = [];
  return (reported, time) => {
    const { axes, buttons } = map?.(reported, time) ?? reported;
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
    const damped = { axes: [...left(leftX, leftY), ...right(rightX, rightY)], buttons };
    const all = [
      ...PAD_BUTTONS.map((_, i) => buttons[i] ?? BUTTON_AT_REST),
      ...directionButtons(damped, 'left-stick'),
      ...directionButtons(damped, 'right-stick'),
    ];
    while (steadiers.length < all.length) steadiers.push(steadyButton());
    return { axes: damped.axes, buttons: all.map((button, i) => steadiers[i]!(button, time)) };
  };
}
