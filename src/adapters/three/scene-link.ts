import { Ray, Vector3, WebGPUCoordinateSystem } from 'three';
import type { Camera, Mesh, Object3D } from 'three';
import type { RgWorldPanel } from '../../entries/world-panel.js';
import type { DepthRange, PlacedPanel, RgWorld, Viewport, WorldView } from '../../entries/world.js';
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
  /** The view that the scene is drawn in, unless it is the world's own. */
  view?: WorldView;
  /** Whether a mesh has handlers that the world does not know of. */
  hasHandlers?: (mesh: Object3D) => boolean;
}

function depthRangeOf(camera: Camera): DepthRange {
  if (camera.reversedDepth) return 'reversed';
  return camera.coordinateSystem === WebGPUCoordinateSystem ? 'zero-to-one' : 'gl';
}

/** An object that has been scaled to nothing is as good as hidden. */
const hasPlace = ({ matrixWorld }: Object3D): boolean =>
  matrixWorld.elements.every(Number.isFinite) && !!matrixWorld.determinant();

/** Keeps a world in step with a three.js scene: its camera, its colliders and its panels. */
export class SceneLink {
  camera: Camera;
  /** The part of the world's box that a view is drawn in, if that is not all of it. */
  viewport: Viewport | undefined;
  /** The scene is not being drawn, so nor are its panels. */
  hidden = false;
  readonly view: WorldView | undefined;
  readonly colliders: SceneColliders;
  readonly cutouts: Cutouts | undefined;
  readonly #world: RgWorld;
  readonly #scene: Object3D;
  readonly #removePicker: () => void;
  readonly #attached = new Map<RgWorldPanel, { object: Object3D; leaveView?: () => void }>();
  /** Objects that have been in the scene. One that never was is only a place, and hides nothing. */
  readonly #seen = new WeakSet<Object3D>();
  #stopReserving: (() => void) | undefined;
  #warned = false;

  constructor(world: RgWorld, options: LinkOptions) {
    const { camera, scene, renderer, filter, cutout, view, hasHandlers } = options;
    this.camera = camera;
    this.view = view;
    this.#world = world;
    this.#scene = scene;
    this.cutouts = cutout ? new Cutouts(scene, () => this.#panelsBeneath()) : undefined;
    if (cutout && !view) world.cutout = true;
    const accepts = (mesh: Mesh): boolean => !this.cutouts?.owns(mesh) && (!filter || filter(mesh));
    const isCollider = (mesh: Mesh): boolean =>
      isIn(mesh, scene) && isDrawn(mesh, this.camera) && accepts(mesh);
    const onSliced = (): void => world.invalidate();
    this.colliders = new SceneColliders({ scene, renderer, accepts, onSliced });
    const picker = meshPicker(this.colliders, { isCollider, hasHandlers });
    this.#removePicker = world.addPicker(picker, view);
  }

  updateMatrices(): void {
    if (this.#scene.matrixWorldAutoUpdate) this.#scene.updateMatrixWorld();
    this.camera.updateWorldMatrix(true, false);
  }

  /**
   * Takes the scene as it is. Call it only between renders: during one, a pass may have hidden or
   * swapped parts of the scene. The world matrices, and the camera's, must be up to date.
   */
  update(): void {
    const changed = this.colliders.refresh(this.camera);
    this.cutouts?.matchFrame(this.camera);
    this.#place(true);
    this.#reserveHandles();
    // Last, since a listener for the cancel of a press may dispose of us.
    if (changed) this.#world.invalidate();
  }

  /** Moves the panels and their holes as a render begins. No panel is concealed by what it hides. */
  placeForRender(): void {
    this.#place(false);
  }

  /** The ray through a client point, unless the scene's view is elsewhere. */
  rayAt(clientX: number, clientY: number): Ray | undefined {
    const { view } = this;
    const world = this.#world;
    const ray = view ? world.viewRay(view, clientX, clientY) : world.ray(clientX, clientY);
    return ray ? new Ray(new Vector3(...ray.origin), new Vector3(...ray.direction)) : undefined;
  }

  attach(panel: RgWorldPanel, object: Object3D): () => void {
    this.#attached.set(panel, { object, leaveView: this.view?.addPanel(panel) });
    this.#follow(panel, object, true);
    return () => {
      if (this.#attached.get(panel)?.object === object) this.detach(panel);
    };
  }

  detach(panel: RgWorldPanel): void {
    this.#attached.get(panel)?.leaveView?.();
    this.#attached.delete(panel);
    panel.matrix = null;
    panel.concealed = false;
  }

  dispose(): void {
    for (const panel of this.#attached.keys()) this.detach(panel);
    this.#removePicker();
    this.colliders.dispose();
    this.cutouts?.dispose();
    this.#stopReserving?.();
    if (this.cutouts && !this.view) this.#world.cutout = false;
  }

  #place(mayConceal: boolean): void {
    this.#takeCamera();
    for (const [panel, { object }] of this.#attached) this.#follow(panel, object, mayConceal);
    this.cutouts?.place(this.camera);
  }

  #panelsBeneath(): PlacedPanel[] {
    return this.#world.placedPanels().filter(({ panel, drawn, view }) => {
      if (!drawn || panel.alwaysOnTop || view !== this.view) return false;
      const object = this.#attached.get(panel)?.object;
      return !object || this.#shows(object);
    });
  }

  /** While the scene shows a gizmo, a drag of its handles is not for a stick or a zone. */
  #reserveHandles(): void {
    if (this.colliders.hasGizmo) {
      this.#stopReserving ??= this.#world.reserve(({ clientX, clientY }) => {
        const ray = this.rayAt(clientX, clientY);
        return !!ray && !!this.colliders.findHandle(ray);
      });
    } else {
      this.#stopReserving?.();
      this.#stopReserving = undefined;
    }
  }

  #takeCamera(): void {
    const { camera } = this;
    const matrices = {
      view: camera.matrixWorldInverse.elements,
      projection: camera.projectionMatrix.elements,
      depthRange: depthRangeOf(camera),
    };
    try {
      if (this.view) this.view.setCamera(matrices, this.viewport);
      else this.#world.setCamera(matrices);
      this.#warned = false;
    } catch (error) {
      // A canvas of no height gives an aspect of NaN, which must not stop the game's loop.
      const { message } = error as Error;
      if (!this.#warned) console.warn(`<rg-world>: ${message} The last valid camera is used.`);
      this.#warned = true;
    }
  }

  #follow(panel: RgWorldPanel, object: Object3D, mayConceal: boolean): void {
    object.updateWorldMatrix(true, false);
    const { elements } = object.matrixWorld;
    const moved = elements.some((number, index) => number !== panel.matrix?.[index]);
    if (moved && hasPlace(object)) panel.matrix = elements;
    const concealed = !this.#shows(object);
    if (panel.concealed !== concealed && (mayConceal || !concealed)) panel.concealed = concealed;
  }

  /** Whether a panel that follows an object is to be drawn. */
  #shows(object: Object3D): boolean {
    const present = isIn(object, this.#scene) || isIn(object, this.camera);
    if (present) this.#seen.add(object);
    const removed = !present && this.#seen.has(object);
    return !this.hidden && !removed && hasPlace(object) && isDrawn(object, this.camera);
  }
}
