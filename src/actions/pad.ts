import type { KeySet } from '../controls/key-codes.js';

/** In the order of the standard mapping. */
// prettier-ignore
export const PAD_BUTTONS = [
  'south', 'east', 'west', 'north', 'l1', 'r1', 'l2', 'r2', 'select', 'start', 'l3', 'r3',
  'dpad-up', 'dpad-down', 'dpad-left', 'dpad-right',
];
export const PAD_STICKS = ['left-stick', 'right-stick', 'dpad'];
export const DPAD: KeySet = ['dpad-up', 'dpad-left', 'dpad-down', 'dpad-right'];

/** Worn sticks rest this far from their centre. */
export const PAD_DEAD_ZONE = 0.15;

/** How far a stick is pushed, with y up. A button has (0, 0). */
export type Push = readonly [x: number, y: number];

export interface PadReading {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

export const longest = (pushes: readonly Push[]): Push =>
  pushes.reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a), [0, 0]);

/** What is pressed, or pushed out of its dead zone, on any of the pads, by name. */
export function readPads(pads: readonly PadReading[]): Map<string, Push> {
  const active = new Map<string, Push>();
  PAD_BUTTONS.forEach((name, i) => {
    if (pads.some(({ buttons }) => buttons[i]?.pressed)) active.set(name, [0, 0]);
  });
  for (const i of [0, 1]) {
    const push = longest(pads.map(({ axes }) => [axes[2 * i] ?? 0, -(axes[2 * i + 1] ?? 0)]));
    if (Math.hypot(...push) > PAD_DEAD_ZONE) active.set(PAD_STICKS[i]!, push);
  }
  return active;
}
