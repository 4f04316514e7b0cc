// The player's "Size" below 100%.
import { isClear, isWithin } from './geometry.js';
import { scaled } from './items.js';
import type { Item } from './items.js';
import { areaOf } from './settle.js';
import type { Rect } from './types.js';

/**
 * Gives each control `scale` times its full size, so that a larger factor never makes one smaller.
 * @param full The layout at 100%.
 * @param closer The layout of smaller controls. Its places are used if these sizes fit there.
 */
export function reduce(
  full: readonly Item[],
  closer: readonly Item[],
  scale: number,
  safe: Rect,
): Item[] {
  const idOf = ({ isFan, request }: Item): unknown => isFan ?? request;
  const radii = new Map(full.map((item) => [idOf(item), scaled(item.radius, scale)]));
  const resized = (item: Item): Item => ({ ...item, radius: radii.get(idOf(item)) ?? Infinity });
  const wanted = closer.map(resized);
  const fits = (item: Item, index: number): boolean =>
    item.radius <= closer[index]!.radius ||
    (isWithin(item, areaOf(item, safe)) && isClear(item, wanted.toSpliced(index, 1)));
  return wanted.every(fits) ? wanted : full.map(resized);
}
