import * as vec3 from 'gl-matrix/esm/vec3.js';
import { crossBox } from './shapes.js';
import type { Box, Solid } from './shapes.js';
import type { Ray } from '../math/vectors.js';

interface Item {
  solid: Solid;
  /** Of two at the same distance the higher wins, in whatever order they are tried. */
  rank: number;
}

export interface Nearest<T> {
  item?: T;
  distance: number;
}

const LEAF_SIZE = 4;

/** Moves `nearest` to whichever of `items` a ray meets first, if any is nearer than it. */
export function scan<T extends Item>(items: Iterable<T>, ray: Ray, nearest: Nearest<T>): void {
  for (const item of items) {
    const distance = item.solid.distance(ray);
    const wins = distance === nearest.distance && item.rank > (nearest.item?.rank ?? Infinity);
    if (wins || distance < nearest.distance) {
      nearest.distance = distance;
      nearest.item = item;
    }
  }
}

/** A hierarchy of boxes, so that a ray visits few of many solids. All must have bounds. */
export class SolidTree<T extends Item> {
  readonly #box: Box = {
    min: [Infinity, Infinity, Infinity],
    max: [-Infinity, -Infinity, -Infinity],
  };
  readonly #items: T[] = [];
  readonly #halves: [SolidTree<T>, SolidTree<T>] | undefined;
  readonly #axis: number = 0;

  constructor(items: T[]) {
    const { min, max } = this.#box;
    for (const { solid } of items) {
      vec3.min(min, min, solid.bounds!.min);
      vec3.max(max, max, solid.bounds!.max);
    }
    if (items.length <= LEAF_SIZE) {
      this.#items = items;
      return;
    }
    const sizes = max.map((high, axis) => high - min[axis]!);
    const axis = (this.#axis = sizes.indexOf(Math.max(...sizes)));
    const middle = ({ solid: { bounds } }: T): number => bounds!.min[axis]! + bounds!.max[axis]!;
    items.sort((a, b) => middle(a) - middle(b));
    const half = items.length >> 1;
    this.#halves = [new SolidTree(items.slice(0, half)), new SolidTree(items.slice(half))];
  }

  /** As `scan`. */
  search(ray: Ray, nearest: Nearest<T>): void {
    const entry = crossBox(this.#box, ray);
    // With a margin, since a solid's own arithmetic rounds differently from its box's.
    if (entry === Infinity || entry > nearest.distance * (1 + 1e-9) + 1e-9) return;
    if (!this.#halves) return scan(this.#items, ray, nearest);
    // The nearer half first, since a hit there rules out most of the other.
    const first = ray.direction[this.#axis]! < 0 ? 1 : 0;
    this.#halves[first].search(ray, nearest);
    this.#halves[first ? 0 : 1].search(ray, nearest);
  }
}
