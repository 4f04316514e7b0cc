import type { CameraRay } from '../math/camera.js';
import type { CheckedPicker, ColliderHit } from './picker.js';
import { ShapeColliders } from './shape-colliders.js';

/** Everything in a world that a ray can hit, but for its panels. */
export class Colliders {
  readonly shapes: ShapeColliders;
  readonly pickers = new Set<CheckedPicker>();

  constructor(warn: (message: string) => void) {
    this.shapes = new ShapeColliders(warn);
  }

  get empty(): boolean {
    return !this.shapes.size && !this.pickers.size;
  }

  /** The nearest thing along a ray. */
  pick(ray: CameraRay): ColliderHit | undefined {
    let nearest = this.shapes.pick(ray, ray.far);
    for (const picker of this.pickers) {
      const far = nearest?.distance ?? ray.far;
      const hit = picker.pick(ray, { far, opaqueOnly: false });
      if (hit && hit.distance < far) nearest = hit;
    }
    return nearest;
  }

  /** Whether anything opaque is on a ray, short of `far`. */
  hides(ray: CameraRay, far: number): boolean {
    if (this.shapes.pick(ray, far)) return true;
    for (const picker of this.pickers) {
      const hit = picker.pick(ray, { far, opaqueOnly: true });
      if (hit && hit.distance < far) return true;
    }
    return false;
  }
}
