import { addAfterEffect } from '@react-three/fiber';
import type { RootStore } from '@react-three/fiber';
import type { Mesh, Object3D } from 'three';
import type { RgWorldPanel } from '../../entries/world-panel.js';
import type { RgWorld } from '../../entries/world.js';
import { SceneLink } from '../three/scene-link.js';
import { routeMeshHandlers } from './mesh-handlers.js';
import { supplyMissingTaps } from './missing-taps.js';

type Undo = () => void;

/**
 * Cut-outs must be placed after every `useFrame` and before the scene is drawn. No hook runs then,
 * since one with a later priority turns the canvas's own rendering off.
 */
function beforeEachRender(store: RootStore, update: () => void): Undo {
  const { scene } = store.getState();
  const theirs = scene.onBeforeRender.bind(scene);
  let active = true;
  const ours: typeof theirs = (...args) => {
    theirs(...args);
    // Mirrors and shadows draw the scene with cameras of their own, and with parts of it hidden.
    if (active && args[2] === store.getState().camera) update();
  };
  scene.onBeforeRender = ours;
  return () => {
    active = false;
    if (scene.onBeforeRender === ours) scene.onBeforeRender = theirs;
  };
}

const links = new WeakMap<RootStore, CanvasLink>();

/** The connection of one `<Canvas>` to its world, which lasts while any of our components uses it. */
export class CanvasLink {
  readonly world: RgWorld;
  filter: ((mesh: Mesh) => boolean) | undefined;
  readonly #store: RootStore;
  readonly #panels = new Map<RgWorldPanel, Object3D>();
  #link: SceneLink | undefined;
  #undo: Undo[] = [];
  #users = 0;
  #cutout = false;

  /** That of the `<Canvas>` that a store belongs to, or nothing if it is in no world. */
  static of(store: RootStore): CanvasLink | undefined {
    const { previousRoot, gl } = store.getState();
    if (previousRoot) return CanvasLink.of(previousRoot);
    const world = gl.domElement.closest('rg-world');
    if (world && !links.has(store)) links.set(store, new CanvasLink(world, store));
    return links.get(store);
  }

  constructor(world: RgWorld, store: RootStore) {
    this.world = world;
    this.#store = store;
  }

  /** Keeps it connected until the result is called. */
  retain(): Undo {
    this.#users += 1;
    if (this.#users === 1) this.#connect();
    return () => {
      this.#users -= 1;
      if (!this.#users) this.#disconnect();
    };
  }

  setCutout(cutout: boolean): void {
    if (cutout === this.#cutout) return;
    this.#cutout = cutout;
    if (this.#users) this.#reconnect();
  }

  attach(panel: RgWorldPanel, object: Object3D): Undo {
    this.#panels.set(panel, object);
    this.#link?.attach(panel, object);
    return () => {
      this.#panels.delete(panel);
      this.#link?.detach(panel);
    };
  }

  #connect(): void {
    const { world } = this;
    const store = this.#store;
    const { scene, camera, gl, invalidate } = store.getState();
    const filter = (mesh: Mesh): boolean => !this.filter || this.filter(mesh);
    const cutout = this.#cutout;
    const link = new SceneLink(world, { scene, camera, renderer: gl, filter, cutout });
    this.#link = link;

    function update(): void {
      link.camera = store.getState().camera;
      link.update();
    }
    function redrawCutouts(): void {
      if (store.getState().frameloop === 'demand' && link.cutouts?.outdated) invalidate();
    }

    world.addEventListener('rg-panelchange', redrawCutouts);
    this.#undo = [
      cutout ? beforeEachRender(store, update) : addAfterEffect(update),
      routeMeshHandlers(world, store, link.colliders),
      supplyMissingTaps(world, store),
      store.subscribe((state) => {
        if (state.scene !== scene) this.#reconnect();
      }),
      () => world.removeEventListener('rg-panelchange', redrawCutouts),
      () => link.dispose(),
    ];
    for (const [panel, object] of this.#panels) link.attach(panel, object);
    link.updateMatrices();
    link.update();
    invalidate();
  }

  #disconnect(): void {
    this.#link = undefined;
    for (const undo of this.#undo.splice(0).reverse()) undo();
    this.#store.getState().invalidate();
  }

  #reconnect(): void {
    this.#disconnect();
    this.#connect();
  }
}
