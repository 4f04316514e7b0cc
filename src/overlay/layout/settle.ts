// Ends every overlap: who gives way to whom, and how.
import { isClear, isWithin, keepWithin, LEAST_RADIUS, shrinking } from './geometry.js';
import { largestRadius } from './items.js';
import type { Item } from './items.js';
import { nearestClear } from './nearest-clear.js';
import { thumbArea } from './pad.js';
import type { Rect } from './types.js';

/** Each try to make room takes the largest controls down to this part of their size. */
const SHRINK_STEP = 0.85;

/** Sorts first the item that keeps its place: the player's, then the author's, then as written. */
export const byPrecedence = (a: Item, b: Item): number =>
  Number(!a.isPlayers) - Number(!b.isPlayers) ||
  Number(!a.pinned) - Number(!b.pinned) ||
  a.request.order - b.request.order;

/** Where an item may be. */
export const areaOf = ({ place, pinned }: Item, safe: Rect): Rect =>
  pinned || place === 'menu' ? safe : thumbArea(safe);

const limited = (item: Item, limit: number): Item =>
  item.radius > limit ? { ...item, radius: limit, least: Math.min(item.least, limit) } : item;

/** The item at the nearest free place in `area`, at the first of some radii that has one. */
function moved(item: Item, others: readonly Item[], area: Rect, radii: number[]): Item | undefined {
  for (const radius of radii) {
    const placed = nearestClear(limited(item, radius), others, area);
    if (placed) return { ...placed, isDisplaced: true };
  }
  return undefined;
}

/**
 * Keeps each item that is in nobody's way, so that moving one control disturbs only those that it
 * lands on. It is undefined if `makeWay` finds no place for one of the others.
 */
function separate(
  items: readonly Item[],
  safe: Rect,
  makeWay: (item: Item, others: readonly Item[]) => Item | undefined,
): Item[] | undefined {
  const settled = new Map<Item, Item>();
  const inTurn = items.toSorted(byPrecedence);
  const others: Item[] = [];
  const put = (item: Item, placed: Item): void => {
    settled.set(item, placed);
    others.push(placed);
  };
  // A control with a position finds its place before any that has none.
  for (const pinned of [true, false]) {
    const peers = inTurn.filter((item) => !!item.pinned === pinned);
    for (const item of peers) {
      if (isWithin(item, areaOf(item, safe)) && isClear(item, others)) put(item, item);
    }
    for (const item of peers.filter((peer) => !settled.has(peer))) {
      const placed = makeWay(item, others);
      if (!placed) return undefined;
      put(item, placed);
    }
  }
  return items.map((item) => settled.get(item)!);
}

/**
 * The same items in the same order, with none on another. One that gives way moves to the nearest free
 * place, and then shrinks to the least target. If that is not enough, the largest of all shrink.
 * @param leavesRoom Whether a result has room for whatever else must fit.
 */
export function settle(
  items: readonly Item[],
  safe: Rect,
  leavesRoom: (items: Item[]) => boolean = () => true,
): Item[] {
  const makeWay = (item: Item, others: readonly Item[]): Item | undefined => {
    const radii = [item.radius, (item.radius + LEAST_RADIUS) / 2, LEAST_RADIUS];
    return moved(item, others, areaOf(item, safe), radii);
  };
  const limitedTo = (limit: number): Item[] => items.map((item) => limited(item, limit));
  for (let limit = largestRadius(items); limit > LEAST_RADIUS; limit *= SHRINK_STEP) {
    const settled = separate(limitedTo(limit), safe, makeWay);
    if (settled && leavesRoom(settled)) return settled;
  }
  // Only more controls than a phone can hold leave their area, or go under the least target.
  const squeezeIn = (item: Item, others: readonly Item[]): Item =>
    makeWay(item, others) ??
    moved(item, others, safe, shrinking(item.radius, item.radius / 2)) ??
    keepWithin(item, safe);
  return separate(limitedTo(LEAST_RADIUS), safe, squeezeIn)!;
}
