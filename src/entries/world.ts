import { define } from '../elements/base/rg-element.js';
import { RgWorld } from '../world/world.js';

export { RgWorld };
export type { VectorInput } from '../world/vector-settings.js';
export type { CameraMatrices } from '../world/camera-matrices.js';
export type { PanelAt, PlacedPanel } from '../world/world.js';
export type { Viewport, WorldView } from '../world/world-view.js';
export type { DepthRange } from '../world/math/camera.js';
export type { Shape } from '../world/picking/shapes.js';
export type { Ray, Vec3 } from '../world/math/vectors.js';
export type { Picker, PickQuery, PickResult } from '../world/picking/picker.js';
export type { Reservation } from '../world/input/collider-lane.js';
export { RgHitEvent } from '../world/picking/hit-event.js';
export type { HitEventMap } from '../world/picking/hit-event.js';
export type { WorldObject } from '../world/picking/world-object.js';

define('rg-world', RgWorld);

declare global {
  interface HTMLElementTagNameMap {
    'rg-world': RgWorld;
  }
}
