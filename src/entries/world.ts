import { define } from '../elements/base/rg-element.js';
import { RgWorld } from '../elements/world/world.js';

export { RgWorld };
export type { VectorInput } from '../elements/base/vector-settings.js';
export type { CameraMatrices } from '../elements/world/world.js';
export type { DepthRange } from '../geometry/camera.js';
export type { Shape } from '../geometry/shapes.js';
export type { Ray, Vec3 } from '../geometry/vectors.js';
export type { Picker, PickQuery, PickResult } from '../scene/colliders.js';
export { RgHitEvent } from '../scene/world-object.js';
export type { HitEventMap, WorldObject } from '../scene/world-object.js';

define('rg-world', RgWorld);

declare global {
  interface HTMLElementTagNameMap {
    'rg-world': RgWorld;
  }
}
