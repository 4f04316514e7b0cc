import type { CameraRay } from '../math/camera.js';
import type { Colliders } from '../picking/colliders.js';
import type { ColliderHit } from '../picking/picker.js';
import type { WorldView } from '../world-view.js';

/** A pointer's rays into a world. Nothing is picked until it is asked for, and then only once. */
export class RayCast {
  /** That of the world's own camera. */
  readonly ray: CameraRay;
  /** That one, and then one for each view that the pointer is in, lowest first. */
  readonly rays = new Map<WorldView | undefined, CameraRay>();
  readonly #colliders: Colliders;
  readonly #hits = new Map<WorldView | undefined, ColliderHit | undefined>();

  constructor(ray: CameraRay, colliders: Colliders) {
    this.ray = ray;
    this.rays.set(undefined, ray);
    this.#colliders = colliders;
  }

  /** The collider that is seen in one view. */
  hitIn(view: WorldView | undefined): ColliderHit | undefined {
    if (!this.#hits.has(view)) {
      this.#hits.set(view, this.#colliders.pick(this.rays.get(view)!, view));
    }
    return this.#hits.get(view);
  }

  /** The collider that is seen, in the highest view that has one there. */
  front(): ColliderHit | undefined {
    return this.hitIn([...this.rays.keys()].findLast((view) => this.hitIn(view)));
  }
}
