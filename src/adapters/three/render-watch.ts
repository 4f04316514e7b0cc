import type { Camera, Object3D } from 'three';

export interface RenderListener {
  /** `target` is null or undefined for a render to the canvas. */
  before(camera: Camera, target: unknown): void;
  after?(): void;
}

/**
 * Hears each render of a `Scene`, after any hook that is there already. A frame may have many: for
 * mirrors, glass and effects, with parts of the scene hidden or swapped. Returns what stops it.
 */
export function watchRenders(scene: Object3D, listener: RenderListener): () => void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- They are called on the scene.
  const { onBeforeRender, onAfterRender } = scene;
  let active = true;
  const before: typeof onBeforeRender = (...args) => {
    onBeforeRender.apply(scene, args);
    // For a scene, the fourth argument is the render target.
    if (active) listener.before(args[2], args[3]);
  };
  const after: typeof onAfterRender = (...args) => {
    if (active) listener.after?.();
    onAfterRender.apply(scene, args);
  };
  scene.onBeforeRender = before;
  scene.onAfterRender = after;
  return () => {
    // Somebody who has wrapped our hooks since goes on calling them.
    active = false;
    if (scene.onBeforeRender === before) scene.onBeforeRender = onBeforeRender;
    if (scene.onAfterRender === after) scene.onAfterRender = onAfterRender;
  };
}
