import * as vec3 from 'gl-matrix/esm/vec3.js';
import { along, toVector, vector } from '../math/vectors.js';
import type { Ray, Vec3, VectorLike } from '../math/vectors.js';

/** One of a world's views, with its place among them. */
export interface RankedView {
  readonly rank: number;
}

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
  /** It can be pressed, but blocks no panel behind it: a sky or a floor that writes no depth. */
  background?: boolean;
  /**
   * It is drawn over what is nearer, with no depth test, as a gizmo is. It is hit first, and so may
   * be returned from beyond `far`.
   */
  onTop?: boolean;
  /** Whether it is still there. Asked at each `invalidate()` while it is held. */
  exists?(): boolean;
}

export interface PickQuery {
  /** Nothing farther matters. */
  far: number;
  /**
   * The question is whether anything hides a panel. Leave out what can be seen through. Any hit
   * short of `far` will do, not only the nearest.
   */
  opaqueOnly: boolean;
  /** Whether `world.object(key)` has any listener. */
  hasListeners: (key: unknown) => boolean;
}

/** Finds the nearest thing along a ray in an engine or a physics library. */
export type Picker = (ray: Ray, query: PickQuery) => PickResult | null | undefined;

/** Where a ray meets a shape, or something that a picker found. */
export interface ColliderHit extends PickResult {
  position: Vec3;
  normal: Vec3;
  /** The shape's collider or the picker that it came from. */
  source: object;
  /** The view that it is in, in whose space its numbers are. */
  view?: RankedView;
}

/** The keys that may get a hit's events, innermost first. */
export const keysOf = ({ key, groups = [] }: ColliderHit): unknown[] => [key, ...groups];

const RESULT_RULE =
  'it must return null or {key, distance, normal?}, with a finite distance of 0 or more';

/** A page's picker. If it throws or returns nonsense, that is a miss, and is reported once. */
export class CheckedPicker {
  readonly view: RankedView | undefined;
  readonly #picker: Picker;
  readonly #warn: (message: string) => void;
  #warned = false;

  constructor(picker: Picker, warn: (message: string) => void, view?: RankedView) {
    if (typeof picker !== 'function') {
      throw new TypeError(
        'addPicker needs a function that takes a ray and returns {key, distance} or null.',
      );
    }
    this.view = view;
    this.#picker = picker;
    this.#warn = warn;
  }

  pick(ray: Ray, query: PickQuery): ColliderHit | undefined {
    let problem = RESULT_RULE;
    try {
      const copy: Ray = { origin: [...ray.origin], direction: [...ray.direction] };
      const result = this.#picker(copy, query);
      if (result === null || result === undefined) return undefined;
      const hit = this.#toHit(result, ray);
      if (hit) return hit;
    } catch (error) {
      problem = `it threw ${String(error)}`;
    }
    if (!this.#warned) this.#warn(`A picker was ignored: ${problem}.`);
    this.#warned = true;
    return undefined;
  }

  #toHit(result: PickResult, ray: Ray): ColliderHit | undefined {
    // Each field is named, since a spread misses the getters of a physics library's class.
    const { key, distance, groups = [], instanceId, background, onTop } = result;
    const normal = toVector(result.normal ?? vec3.negate(vector(), ray.direction));
    const placed = Number.isFinite(distance) && distance >= 0;
    if (key === undefined || !placed || !normal || !Array.isArray(groups)) return undefined;
    vec3.normalize(normal, normal);
    const exists = result.exists?.bind(result);
    const position = along(ray, distance);
    return {
      key,
      distance,
      groups,
      instanceId,
      background,
      onTop,
      exists,
      position,
      normal,
      source: this,
      view: this.view,
    };
  }
}
