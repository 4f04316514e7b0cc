import { addAfterEffect } from '@react-three/fiber';
import type { RootStore } from '@react-three/fiber';
import type { Camera, Object3D } from 'three';
import type { RgWorldPanel } from '../../entries/world-panel.js';
import type { RgWorld } from '../../entries/world.js';
import { watchRenders } from '../three/render-watch.js';
import { rootOf } from '../three/scene-graph.js';
import { SceneLink } from '../three/scene-link.js';
import { hasHandlers, storesWithHandlers } from './instances.js';
import { PortalScene } from './portal-scene.js';
import type { SceneOptions } from './portal-scene.js';

/** What a panel follows, and the store of the canvas or the portal that it is in. */
export interface Anchor {
  object: Object3D;
  store: RootStore;
}

/** A scene that is drawn on the canvas. */
export interface DrawnScene {
  scene: Object3D;
  link: SceneLink;
  store: RootStore;
}

/** A priority for `useFrame` that comes before any other, and leaves the canvas's rendering on. */
const FIRST = -Number.MAX_VALUE;

/**
 * Keeps a world in step with a canvas's scene and those of its portals.
 *
 * No render can be trusted to be the frame: effects and glass draw the scene several times, with
 * parts of it hidden or swapped. They put all that back, so the scenes are read after the frame.
 */
export class CanvasScenes {
  readonly #world: RgWorld;
  readonly #store: RootStore;
  readonly #options: SceneOptions;
  readonly #scene: Object3D;
  readonly #main: SceneLink;
  readonly #portals = new Map<Object3D, PortalScene>();
  readonly #panels = new Map<RgWorldPanel, Anchor & { link?: SceneLink }>();
  readonly #undo: (() => void)[] = [];
  /** The scene has been drawn since it was last read. */
  #unread = false;

  constructor(world: RgWorld, store: RootStore, options: SceneOptions) {
    const { scene, camera, gl, internal } = store.getState();
    this.#world = world;
    this.#store = store;
    this.#options = options;
    this.#scene = scene;
    // Ahead of the link, whose own watch needs the holes to be in place.
    if (options.cutout) {
      this.#undo.push(watchRenders(scene, { before: (camera) => this.#placeHoles(camera) }));
    }
    this.#main = new SceneLink(world, { scene, camera, renderer: gl, hasHandlers, ...options });
    world.addEventListener('rg-panelchange', this.#redrawHoles);
    this.#undo.push(
      () => this.#main.dispose(),
      () => world.removeEventListener('rg-panelchange', this.#redrawHoles),
      internal.subscribe({ current: () => this.#beginFrame() }, FIRST, store),
      addAfterEffect(() => this.#update()),
    );
    this.#main.updateMatrices();
    this.#update();
  }

  /** Lowest first, so the canvas's own scene leads. */
  get drawn(): [DrawnScene, ...DrawnScene[]] {
    const portals = [...this.#portals]
      .filter(([, portal]) => portal.onCanvas)
      .map(([scene, { link, store }]) => ({ scene, link, store }))
      .sort((a, b) => a.link.view!.order - b.link.view!.order);
    return [{ scene: this.#scene, link: this.#main, store: this.#store }, ...portals];
  }

  attach(panel: RgWorldPanel, anchor: Anchor): void {
    this.#panels.set(panel, { ...anchor });
    this.#findPortals();
    this.#linkPanel(panel);
    // Only a frame tells how a portal is drawn.
    if (anchor.store !== this.#store) this.#store.getState().invalidate();
  }

  detach(panel: RgWorldPanel): void {
    this.#panels.get(panel)?.link?.detach(panel);
    this.#panels.delete(panel);
  }

  dispose(): void {
    this.#unread = false;
    for (const portal of this.#portals.values()) portal.dispose();
    for (const undo of this.#undo.reverse()) undo();
  }

  #beginFrame(): void {
    this.#findPortals();
    for (const portal of this.#portals.values()) portal.beginFrame();
  }

  /**
   * Holes must be placed after every `useFrame` and before the scene is drawn, and only the render
   * itself comes between those. Mirrors draw the scene with cameras of their own.
   */
  #placeHoles(camera: Camera): void {
    if (camera !== this.#store.getState().camera) return;
    this.#main.camera = camera;
    this.#main.placeForRender();
    this.#unread = true;
    // A render from outside the canvas's loop has no after-effect.
    queueMicrotask(() => {
      if (this.#unread) this.#update();
    });
  }

  readonly #redrawHoles = (): void => {
    const { frameloop, invalidate } = this.#store.getState();
    if (frameloop !== 'demand') return;
    const inPortal = [...this.#portals.values()].some((portal) => portal.cutoutsOutdated);
    if (inPortal || this.#main.cutouts?.outdated) invalidate();
  };

  #update(): void {
    this.#unread = false;
    this.#main.camera = this.#store.getState().camera;
    for (const panel of this.#panels.keys()) this.#linkPanel(panel);
    for (const portal of this.#portals.values()) portal.update();
    this.#main.update();
  }

  /** There is no list of portals. Those that matter have a handler, a `useFrame` or a panel. */
  #findPortals(): void {
    const state = this.#store.getState();
    const stores = storesWithHandlers(state);
    for (const { store } of state.internal.subscribers) stores.add(store);
    for (const { store } of this.#panels.values()) stores.add(store);
    const gone = new Set(this.#portals.keys());
    stores.delete(this.#store);
    for (const store of stores) {
      const scene = rootOf(store.getState().scene);
      gone.delete(scene);
      if (scene === rootOf(this.#scene) || !('isScene' in scene) || this.#portals.has(scene))
        continue;
      this.#portals.set(scene, new PortalScene(this.#world, scene, store, this.#options));
    }
    for (const scene of gone) {
      this.#portals.get(scene)!.dispose();
      this.#portals.delete(scene);
    }
  }

  /** Gives a panel to the link whose camera draws its place. */
  #linkPanel(panel: RgWorldPanel): void {
    const anchor = this.#panels.get(panel)!;
    const portal = this.#portals.get(rootOf(anchor.store.getState().scene));
    const link = !portal || portal.isSeenThrough(this.#main.camera) ? this.#main : portal.link;
    if (link === anchor.link) return;
    anchor.link?.detach(panel);
    anchor.link = link;
    link.attach(panel, anchor.object);
  }
}
