import type { BufferGeometry, Mesh } from 'three';
import { canPose } from './pose.js';
import { SlicedGeometry } from './sliced-geometry.js';

/** A task starts no further slice after this many ms. */
const TASK_TIME = 1;
/** An edited geometry must have kept still for this many ms, or slicing it would be wasted. */
const SETTLING_TIME = 500;

/** Keeps each geometry's slices, and makes them in short tasks between frames. */
export class Slicer {
  readonly #rigid = new WeakMap<BufferGeometry, SlicedGeometry>();
  readonly #posed = new WeakMap<BufferGeometry, SlicedGeometry>();
  /** Each with the time from which to work on it. */
  readonly #queue = new Map<SlicedGeometry, number>();
  readonly #onComplete: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onComplete` hears that rays may now find what they passed over. */
  constructor(onComplete: () => void) {
    this.#onComplete = onComplete;
  }

  slicesOf(mesh: Mesh): SlicedGeometry {
    const { geometry } = mesh;
    const posed = canPose(mesh);
    const cache = posed ? this.#posed : this.#rigid;
    const known = cache.get(geometry);
    if (known && !known.stale) return known;
    const slices = new SlicedGeometry(geometry, posed, !!known);
    cache.set(geometry, slices);
    return slices;
  }

  /** Has the rest of a geometry sliced soon. */
  request(slices: SlicedGeometry): void {
    if (slices.complete || this.#queue.has(slices)) return;
    this.#queue.set(slices, performance.now() + (slices.edited ? SETTLING_TIME : 0));
    this.#schedule();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#queue.clear();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.#queue.size) return;
    let soonest = Infinity;
    for (const from of this.#queue.values()) soonest = Math.min(soonest, from);
    this.#timer = setTimeout(() => this.#work(), soonest - performance.now());
  }

  #work(): void {
    const start = performance.now();
    const hasTime = (): boolean => performance.now() - start < TASK_TIME;
    for (const [slices, from] of this.#queue) {
      const { stale } = slices;
      while (!stale && from <= start && !slices.complete && hasTime()) slices.addSlice();
      if (stale || slices.complete) this.#queue.delete(slices);
      if (slices.complete) this.#onComplete();
      if (!hasTime()) break;
    }
    this.#schedule();
  }
}
