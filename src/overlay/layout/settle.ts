import { isClear, isWithin, keepWithin, nearestClear, shrinking } from './geometry.js';
import type { Item } from './items.js';
import { thumbArea } from './pad.js';
import type { Rect } from './types.js';

/** The item where there is room for it: smaller if need be, and at last outside its own area. */
function makeWay(item: Item, others: readonly Item[], area: Rect, safe: Rect): Item {
  const halfway = (item.radius + item.least) / 2;
  const tries: [radius: number, area: Rect][] = [
    [item.radius, area],
    [halfway, area],
    [item.least, area],
    // Only more controls than a phone can hold come to this.
    ...shrinking(item.least, item.least / 2).map((radius): [number, Rect] => [radius, safe]),
  ];
  for (const [radius, within] of tries) {
    const moved = nearestClear({ ...item, radius }, others, within);
    if (moved) return moved;
  }
  return keepWithin(item, safe);
}

/**
 * Ends every overlap that nobody asked for. Pinned items stay, and so does each that is in nobody's
 * way, so that moving one control disturbs only those that it lands on. The order is kept.
 */
export function settle(items: readonly Item[], safe: Rect): Item[] {
  const areaOf = ({ place }: Item): Rect => (place === 'menu' ? safe : thumbArea(safe));
  const settled = items.filter(({ pinned }) => pinned);
  const displaced = new Set<Item>();
  for (const item of items.filter(({ pinned }) => !pinned)) {
    if (isWithin(item, areaOf(item)) && isClear(item, settled)) settled.push(item);
    else displaced.add(item);
  }
  return items.map((item) => {
    if (!displaced.has(item)) return item;
    const moved = makeWay(item, settled, areaOf(item), safe);
    settled.push(moved);
    return moved;
  });
}
