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
import type { Camera, Object3D } from 'three';
import type { PlacedPanel, RgWorld } from '../../entries/world.js';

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

/** The panels that are drawn beneath the canvas. */
const panelsBeneath = (world: Pick<RgWorld, 'placedPanels'>): PlacedPanel[] =>
  world.placedPanels().filter(({ drawn, panel }) => drawn && !panel.alwaysOnTop);

/**
 * Punches a clear hole in the canvas for each depth-tested panel, which is drawn beneath it. The
 * depth buffer then covers the hole wherever geometry is nearer.
 */
export class Cutouts {
  readonly #world: Pick<RgWorld, 'cutout' | 'placedPanels'>;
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

  constructor(world: Pick<RgWorld, 'cutout' | 'placedPanels'>, scene: Object3D) {
    this.#world = world;
    this.#scene = scene;
    this.#material.allowOverride = false;
    this.#group.name = 'rg-controls cut-outs';
    this.#group.matrixAutoUpdate = false;
    world.cutout = true;
  }

  owns(object: Object3D): boolean {
    return object.parent === this.#group;
  }

  /** Whether the panels have changed since the holes were placed. */
  get outdated(): boolean {
    const holes = this.#group.children;
    const panels = panelsBeneath(this.#world);
    const hasHole = ({ matrix }: PlacedPanel, index: number): boolean =>
      holes[index]!.matrix.elements.every((number, at) => number === matrix[at]);
    return panels.length !== holes.length || !panels.every(hasHole);
  }

  update(camera: Camera): void {
    const group = this.#group;
    const panels = panelsBeneath(this.#world);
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
    this.#world.cutout = false;
    this.#group.removeFromParent();
    this.#geometry.dispose();
    this.#material.dispose();
  }

  #addHole(): Mesh {
    const hole = new Mesh(this.#geometry, this.#material);
    hole.matrixAutoUpdate = false;
    hole.renderOrder = RENDER_ORDER;
    hole.layers.enableAll();
    // The game's own raycasts must not find it.
    hole.raycast = () => {};
    this.#group.add(hole);
    return hole;
  }
}
