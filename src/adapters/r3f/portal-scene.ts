import type { RootStore } from '@react-three/fiber';
import { Vector2, Vector4 } from 'three';
import type { Camera, Mesh, Object3D } from 'three';
import type { RgWorld, Viewport } from '../../entries/world.js';
import { watchRenders } from '../three/render-watch.js';
import { SceneLink } from '../three/scene-link.js';
import { hasHandlers } from './instances.js';

export interface SceneOptions {
  filter: (mesh: Mesh) => boolean;
  cutout: boolean;
}

/** The part of the canvas that the renderer is drawing in, unless that is empty. */
function viewportOf(store: RootStore): Viewport | undefined {
  const { gl } = store.getState();
  const { x, y, width, height } = gl.getViewport(new Vector4());
  const [wholeWidth, wholeHeight] = gl.getSize(new Vector2()).toArray();
  if (!width || !height || !wholeWidth || !wholeHeight) return undefined;
  // WebGL counts from the bottom.
  return [x / wholeWidth, 1 - (y + height) / wholeHeight, width / wholeWidth, height / wholeHeight];
}

/**
 * The scene of a portal that is apart from the canvas's own: a `Hud`, a `View` or a texture. Nothing
 * says which it is, so its renders are watched. One that is drawn on the canvas is a view of the world.
 */
export class PortalScene {
  readonly store: RootStore;
  readonly #world: RgWorld;
  readonly #scene: Object3D;
  readonly #options: SceneOptions;
  readonly #stopWatching: () => void;
  #link: SceneLink | undefined;
  /** How it was drawn on the canvas in the latest frame, if it was. */
  #onCanvas: { camera: Camera; viewport: Viewport } | undefined;
  #inTexture = false;
  #everDrawn = false;

  constructor(world: RgWorld, scene: Object3D, store: RootStore, options: SceneOptions) {
    this.store = store;
    this.#world = world;
    this.#scene = scene;
    this.#options = options;
    this.#stopWatching = watchRenders(scene, {
      before: (camera, target) => this.#beforeRender(camera, target),
    });
  }

  get onCanvas(): boolean {
    return !!this.#onCanvas;
  }

  /** Made when it is first needed, which for most textures is never. */
  get link(): SceneLink {
    this.#link ??= this.#createLink();
    return this.#link;
  }

  get cutoutsOutdated(): boolean {
    return !!this.#link?.cutouts?.outdated;
  }

  /** Whether it is no view, and shares a given camera, as a window into another place does. */
  isSeenThrough(camera: Camera): boolean {
    return !this.#onCanvas && !this.#isHidden() && this.store.getState().camera === camera;
  }

  beginFrame(): void {
    this.#onCanvas = undefined;
    this.#inTexture = false;
  }

  /** Call between renders. */
  update(): void {
    if (!this.#link && !this.#onCanvas) return;
    this.#aim(this.link);
    if (!this.#everDrawn) this.link.updateMatrices();
    this.link.update();
  }

  dispose(): void {
    this.#link?.dispose();
    this.#link?.view!.remove();
    this.#stopWatching();
  }

  #createLink(): SceneLink {
    const { camera, gl, events } = this.store.getState();
    const { filter, cutout } = this.#options;
    const link = new SceneLink(this.#world, {
      scene: this.#scene,
      camera,
      renderer: gl,
      // The meshes of a texture are not where a ray through the canvas would find them.
      filter: (mesh) => this.onCanvas && filter(mesh),
      cutout,
      view: this.#world.addView(events.priority),
      hasHandlers,
    });
    this.#aim(link);
    return link;
  }

  #aim(link: SceneLink): void {
    link.camera = this.#onCanvas?.camera ?? this.store.getState().camera;
    link.viewport = this.#onCanvas?.viewport;
    link.hidden = this.#isHidden();
  }

  /**
   * A scene that has never been drawn is only a place for panels, unless it has a size of its own:
   * then it is a `View` that is switched off, or scrolled away.
   */
  #isHidden(): boolean {
    if (this.#onCanvas || this.#inTexture) return false;
    const { size, previousRoot } = this.store.getState();
    const whole = previousRoot!.getState().size;
    return this.#everDrawn || size.width !== whole.width || size.height !== whole.height;
  }

  #beforeRender(camera: Camera, target: unknown): void {
    const viewport = target ? undefined : viewportOf(this.store);
    if (viewport) this.#onCanvas = { camera, viewport };
    if (target) this.#inTexture = true;
    this.#everDrawn = true;
    const link = this.#link;
    if (!link?.cutouts) return;
    this.#aim(link);
    if (camera === link.camera) link.placeForRender();
  }
}
