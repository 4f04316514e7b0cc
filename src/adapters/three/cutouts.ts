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
import type { Placement } from '../../world/panels/placement.js';
import type { RgWorld } from '../../world/world.js';

/**
 * Moves things a little towards the eye, which changes their depth and not where they are seen. A
 * logarithmic depth buffer ignores the polygon offset.
 */
function nudgeTowards(camera: Camera): Matrix4 {
  const by = 'isPerspectiveCamera' in camera ? 2e-4 : 0;
  const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
  return new Matrix4().makeScale(1 - by, 1 - by, 1 - by).setPosition(eye.multiplyScalar(by));
}

/**
 * Punches a clear hole in the canvas for each depth-tested panel, which is drawn beneath it. The
 * depth buffer then covers the hole wherever geometry is nearer.
 */
export class Cutouts {
  readonly #world: RgWorld;
  readonly #scene: Object3D;
  readonly #group = new Group();
  readonly #holes = new Map<Placement, Mesh>();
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

  constructor(world: RgWorld, scene: Object3D) {
    this.#world = world;
    this.#scene = scene;
    this.#material.allowOverride = false;
    this.#group.name = 'rg-controls cut-outs';
    this.#group.matrixWorldAutoUpdate = false;
    world.cutout = true;
  }

  owns(object: Object3D): boolean {
    return object.parent === this.#group;
  }

  update(camera: Camera): void {
    const nudge = nudgeTowards(camera);
    const { stage } = this.#world;
    stage.flush();
    // Games call `scene.clear()` between levels.
    if (!this.#group.parent) this.#scene.add(this.#group);
    for (const [placement, hole] of this.#holes) {
      if (placement.panel.placement === placement) continue;
      hole.removeFromParent();
      this.#holes.delete(placement);
    }
    for (const placement of stage.placements.values()) {
      const { panel, plane } = placement;
      const hole = this.#holes.get(placement) ?? this.#add(placement);
      hole.visible =
        placement.drawn &&
        !panel.alwaysOnTop &&
        panel.checkVisibility({ visibilityProperty: true });
      hole.matrixWorld
        .fromArray(plane.matrix)
        .scale(new Vector3(plane.width, plane.height, 1))
        .premultiply(nudge);
    }
  }

  dispose(): void {
    this.#world.cutout = false;
    this.#group.removeFromParent();
    this.#geometry.dispose();
    this.#material.dispose();
  }

  #add(placement: Placement): Mesh {
    const hole = new Mesh(this.#geometry, this.#material);
    hole.matrixWorldAutoUpdate = false;
    hole.layers.enableAll();
    // The game's own raycasts must not find it.
    hole.raycast = () => {};
    this.#group.add(hole);
    this.#holes.set(placement, hole);
    return hole;
  }
}
