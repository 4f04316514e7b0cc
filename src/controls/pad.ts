// Gamepads as data, in the standard mapping.
import { pushOfKeys } from './key-codes.js';
import type { KeySet } from './key-codes.js';

/** In the order of the standard mapping. */
// prettier-ignore
export const PAD_BUTTONS = [
  'south', 'east', 'west', 'north', 'l1', 'r1', 'l2', 'r2', 'select', 'start', 'l3', 'r3',
  'dpad-up', 'dpad-down', 'dpad-left', 'dpad-right',
] as const;
export const ANALOGUE_STICKS = ['left-stick', 'right-stick'] as const;
export const PAD_STICKS = [...ANALOGUE_STICKS, 'dpad'] as const;
// prettier-ignore
export const PAD_DIRECTIONS = [
  'left-stick-up', 'left-stick-down', 'left-stick-left', 'left-stick-right',
  'right-stick-up', 'right-stick-down', 'right-stick-left', 'right-stick-right',
] as const;
/** All that can hold a button, in the order of `PadState.buttons`. */
export const PAD_PRESSABLES: readonly string[] = [...PAD_BUTTONS, ...PAD_DIRECTIONS];

export type PadButton = (typeof PAD_BUTTONS)[number];
export type PadDirection = (typeof PAD_DIRECTIONS)[number];
export type PadStick = (typeof PAD_STICKS)[number];

const DPAD: KeySet = ['dpad-up', 'dpad-left', 'dpad-down', 'dpad-right'];

/** Worn sticks rest this far from their centre. */
export const PAD_DEAD_ZONE = 0.15;
/** A stick that is pushed this far is pushed on purpose. */
export const DELIBERATE_PUSH = 0.5;

export interface PadButtonState {
  pressed: boolean;
  value: number;
}

/** A pad at one moment. */
export interface PadState {
  axes: readonly number[];
  buttons: readonly PadButtonState[];
}

export const PAD_AT_REST: PadState = { axes: [], buttons: [] };

export const BUTTON_AT_REST: PadButtonState = { pressed: false, value: 0 };

export const buttonOf = (state: PadState, name: string): PadButtonState =>
  state.buttons[PAD_PRESSABLES.indexOf(name)] ?? BUTTON_AT_REST;

/** The real buttons or the real stick behind a name: the d-pad is four buttons, and a direction a stick. */
export const hardwareOf = (name: string): readonly string[] =>
  name === 'dpad' ? DPAD : [name.replace(/stick-.*/, 'stick')];

/** How far a stick or the d-pad is pushed, with y up. */
export function pushOf(state: PadState, name: string): [x: number, y: number] {
  if (name === 'dpad') {
    return pushOfKeys([DPAD], new Set(DPAD.filter((arm) => buttonOf(state, arm).pressed)));
  }
  const firstAxis = 2 * PAD_STICKS.indexOf(name as PadStick);
  return [state.axes[firstAxis] ?? 0, -(state.axes[firstAxis + 1] ?? 0)];
}

/** Whether a button is pressed, or a stick is pushed on purpose. */
export function isInUse(state: PadState, name: string): boolean {
  return PAD_STICKS.includes(name as PadStick)
    ? Math.hypot(...pushOf(state, name)) > DELIBERATE_PUSH
    : buttonOf(state, name).pressed;
}

/** The first of `names` that the player has pressed, or pushed on purpose, between two states. */
export const newlyUsed = (
  { before, now }: { before: PadState; now: PadState },
  names: readonly string[] = [...PAD_BUTTONS, ...PAD_STICKS],
): string | undefined => names.find((name) => isInUse(now, name) && !isInUse(before, name));
