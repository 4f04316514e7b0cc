import { clamp } from '../../core/space.js';
import type { Circle, Rect } from './types.js';

/** A stick with a position starts within this many radii of its centre, each way. */
const ZONE_REACH = 1.5;
/** The share of the width that is a stick's, and of the height that is above it. */
const STICK_SHARE = 0.4;

const part = (safe: Rect, left: number, top: number, width: number): Rect => ({
  x: safe.x + safe.width * left,
  y: safe.y + safe.height * top,
  width: safe.width * width,
  height: safe.height * (1 - top),
});

/** The zone of the first stick or of the second, in a bottom corner. */
export const cornerZone = (safe: Rect, index: number): Rect =>
  part(safe, index * (1 - STICK_SHARE), STICK_SHARE, STICK_SHARE);

export const lookZone = (safe: Rect): Rect => part(safe, STICK_SHARE, 0, 1 - STICK_SHARE);

export function zoneAround({ cx, cy, radius }: Circle, safe: Rect): Rect {
  const reach = radius * ZONE_REACH;
  const [x, right] = [cx - reach, cx + reach].map((n) => clamp(n, safe.x, safe.x + safe.width));
  const [y, bottom] = [cy - reach, cy + reach].map((n) => clamp(n, safe.y, safe.y + safe.height));
  return { x: x!, y: y!, width: right! - x!, height: bottom! - y! };
}
