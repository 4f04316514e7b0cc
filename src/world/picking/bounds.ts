import type { Ray } from '../math/vectors.js';

/** A box along the axes: its least x, y and z, then its greatest. One array is quicker to reach than two. */
export type Bounds3D = number[];

export const emptyBounds = (): Bounds3D => [
  Infinity,
  Infinity,
  Infinity,
  -Infinity,
  -Infinity,
  -Infinity,
];

/** Grows `bounds` until it holds `other`. */
export function include(bounds: Bounds3D, other: Bounds3D): void {
  for (let axis = 0; axis < 3; axis++) {
    bounds[axis] = Math.min(bounds[axis]!, other[axis]!);
    bounds[axis + 3] = Math.max(bounds[axis + 3]!, other[axis + 3]!);
  }
}

export const middleAlong = (bounds: Bounds3D, axis: number): number =>
  (bounds[axis]! + bounds[axis + 3]!) / 2;

/** Where a ray enters a box, or with `leaving` where it leaves. `Infinity` for a miss. */
export function crossBounds(
  bounds: Bounds3D,
  { origin, direction }: Ray,
  leaving?: boolean,
): number {
  let enter = -Infinity;
  let leave = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const toLow = bounds[axis]! - origin[axis]!;
    const toHigh = bounds[axis + 3]! - origin[axis]!;
    const step = direction[axis]!;
    if (step) {
      enter = Math.max(enter, (step > 0 ? toLow : toHigh) / step);
      leave = Math.min(leave, (step > 0 ? toHigh : toLow) / step);
    } else if (toLow > 0 || toHigh < 0) return Infinity;
  }
  if (enter > leave || leave < 0) return Infinity;
  return leaving ? leave : enter;
}
