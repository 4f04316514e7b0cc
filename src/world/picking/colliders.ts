import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { CameraRay } from '../math/camera.js';
import { toSolid } from './shapes.js';
import type { Shape, Solid } from './shapes.js';
import { scan, SolidTree } from './solid-tree.js';
import type { Nearest } from './solid-tree.js';
import { along, toVector, vector } from '../math/vectors.js';
import type { Ray, Vec3, VectorLike } from '../math/vectors.js';

export interface PickResult {
  key: unknown;
  /** Along the ray, from its origin. */
  distance: number;
  /** In world space. By default it points back along the ray. */
  normal?: VectorLike;
  /** The keys of what it is part of, innermost first. The first to listen gets its events. */
  groups?: readonly unknown[];
  /** Which copy of an instanced object it is. */
  instanceId?: number;
  /** Whether it is still there. Asked at each `invalidate()` while it is held. */
  exists?(): boolean;
}

export interface PickQuery {
  /** Nothing farther matters. */
  far: number;
  /** The question is what hides a panel, so leave out whatever can be seen through. */
  opaqueOnly: boolean;
}

/** Finds the nearest thing along a ray in an engine or a physics library. */
export type Picker = (ray: Ray, query: PickQuery) => PickResult | null | undefined;

export interface Pick extends PickResult {
  position: Vec3;
  normal: Vec3;
  /** The collider or picker that it came from. */
  source: object;
}

/** The keys that may get a pick's events, innermost first. */
export const keysOf = ({ key, groups = [] }: Pick): unknown[] => [key, ...groups];

interface Collider {
  key: unknown;
  shape: Shape;
  /** The shape's `type` when it was last read. */
  type: string;
  solid: Solid;
  rank: number;
  warned?: boolean;
}

interface PickerEntry {
  picker: Picker;
  warned?: boolean;
}

/** Building a tree costs about as much as this many rays without one. */
const RAYS_BEFORE_TREE = 16;

/** A world's shapes and pickers. */
export class Colliders {
  readonly #colliders = new Set<Collider>();
  readonly #pickers = new Set<PickerEntry>();
  readonly #warn: (message: string) => void;
  #index: { tree: SolidTree<Collider>; planes: Collider[] } | undefined;
  #raysSinceChange = 0;
  #stale = false;
  #added = 0;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  get empty(): boolean {
    return !this.#colliders.size && !this.#pickers.size;
  }

  /** Returns the source that its picks will name, for `remove`. */
  addShape(key: unknown, shape: Shape): object {
    const collider = { key, shape, solid: toSolid(shape), type: shape.type, rank: this.#added++ };
    this.#colliders.add(collider);
    this.#changed();
    return collider;
  }

  addPicker(picker: Picker): object {
    if (typeof picker !== 'function') {
      throw new TypeError('addPicker needs a function from a ray to {key, distance} or null.');
    }
    const entry = { picker };
    this.#pickers.add(entry);
    return entry;
  }

  remove(source: object): void {
    if (this.#colliders.delete(source as Collider)) this.#changed();
    this.#pickers.delete(source as PickerEntry);
  }

  /** Shapes may have been changed in place. They are read again before the next pick. */
  invalidate(): void {
    this.#stale = true;
  }

  /** The nearest thing along a ray, short of `far`. */
  pick(ray: CameraRay, far = ray.far, opaqueOnly = false): Pick | undefined {
    let best = this.#pickShape(ray, far);
    for (const entry of this.#pickers) {
      const found = this.#ask(entry, ray, { far, opaqueOnly });
      if (found && found.distance < (best?.distance ?? far)) best = found;
    }
    return best;
  }

  #changed(): void {
    this.#index = undefined;
    this.#raysSinceChange = 0;
  }

  #reread(): void {
    this.#stale = false;
    for (const collider of this.#colliders) {
      const { shape, solid, type } = collider;
      if (shape.type === type && solid.matches(shape)) continue;
      try {
        collider.solid = toSolid(shape);
        collider.type = shape.type;
        collider.warned = false;
        this.#changed();
      } catch (error) {
        if (!collider.warned) this.#warn(`${(error as Error).message} Its last good shape holds.`);
        collider.warned = true;
      }
    }
  }

  #pickShape(ray: Ray, far: number): Pick | undefined {
    if (this.#stale) this.#reread();
    if (!this.#index && ++this.#raysSinceChange > RAYS_BEFORE_TREE) {
      const all = [...this.#colliders];
      const tree = new SolidTree(all.filter(({ solid }) => solid.bounds));
      this.#index = { tree, planes: all.filter(({ solid }) => !solid.bounds) };
    }
    const nearest: Nearest<Collider> = { distance: far };
    scan(this.#index?.planes ?? this.#colliders, ray, nearest);
    this.#index?.tree.search(ray, nearest);
    const { item: source, distance } = nearest;
    if (!source) return undefined;
    const normal = source.solid.normal(ray, distance);
    return { key: source.key, distance, position: along(ray, distance), normal, source };
  }

  /** A picker that fails counts as a miss, and is reported once. */
  #ask(entry: PickerEntry, { origin, direction }: Ray, query: PickQuery): Pick | undefined {
    let problem =
      'it must return {key, distance, normal?}, with a finite distance of 0 or more, or null';
    try {
      const result = entry.picker({ origin: [...origin], direction: [...direction] }, query);
      if (result === null || result === undefined) return undefined;
      const { key, distance, groups = [] } = result;
      const normal = toVector(result.normal ?? vec3.negate(vector(), direction));
      const placed = Number.isFinite(distance) && distance >= 0;
      if (key !== undefined && placed && normal && Array.isArray(groups)) {
        const position = along({ origin, direction }, distance);
        return {
          ...result,
          // Named too, since a spread misses what a physics library's class has as getters.
          key,
          distance,
          position,
          normal: vec3.normalize(normal, normal) as Vec3,
          source: entry,
        };
      }
    } catch (error) {
      problem = `it threw ${String(error)}`;
    }
    if (!entry.warned) this.#warn(`A picker was ignored: ${problem}.`);
    entry.warned = true;
    return undefined;
  }
}
