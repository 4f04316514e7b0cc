import type { Ray } from '../math/vectors.js';
import { crossBounds, emptyBounds, include, middleAlong } from './bounds.js';
import type { Solid } from './shapes.js';

export interface TreeItem {
  solid: Solid;
  /** Of two at the same distance the higher wins, in whatever order they are tried. */
  rank: number;
  /** The list that a tree keeps it in, and its index there. Only the tree writes these. */
  list?: TreeItem[];
  index?: number;
}

export interface Nearest<T> {
  item?: T;
  distance: number;
}

interface Split<T extends TreeItem> {
  axis: number;
  /** An item whose middle is below this on the axis is in the first half. */
  at: number;
  halves: [SolidTree<T>, SolidTree<T>];
  /** How many more items may be added before the split is too old to trust. */
  addsLeft: number;
}

const LEAF_SIZE = 8;
/** A solid's own arithmetic rounds differently from its box's. */
const ROUNDING_MARGIN = 1e-9;

/** Moves `nearest` to whichever of `items` a ray meets first, if any is nearer than it. */
export function scan<T extends TreeItem>(items: T[], ray: Ray, nearest: Nearest<T>): void {
  for (const item of items) {
    const distance = item.solid.distance(ray);
    const wins = distance === nearest.distance && item.rank > (nearest.item?.rank ?? Infinity);
    if (wins || distance < nearest.distance) {
      nearest.distance = distance;
      nearest.item = item;
    }
  }
}

export function addToList(list: TreeItem[], item: TreeItem): void {
  item.list = list;
  item.index = list.length;
  list.push(item);
}

/** Takes an item out of its list, and so out of any tree, in constant time. */
export function removeFromList(item: TreeItem): void {
  const last = item.list!.pop()!;
  if (last === item) return;
  item.list![item.index!] = last;
  last.index = item.index;
}

/**
 * A hierarchy of boxes, so that a ray visits few of many solids. All must have bounds.
 *
 * It is never built whole. A box is split when a ray first enters it, and is merged again once as
 * many items have been added to it as it had then. So the first ray costs a few passes over the
 * items, and a change costs a walk down one branch.
 */
export class SolidTree<T extends TreeItem> {
  #bounds = emptyBounds();
  /** Empty while it is split. */
  #items: T[] = [];
  #split: Split<T> | undefined;

  add(item: T): void {
    if (this.#split?.addsLeft === 0) this.#merge();
    const bounds = item.solid.bounds!;
    include(this.#bounds, bounds);
    const split = this.#split;
    if (!split) return addToList(this.#items, item);
    split.addsLeft--;
    split.halves[middleAlong(bounds, split.axis) < split.at ? 0 : 1].add(item);
  }

  /** As `scan`. */
  search(ray: Ray, nearest: Nearest<T>): void {
    const entry = crossBounds(this.#bounds, ray);
    const limit = nearest.distance * (1 + ROUNDING_MARGIN) + ROUNDING_MARGIN;
    if (entry === Infinity || entry > limit) return;
    if (!this.#split && this.#items.length > LEAF_SIZE) this.#trySplit();
    if (!this.#split) return scan(this.#items, ray, nearest);
    // The nearer half first, since a hit there rules out most of the other.
    const { axis, halves } = this.#split;
    const first = ray.direction[axis]! < 0 ? 1 : 0;
    halves[first].search(ray, nearest);
    halves[first ? 0 : 1].search(ray, nearest);
  }

  /** Halves the space that the items' middles take up, unless they all coincide. */
  #trySplit(): void {
    const items = this.#items;
    const low = [Infinity, Infinity, Infinity];
    const high = [-Infinity, -Infinity, -Infinity];
    for (const item of items) {
      for (let axis = 0; axis < 3; axis++) {
        const middle = middleAlong(item.solid.bounds!, axis);
        low[axis] = Math.min(low[axis]!, middle);
        high[axis] = Math.max(high[axis]!, middle);
      }
    }
    const sizes = high.map((end, axis) => end - low[axis]!);
    const axis = sizes.indexOf(Math.max(...sizes));
    const at = (low[axis]! + high[axis]!) / 2;
    if (!(low[axis]! < at && at < Infinity)) return;
    const halves: Split<T>['halves'] = [new SolidTree(), new SolidTree()];
    for (const item of items) halves[middleAlong(item.solid.bounds!, axis) < at ? 0 : 1].add(item);
    this.#split = { axis, at, halves, addsLeft: items.length };
    this.#items = [];
  }

  /** Takes back the items of both halves, and fits the box to where they are now. */
  #merge(): void {
    const { halves } = this.#split!;
    this.#split = undefined;
    this.#bounds = emptyBounds();
    const take = (branch: SolidTree<T>): void => {
      for (const item of branch.#items) this.add(item);
      branch.#split?.halves.forEach(take);
    };
    halves.forEach(take);
  }
}
