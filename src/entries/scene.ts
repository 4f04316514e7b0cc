export { RgPointerEvent } from '../core/events.js';
export { attachScene } from '../scene/attach-scene.js';
export { PointerRouter } from '../scene/pointer-router.js';
export type { SceneInput } from '../scene/pointer-router.js';
export { SceneButton, SceneNode, SceneRoot } from '../scene/scene-node.js';
export type {
  SceneBounds,
  SceneButtonOptions,
  SceneEventMap,
  SceneNodeOptions,
} from '../scene/scene-node.js';
