import {
  DoubleSide,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  NoBlending,
  PlaneGeometry,
  Vector3,
} from 'three';
import type { Camera, Object3D, Scene } from 'three';
import type { PlacedPanel } from '../../entries/world.js';
import { keepHolesClear } from './clear-blending.js';
import { watchRenders } from './render-watch.js';

/** As a fraction of the distance to the eye. */
const NUDGE = 2e-4;
/** After a sky or a floor that writes no depth, and before what the game draws on top. */
const RENDER_ORDER = 0.5;

/**
 * Moves things a little towards the eye, which changes their depth and not where they are seen. A
 * logarithmic depth buffer ignores the polygon offset.
 */
function nudgeTowards(camera: Camera): Matrix4 {
  const by = 'isPerspectiveCamera' in camera ? NUDGE : 0;
  const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
  return new Matrix4().makeScale(1 - by, 1 - by, 1 - by).setPosition(eye.multiplyScalar(by));
}

/**
 * A renderer's clipping planes would cut a hole and not its panel, which would be covered and still
 * take input. A material cannot refuse those planes, so its shader is made to leave them out.
 */
function ignoreClipping(shader: { fragmentShader: string }): void {
  shader.fragmentShader = shader.fragmentShader.replace('#include <clipping_planes_fragment>', '');
}

/**
 * Punches a clear hole in the canvas for each depth-tested panel, which is drawn beneath it. The
 * depth buffer then covers the hole wherever geometry is nearer.
 */
export class Cutouts {
  readonly #panelsBeneath: () => PlacedPanel[];
  readonly #scene: Object3D;
  readonly #group = new Group();
  readonly #geometry = new PlaneGeometry();
  readonly #material = new MeshBasicMaterial({
    color: 0,
    opacity: 0,
    blending: NoBlending,
    side: DoubleSide,
    fog: false,
    toneMapped: false,
    // A panel that lies on a wall wins over it.
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -1,
  });
  readonly #stopWatching: () => void;
  /** What puts the scene back after each render that has begun. A mirror renders within another. */
  readonly #afterRender: ((() => void) | undefined)[] = [];

  /** @param panelsBeneath The scene's panels that are drawn beneath the canvas. */
  constructor(scene: Object3D, panelsBeneath: () => PlacedPanel[]) {
    this.#panelsBeneath = panelsBeneath;
    this.#scene = scene;
    this.#material.onBeforeCompile = ignoreClipping;
    this.#group.name = 'rg-controls cut-outs';
    this.#group.matrixAutoUpdate = false;
    this.#stopWatching = watchRenders(scene, {
      before: (camera) => this.#beforeRender(camera),
      after: () => this.#afterRender.pop()?.(),
    });
  }

  owns(object: Object3D): boolean {
    return object.parent === this.#group;
  }

  /** Whether the panels have changed since the holes were placed. */
  get outdated(): boolean {
    const holes = this.#group.children;
    const panels = this.#panelsBeneath();
    const hasHole = ({ matrix }: PlacedPanel, index: number): boolean =>
      holes[index]!.matrix.elements.every((number, at) => number === matrix[at]);
    return panels.length !== holes.length || !panels.every(hasHole);
  }

  /**
   * Call between renders. The holes are for the frame, which is drawn with the layers and the
   * material that are set now. A pass that sets others, as for an outline's mask, treats the holes
   * as it does any mesh.
   */
  matchFrame(camera: Camera): void {
    this.#endRenders();
    this.#group.layers.mask = camera.layers.mask;
    this.#material.allowOverride = !(this.#scene as Scene).overrideMaterial;
  }

  place(camera: Camera): void {
    const group = this.#group;
    const panels = this.#panelsBeneath();
    // Games call `scene.clear()` between levels.
    if (!group.parent) this.#scene.add(group);
    group.remove(...group.children.slice(panels.length));
    panels.forEach(({ matrix }, index) => {
      const hole = group.children[index] ?? this.#addHole();
      hole.matrix.fromArray(matrix);
    });
    // Panels are placed in the world, however the scene is.
    group.matrix.copy(this.#scene.matrixWorld).invert().multiply(nudgeTowards(camera));
    group.updateMatrixWorld(true);
  }

  dispose(): void {
    this.#stopWatching();
    this.#endRenders();
    this.#group.removeFromParent();
    this.#geometry.dispose();
    this.#material.dispose();
  }

  #beforeRender(camera: Camera): void {
    const holes = this.#group.children;
    const needed = holes.length && !(this.#scene as Scene).overrideMaterial;
    this.#afterRender.push(needed ? keepHolesClear(this.#scene, camera, holes) : undefined);
  }

  /** A render that has thrown never comes to its end. */
  #endRenders(): void {
    while (this.#afterRender.length) this.#afterRender.pop()?.();
  }

  #addHole(): Mesh {
    const hole = new Mesh(this.#geometry, this.#material);
    hole.matrixAutoUpdate = false;
    hole.renderOrder = RENDER_ORDER;
    hole.layers = this.#group.layers;
    // The game's own raycasts must not find it.
    hole.raycast = () => {};
    this.#group.add(hole);
    return hole;
  }
}
