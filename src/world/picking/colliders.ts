import type { CameraRay } from '../math/camera.js';
import type { CheckedPicker, ColliderHit, RankedView } from './picker.js';
import { ShapeColliders } from './shape-colliders.js';

/** Everything in a world that a ray can hit, but for its panels. */
export class Colliders {
  readonly shapes: ShapeColliders;
  readonly pickers = new Set<CheckedPicker>();
  readonly #hasListeners: (key: unknown) => boolean;

  constructor(warn: (message: string) => void, hasListeners: (key: unknown) => boolean) {
    this.#hasListeners = hasListeners;
    this.shapes = new ShapeColliders(warn);
  }

  get empty(): boolean {
    return !this.shapes.size && !this.pickers.size;
  }

  /** What is seen along a ray in one view: the nearest thing on top, or else the nearest thing. */
  pick(ray: CameraRay, view?: RankedView): ColliderHit | undefined {
    let front = view ? undefined : this.shapes.pick(ray, ray.far);
    for (const picker of this.pickers) {
      if (picker.view !== view) continue;
      const far = front?.distance ?? ray.far;
      const hit = picker.pick(ray, { far, opaqueOnly: false, hasListeners: this.#hasListeners });
      if (!hit || (front?.onTop && !hit.onTop)) continue;
      if (hit.distance < (hit.onTop && !front?.onTop ? ray.far : far)) front = hit;
    }
    return front;
  }

  /** Whether anything opaque is on a ray, short of `far`. */
  hides(ray: CameraRay, far: number, view?: RankedView): boolean {
    if (!view && this.shapes.pick(ray, far)) return true;
    for (const picker of this.pickers) {
      if (picker.view !== view) continue;
      const hit = picker.pick(ray, { far, opaqueOnly: true, hasListeners: this.#hasListeners });
      if (hit && hit.distance < far) return true;
    }
    return false;
  }
}
