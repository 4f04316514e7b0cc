import { WebGPUCoordinateSystem } from 'three';
import type { Camera, Mesh, Object3D } from 'three';
import type { RgWorldPanel } from '../../entries/world-panel.js';
import type { DepthRange, RgWorld } from '../../entries/world.js';
import { Cutouts } from './cutouts.js';
import type { Clipping } from './materials.js';
import { meshPicker } from './mesh-picker.js';
import { SceneColliders } from './scene-colliders.js';
import { isDrawn, isIn } from './scene-graph.js';

export interface LinkOptions {
  camera: Camera;
  scene: Object3D;
  renderer: Clipping;
  filter?: (mesh: Mesh) => boolean;
  cutout?: boolean;
}

function depthRangeOf(camera: Camera): DepthRange {
  if (camera.reversedDepth) return 'reversed';
  return camera.coordinateSystem === WebGPUCoordinateSystem ? 'zero-to-one' : 'gl';
}

/** Keeps a world in step with a three.js scene: its camera, its colliders and its panels. */
export class SceneLink {
  camera: Camera;
  readonly colliders: SceneColliders;
  readonly cutouts: Cutouts | undefined;
  readonly #world: RgWorld;
  readonly #scene: Object3D;
  readonly #removePicker: () => void;
  readonly #attached = new Map<RgWorldPanel, Object3D>();
  /** Objects that have been in the scene. One that never was is only a place, and hides nothing. */
  readonly #seen = new WeakSet<Object3D>();
  #warned = false;

  constructor(world: RgWorld, { camera, scene, renderer, filter, cutout }: LinkOptions) {
    this.camera = camera;
    this.#world = world;
    this.#scene = scene;
    this.cutouts = cutout ? new Cutouts(world, scene) : undefined;
    const accepts = (mesh: Mesh): boolean => !this.cutouts?.owns(mesh) && (!filter || filter(mesh));
    const isCollider = (mesh: Mesh): boolean =>
      isIn(mesh, scene) && isDrawn(mesh, this.camera) && accepts(mesh);
    const onSliced = (): void => world.invalidate();
    this.colliders = new SceneColliders({ scene, renderer, accepts, onSliced });
    this.#removePicker = world.addPicker(meshPicker(this.colliders, isCollider));
  }

  updateMatrices(): void {
    if (this.#scene.matrixWorldAutoUpdate) this.#scene.updateMatrixWorld();
    this.camera.updateWorldMatrix(true, false);
  }

  /** Takes the scene as it is. Its world matrices, and the camera's, must be up to date. */
  update(): void {
    const changed = this.colliders.refresh(this.camera);
    this.#takeCamera();
    for (const [panel, object] of this.#attached) this.#follow(panel, object);
    this.cutouts?.update(this.camera);
    // Last, since a listener for the cancel of a press may dispose of us.
    if (changed) this.#world.invalidate();
  }

  attach(panel: RgWorldPanel, object: Object3D): () => void {
    this.#attached.set(panel, object);
    this.#follow(panel, object);
    return () => {
      if (this.#attached.get(panel) === object) this.detach(panel);
    };
  }

  detach(panel: RgWorldPanel): void {
    this.#attached.delete(panel);
    panel.matrix = null;
    panel.concealed = false;
  }

  dispose(): void {
    for (const panel of this.#attached.keys()) this.detach(panel);
    this.#removePicker();
    this.colliders.dispose();
    this.cutouts?.dispose();
  }

  #takeCamera(): void {
    const { camera } = this;
    try {
      this.#world.setCamera({
        view: camera.matrixWorldInverse.elements,
        projection: camera.projectionMatrix.elements,
        depthRange: depthRangeOf(camera),
      });
      this.#warned = false;
    } catch (error) {
      // A canvas of no height gives an aspect of NaN, which must not stop the game's loop.
      const { message } = error as Error;
      if (!this.#warned) console.warn(`<rg-world>: ${message} The last good camera holds.`);
      this.#warned = true;
    }
  }

  #follow(panel: RgWorldPanel, object: Object3D): void {
    object.updateWorldMatrix(true, false);
    const { elements } = object.matrixWorld;
    const moved = elements.some((number, index) => number !== panel.matrix?.[index]);
    // An object that has been scaled to nothing is as good as hidden.
    const usable = elements.every(Number.isFinite) && !!object.matrixWorld.determinant();
    if (moved && usable) panel.matrix = elements;
    const present = isIn(object, this.#scene) || isIn(object, this.camera);
    if (present) this.#seen.add(object);
    const removed = !present && this.#seen.has(object);
    const concealed = !usable || removed || !isDrawn(object, this.camera);
    if (panel.concealed !== concealed) panel.concealed = concealed;
  }
}
