// This entry imports none of the library at run time: it works on the elements of whichever copy
// the page has loaded, the classic script included.
import type { Camera, Mesh, Object3D, Plane } from 'three';
import type { RgWorldPanel } from '../../entries/world-panel.js';
import type { RgWorld } from '../../entries/world.js';
import { SceneLink } from './scene-link.js';

export interface ThreeOptions {
  camera: Camera;
  scene: Object3D;
  /** Its clipping planes count. Its canvas is put into the world, if it is not on the page yet. */
  renderer?: {
    domElement: HTMLCanvasElement;
    clippingPlanes?: readonly Plane[];
    localClippingEnabled?: boolean;
  };
  /** Which meshes are colliders. All that are visible, by default. */
  filter?: (mesh: Mesh) => boolean;
  /** Geometry covers depth-tested panels pixel for pixel. Give each an opaque background. */
  cutout?: boolean;
}

export interface ThreeConnection {
  /** Assign another camera, and the next `update()` takes it. */
  camera: Camera;
  /** Takes the camera, the meshes and the attached objects as they are. Call it before a render. */
  update(): void;
  /** Makes a panel follow an object's matrix and visibility. Returns what undoes that. */
  attach(panel: RgWorldPanel, object: Object3D): () => void;
  /** Lets go of the panels, cancels presses on meshes, and removes the colliders and cut-outs. */
  dispose(): void;
}

/** A canvas elsewhere on the page is not the world's viewport, and cannot be given its input. */
function adoptCanvas(world: RgWorld, canvas: HTMLCanvasElement | undefined): void {
  if (!canvas?.nodeType || world.contains(canvas)) return;
  if (!canvas.parentNode) world.prepend(canvas);
  else if (!canvas.assignedSlot) {
    console.warn(
      "<rg-world>: the renderer's canvas must be inside the world. Call world.prepend(renderer.domElement).",
    );
  }
}

function checkArguments(world: Partial<RgWorld> | null, options?: Partial<ThreeOptions>): void {
  if (!world?.setCamera) {
    throw new TypeError(
      "connectThree needs an <rg-world>. Import 'rg-controls' first, to define it.",
    );
  }
  if (!options?.camera?.isCamera || !options.scene?.isObject3D) {
    throw new TypeError('connectThree needs {camera, scene}: a three.js Camera and Scene.');
  }
  if (options.filter && typeof options.filter !== 'function') {
    throw new TypeError(
      'connectThree: filter must be a function that returns true or false for a mesh.',
    );
  }
}

/**
 * Gives a world the camera of a three.js scene, and uses the scene's meshes as its colliders. The
 * options are:
 *
 * - `camera` is a perspective or orthographic camera, with any view offset, zoom or parent. If its
 *   matrices are not finite, you get one warning, and the last valid camera is used.
 * - `scene` holds the meshes.
 * - `renderer` gives its clipping planes. If its canvas is not on the page yet, the canvas is put
 *   into the world.
 * - `filter(mesh)` chooses which meshes are colliders. By default, all visible meshes are.
 * - `cutout` lets meshes cover panels pixel by pixel. It is off by default.
 *
 * It returns an object with these members:
 *
 * - `update()` reads the camera, the meshes and the attached objects. Call it once a frame, after
 *   you move things and before you render. It cancels a press on a mesh that is gone.
 * - `camera` can be set to another camera. The next `update()` uses it.
 * - `attach(panel, object)` makes the panel follow the object and face the object's +z. The panel
 *   is hidden while the object is invisible, on no layer of the camera, scaled to zero or not in
 *   the scene. It returns a function that detaches the panel.
 * - `dispose()` detaches the panels, cancels presses on meshes, and removes the colliders and the
 *   cut-outs.
 */
export function connectThree(world: RgWorld, options: ThreeOptions): ThreeConnection {
  checkArguments(world, options);
  adoptCanvas(world, options.renderer?.domElement);
  const { camera, scene, renderer, filter, cutout } = options;
  const link = new SceneLink(world, { camera, scene, renderer: renderer ?? {}, filter, cutout });
  let disposed = false;

  function update(): void {
    if (disposed) return;
    // The renderer does this too, but later: panels and picking would be a frame behind.
    link.updateMatrices();
    link.update();
  }

  update();
  return {
    update,
    get camera() {
      return link.camera;
    },
    set camera(camera) {
      if (!camera?.isCamera) throw new TypeError('camera must be a three.js Camera.');
      link.camera = camera;
    },
    attach(panel, object) {
      if (panel?.localName !== 'rg-world-panel' || !object?.isObject3D) {
        throw new TypeError(
          'attach needs an <rg-world-panel> and a three.js Object3D, in that order.',
        );
      }
      if (disposed) throw new TypeError('attach cannot be called after dispose().');
      return link.attach(panel, object);
    },
    dispose() {
      if (disposed) return;
      disposed = true;
      link.dispose();
    },
  };
}
