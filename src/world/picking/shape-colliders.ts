import { along } from '../math/vectors.js';
import type { Ray } from '../math/vectors.js';
import type { ColliderHit } from './picker.js';
import { toSolid } from './shapes.js';
import type { Shape } from './shapes.js';
import { addToList, removeFromList, scan, SolidTree } from './solid-tree.js';
import type { Nearest, TreeItem } from './solid-tree.js';

export interface ShapeCollider extends TreeItem {
  key: unknown;
  /** The page's own object, which it may change in place. */
  shape: Shape;
  /** The shape's `type` when it was last read. */
  type: string;
  warned: boolean;
}

/** A world's spheres, boxes and planes. */
export class ShapeColliders {
  readonly #all = new Set<ShapeCollider>();
  readonly #byKey = new Map<unknown, Set<ShapeCollider>>();
  readonly #tree = new SolidTree<ShapeCollider>();
  /** These have no bounds, so every ray tries them all. */
  readonly #planes: ShapeCollider[] = [];
  /** What has to be read again before the next pick. */
  readonly #stale = new Set<ShapeCollider>();
  #allStale = false;
  #nextRank = 0;
  readonly #warn: (message: string) => void;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  get size(): number {
    return this.#all.size;
  }

  has(key: unknown): boolean {
    return this.#byKey.has(key);
  }

  add(key: unknown, shape: Shape): ShapeCollider {
    const solid = toSolid(shape);
    const collider = { key, shape, solid, type: shape.type, rank: this.#nextRank, warned: false };
    this.#nextRank++;
    this.#all.add(collider);
    this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<ShapeCollider>()).add(collider));
    this.#insert(collider);
    return collider;
  }

  remove(collider: ShapeCollider): void {
    if (!this.#all.delete(collider)) return;
    const ofKey = this.#byKey.get(collider.key)!;
    ofKey.delete(collider);
    if (!ofKey.size) this.#byKey.delete(collider.key);
    this.#stale.delete(collider);
    removeFromList(collider);
  }

  /** The shapes of a key, or with none all shapes, may have been changed in place. */
  invalidate(key?: unknown): void {
    if (key === undefined) this.#allStale = true;
    else for (const collider of this.#byKey.get(key) ?? []) this.#stale.add(collider);
  }

  /** The nearest shape along a ray, short of `far`. */
  pick(ray: Ray, far: number): ColliderHit | undefined {
    if (this.#allStale || this.#stale.size) {
      for (const collider of this.#allStale ? this.#all : this.#stale) this.#reread(collider);
      this.#stale.clear();
      this.#allStale = false;
    }
    const nearest: Nearest<ShapeCollider> = { distance: far };
    scan(this.#planes, ray, nearest);
    this.#tree.search(ray, nearest);
    const { item: source, distance } = nearest;
    if (!source) return undefined;
    const normal = source.solid.normal(ray, distance);
    return { key: source.key, distance, position: along(ray, distance), normal, source };
  }

  #insert(collider: ShapeCollider): void {
    if (collider.solid.bounds) this.#tree.add(collider);
    else addToList(this.#planes, collider);
  }

  #reread(collider: ShapeCollider): void {
    const { shape, solid, type } = collider;
    if (shape.type === type && solid.matches(shape)) return;
    try {
      collider.solid = toSolid(shape);
    } catch (error) {
      if (!collider.warned) this.#warn(`${(error as Error).message} Its last valid shape is used.`);
      collider.warned = true;
      return;
    }
    collider.type = shape.type;
    collider.warned = false;
    removeFromList(collider);
    this.#insert(collider);
  }
}
