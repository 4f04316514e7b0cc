import { stickValue } from '../../controls/stick-value.js';
import type { StickShape } from '../../controls/stick-value.js';
import type { DeclaredAction } from './declared-action.js';
import { HELD } from './merge.js';
import type { Reading } from './merge.js';

/** What a push, with y up, does to an action that has an `axis` and `directions` of its own. */
export function pushReading(
  { settings: { axis, directions }, reading }: Pick<DeclaredAction, 'settings' | 'reading'>,
  x: number,
  y: number,
  deadZone = 0,
  shape: StickShape = 'circle',
): Reading {
  const value = stickValue(x, y, { axis, shape, directions }, deadZone, reading.direction);
  // A diagonal of keys is no further from the centre than a straight push.
  return { ...value, travel: Math.min(value.travel, 1), held: false };
}

/** What holds an aim, and points it at an offset in radii with y up. */
export const aimReading = (x: number, y: number): Reading => ({
  ...stickValue(x, y, { axis: 'both', shape: 'circle', directions: 0 }, 0, ''),
  held: true,
  magnitude: HELD.magnitude,
});
