import type { RootStore } from '@react-three/fiber';
import type { Mesh } from 'three';
import type { RgWorldPanel } from '../../entries/world-panel.js';
import type { RgWorld } from '../../entries/world.js';
import { CanvasScenes } from './canvas-scenes.js';
import type { Anchor } from './canvas-scenes.js';
import { routeMeshHandlers } from './mesh-handlers.js';
import { supplyMissingTaps } from './missing-taps.js';

type Undo = () => void;

const links = new WeakMap<RootStore, CanvasLink>();

/** The connection of one `<Canvas>` to its world, which lasts while any of our components uses it. */
export class CanvasLink {
  readonly world: RgWorld;
  filter: ((mesh: Mesh) => boolean) | undefined;
  readonly #store: RootStore;
  readonly #panels = new Map<RgWorldPanel, Anchor>();
  #scenes: CanvasScenes | undefined;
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

  attach(panel: RgWorldPanel, anchor: Anchor): Undo {
    this.#panels.set(panel, anchor);
    this.#scenes?.attach(panel, anchor);
    return () => {
      this.#panels.delete(panel);
      this.#scenes?.detach(panel);
    };
  }

  #connect(): void {
    const { world } = this;
    const store = this.#store;
    const { scene, invalidate } = store.getState();
    const filter = (mesh: Mesh): boolean => !this.filter || this.filter(mesh);
    const scenes = new CanvasScenes(world, store, { filter, cutout: this.#cutout });
    this.#scenes = scenes;
    this.#undo = [
      routeMeshHandlers(world, store, scenes),
      supplyMissingTaps(world, store),
      store.subscribe((state) => {
        if (state.scene !== scene) this.#reconnect();
      }),
      () => scenes.dispose(),
    ];
    for (const [panel, anchor] of this.#panels) scenes.attach(panel, anchor);
    invalidate();
  }

  #disconnect(): void {
    this.#scenes = undefined;
    for (const undo of this.#undo.splice(0).reverse()) undo();
    this.#store.getState().invalidate();
  }

  #reconnect(): void {
    this.#disconnect();
    this.#connect();
  }
}
