import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Camera } from '../math/camera.js';
import type { Vec3 } from '../math/vectors.js';
import type { Colliders } from './colliders.js';
import type { RankedView } from './picker.js';

/** Where a rectangle is tested, as fractions of it: the centre, then the corners. */
// prettier-ignore
export const TEST_POINTS = [[0.5, 0.5], [0, 0], [1, 0], [1, 1], [0, 1]] as const;

const WALL_TOLERANCE = 1e-4;

/** A little less than a distance, so that a panel that lies on a wall is not behind it. */
export const justBefore = (distance: number): number =>
  distance - WALL_TOLERANCE * Math.max(distance, 1);

/** Whether something opaque is between the camera and a point. */
export function isPointHidden(
  point: Vec3,
  camera: Camera,
  colliders: Colliders,
  view: RankedView | undefined,
): boolean {
  const ray = camera.rayTo(point);
  return !!ray && colliders.hides(ray, justBefore(vec3.distance(ray.origin, point)), view);
}

export interface OcclusionHost<Item> {
  /** Casts one ray, at fractions of an item's width and height. */
  isHiddenAt(item: Item, u: number, v: number): boolean;
  report(item: Item, occluded: boolean): void;
  /** In ms. */
  now(): number;
}

/** The time that tests may take in a frame, on average, in ms. */
const FRAME_BUDGET = 0.4;
/** Unused time is saved up to this many ms, so that a light scene never lags, even as it warms up. */
const MAX_SAVED = 10;
const FRAME_TIME = 1000 / 60;
/** A longer frame earns no more, so that the average holds at any frame rate. */
const LONGEST_FRAME = 1.5 * FRAME_TIME;
/**
 * One ray that takes longer than this many ms, in each interval, is not counted. It has more likely
 * met a garbage collection or cold code than a heavy scene, and paying it off would take seconds.
 */
const STALL_TIME = 4;
const STALL_INTERVAL = 10_000;

/** Tests items for occlusion in turn, one ray at a time, for as long as a budget of time lasts. */
export class OcclusionQueue<Item> {
  readonly #host: OcclusionHost<Item>;
  readonly #waiting = new Set<Item>();
  /** The item under test, and how many of its points have been found hidden. */
  #current: { item: Item; hidden: number } | undefined;
  /** In ms. A ray cannot be stopped halfway, so this may go below zero. */
  #timeLeft = MAX_SAVED;
  #lastRun = 0;
  #lastStall = -Infinity;

  constructor(host: OcclusionHost<Item>) {
    this.#host = host;
  }

  get busy(): boolean {
    return !!this.#current || this.#waiting.size > 0;
  }

  /** One that is waiting keeps its turn. */
  add(item: Item): void {
    this.#waiting.add(item);
  }

  has(item: Item): boolean {
    return this.#current?.item === item || this.#waiting.has(item);
  }

  delete(item: Item): void {
    if (this.#current?.item === item) this.#current = undefined;
    this.#waiting.delete(item);
  }

  /** Call at least once a frame while it is `busy`. */
  run(): void {
    let now = this.#host.now();
    const frames = Math.min(now - this.#lastRun, LONGEST_FRAME) / FRAME_TIME;
    this.#timeLeft = Math.min(this.#timeLeft + frames * FRAME_BUDGET, MAX_SAVED);
    while (this.busy && this.#timeLeft > 0) {
      const start = now;
      this.#castOne();
      now = this.#host.now();
      const stalled = now - start > STALL_TIME && now - this.#lastStall > STALL_INTERVAL;
      if (stalled) this.#lastStall = now;
      else this.#timeLeft -= now - start;
    }
    this.#lastRun = now;
  }

  /** Tests an item at once, whatever the budget. */
  finish(item: Item): void {
    this.delete(item);
    const occluded = TEST_POINTS.every(([u, v]) => this.#host.isHiddenAt(item, u, v));
    this.#host.report(item, occluded);
  }

  #castOne(): void {
    if (!this.#current) {
      const [item] = this.#waiting;
      this.#waiting.delete(item!);
      this.#current = { item: item!, hidden: 0 };
    }
    const test = this.#current;
    const [u, v] = TEST_POINTS[test.hidden]!;
    const hidden = this.#host.isHiddenAt(test.item, u, v);
    // A picker may have removed the item.
    if (test !== this.#current) return;
    test.hidden++;
    if (hidden && test.hidden < TEST_POINTS.length) return;
    this.#current = undefined;
    this.#host.report(test.item, hidden);
  }
}
