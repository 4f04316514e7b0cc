// This entry imports nothing but three.js at run time: it works on the elements of whichever copy
// of the library the page has loaded, the classic script included.
import { WebGPUCoordinateSystem } from 'three';
import type { Camera, Mesh, Object3D } from 'three';
import type { RgWorldPanel } from '../../world/panels/world-panel.js';
import type { RgWorld } from '../../world/world.js';
import type { DepthRange } from '../../world/math/camera.js';
import { Cutouts } from './cutouts.js';
import { meshPicker } from './mesh-picker.js';
import { isDrawn, isIn } from './scene-graph.js';

export interface ThreeOptions {
  camera: Camera;
  scene: Object3D;
  /** Its canvas is put into the world, if it is not on the page yet. */
  renderer?: { domElement: HTMLCanvasElement };
  /** Which meshes are colliders. All that are visible, by default. */
  filter?: (mesh: Mesh) => boolean;
  /** Geometry covers depth-tested panels pixel for pixel. Give each an opaque background. */
  cutout?: boolean;
}

export interface ThreeConnection {
  /** Takes the camera and the attached objects as they are now. Call it before each render. */
  update(): void;
  /** Makes a panel follow an object's matrix and visibility. Returns what undoes that. */
  attach(panel: RgWorldPanel, object: Object3D): () => void;
  dispose(): void;
}

function depthRangeOf(camera: Camera): DepthRange {
  if (camera.reversedDepth) return 'reversed';
  return camera.coordinateSystem === WebGPUCoordinateSystem ? 'zero-to-one' : 'gl';
}

function conceal(panel: RgWorldPanel, concealed: boolean): void {
  if (panel.concealed === concealed) return;
  panel.concealed = concealed;
  panel.placement?.changed();
}

/** A canvas elsewhere on the page is not the world's viewport, and cannot be given its input. */
function houseCanvas(world: RgWorld, canvas: HTMLCanvasElement | undefined): void {
  if (!canvas?.nodeType || world.contains(canvas)) return;
  if (!canvas.parentNode) world.prepend(canvas);
  else if (!canvas.assignedSlot) {
    world.warn("the renderer's canvas must be in it: world.prepend(renderer.domElement).");
  }
}

/** Drives a world from a three.js camera, and makes the scene's meshes its colliders. */
export function connectThree(world: RgWorld, options: ThreeOptions): ThreeConnection {
  const { camera, scene, renderer, filter, cutout } = options ?? {};
  if (!(world as Partial<RgWorld> | null)?.setCamera) {
    throw new TypeError(
      "connectThree needs an <rg-world>. Import 'rg-controls' first, to define it.",
    );
  }
  if (!camera?.isCamera || !scene?.isObject3D) {
    throw new TypeError('connectThree needs {camera, scene}: a three.js Camera and Scene.');
  }
  if (filter && typeof filter !== 'function') {
    throw new TypeError('connectThree: filter must be a function from a mesh to true or false.');
  }
  houseCanvas(world, renderer?.domElement);
  const cutouts = cutout ? new Cutouts(world, scene) : undefined;
  const accepts = (mesh: Mesh): boolean => !cutouts?.owns(mesh) && (!filter || filter(mesh));
  const removePicker = world.addPicker(meshPicker(scene, camera, accepts));
  const attached = new Map<RgWorldPanel, Object3D>();
  /** Objects that have been in the scene. One that never was is only a place, and hides nothing. */
  const seen = new WeakSet<Object3D>();
  let disposed = false;
  let warned = false;

  function follow(panel: RgWorldPanel, object: Object3D): void {
    object.updateWorldMatrix(true, false);
    const { elements } = object.matrixWorld;
    const moved = elements.some((number, index) => number !== panel.matrix?.[index]);
    // An object that has been scaled to nothing is as good as hidden.
    const sound = elements.every(Number.isFinite) && !!object.matrixWorld.determinant();
    if (moved && sound) panel.matrix = elements;
    const present = isIn(object, scene) || isIn(object, camera);
    if (present) seen.add(object);
    conceal(panel, !(sound && (present || !seen.has(object)) && isDrawn(object, camera)));
  }

  function detach(panel: RgWorldPanel): void {
    attached.delete(panel);
    panel.matrix = null;
    conceal(panel, false);
  }

  function update(): void {
    if (disposed) return;
    // The renderer does this too, but later: panels and picking would be a frame behind.
    if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
    camera.updateWorldMatrix(true, false);
    try {
      const [view, projection] = [
        camera.matrixWorldInverse.elements,
        camera.projectionMatrix.elements,
      ];
      world.setCamera({ view, projection, depthRange: depthRangeOf(camera) });
      warned = false;
    } catch (error) {
      // A canvas of no height gives an aspect of NaN, which must not stop the game's loop.
      if (!warned) world.warn(`${(error as Error).message} The last good camera holds.`);
      warned = true;
    }
    for (const [panel, object] of attached) follow(panel, object);
    world.invalidate();
    cutouts?.update(camera);
  }

  update();
  return {
    update,
    attach(panel, object) {
      if (!panel || !('concealed' in panel) || !object?.isObject3D) {
        throw new TypeError(
          'attach needs an <rg-world-panel> and a three.js Object3D, in that order.',
        );
      }
      if (disposed) throw new TypeError('attach needs a connection that has not been disposed.');
      attached.set(panel, object);
      follow(panel, object);
      return () => void (attached.get(panel) === object && detach(panel));
    },
    dispose() {
      if (disposed) return;
      disposed = true;
      for (const panel of attached.keys()) detach(panel);
      removePicker();
      cutouts?.dispose();
    },
  };
}
