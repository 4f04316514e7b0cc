import { Raycaster } from 'three';
import type { Camera, Intersection, Mesh, Object3D, Ray } from 'three';
import { ChangeDetector } from './change-detector.js';
import { isDrawnOver, skipsDepthTest } from './draw-order.js';
import { findHandle, isGizmo } from './gizmo-handles.js';
import type { Gizmo } from './gizmo-handles.js';
import {
  isClipped,
  isClippingGroup,
  isOpaque,
  materialAt,
  testAlpha,
  watchClipping,
} from './materials.js';
import type { Clipping } from './materials.js';
import { MeshCollider } from './mesh-collider.js';
import type { Cast } from './mesh-collider.js';
import { Slicer } from './slicer.js';

export interface ColliderSource {
  scene: Object3D;
  renderer: Clipping;
  accepts(mesh: Mesh): boolean;
  /** Rays may now find what they passed over. */
  onSliced(): void;
}

export interface HitQuery {
  ray: Ray;
  far: number;
  /** Only what hides things counts. */
  opaqueOnly?: boolean;
  /** Any hit will do, and a large mesh may be passed over until it has been sliced. */
  quick?: boolean;
  mesh?(mesh: Mesh): boolean;
  hit?(hit: Intersection): boolean;
}

/** A scene's meshes as of the last `refresh`, and the hits on them that are really drawn. */
export class SceneColliders {
  readonly #source: ColliderSource;
  readonly #slicer: Slicer;
  readonly #changes = new ChangeDetector();
  readonly #byMesh = new WeakMap<Mesh, MeshCollider>();
  readonly #raycaster = new Raycaster();
  #colliders: MeshCollider[] = [];
  #gizmos: Gizmo[] = [];

  constructor(source: ColliderSource) {
    this.#source = source;
    this.#slicer = new Slicer(() => source.onSliced());
  }

  /** Whether the scene shows a `TransformControls`. */
  get hasGizmo(): boolean {
    return this.#gizmos.length > 0;
  }

  /** Visits each visible object, and says whether a ray could now fare differently. */
  refresh(camera: Camera): boolean {
    const { scene, renderer } = this.#source;
    const changes = this.#changes;
    const before = this.#colliders;
    const colliders: MeshCollider[] = [];
    const gizmos: Gizmo[] = [];
    let meshChanged = false;
    watchClipping(changes, renderer);
    changes.add(renderer.localClippingEnabled);
    scene.traverseVisible((object) => {
      const mesh = object as Mesh;
      if (!mesh.isMesh) {
        if (isClippingGroup(object)) watchClipping(changes, object);
        if (isGizmo(object)) gizmos.push(object);
        return;
      }
      if (!mesh.layers.test(camera.layers) || !this.#source.accepts(mesh)) return;
      const inSamePlace = before[colliders.length];
      const collider = inSamePlace?.mesh === mesh ? inSamePlace : this.#colliderOf(mesh);
      colliders.push(collider);
      changes.add(mesh);
      if (collider.refresh()) meshChanged = true;
    });
    this.#colliders = colliders;
    this.#gizmos = gizmos;
    this.#raycaster.camera = camera;
    return changes.finish() || meshChanged;
  }

  /** Whether the point that was hit is drawn. If that cannot be told, it is, and hides nothing. */
  isDrawnAt(hit: Intersection, opaqueOnly = false): boolean {
    const material = materialAt(hit);
    if (!material?.visible || (opaqueOnly && !isOpaque(material))) return false;
    if (isClipped(hit, material, this.#source.renderer)) return false;
    const alpha = testAlpha(hit, material);
    return opaqueOnly ? alpha === 'kept' : alpha !== 'cut';
  }

  /** The nearest hit that the query asks for. */
  find(query: HitQuery): Intersection | undefined {
    return this.#findAmong(this.#colliders, query);
  }

  /** Of the hits with no depth test, the one that is drawn over the others, even beyond `far`. */
  findLastDrawn(query: HitQuery): Intersection | undefined {
    const camera = this.#raycaster.camera!;
    const { far = Infinity } = camera as { far?: number };
    let last: Intersection | undefined;
    const note = (hit: Intersection): false => {
      const depth = -hit.point.clone().applyMatrix4(camera.matrixWorldInverse).z;
      const drawn = depth <= far && skipsDepthTest(hit) && this.isDrawnAt(hit);
      if (drawn && query.hit?.(hit) !== false && (!last || isDrawnOver(hit, last))) last = hit;
      // Refused, so that farther hits are offered too.
      return false;
    };
    const untested = this.#colliders.filter((collider) => collider.skipsDepthTest);
    this.#findAmong(untested, { ...query, far: Infinity, hit: note });
    return last;
  }

  /** The nearest part of a `TransformControls` that a press would drag. */
  findHandle(ray: Ray): Intersection | undefined {
    const hit = findHandle(this.#gizmos, ray);
    return hit && this.#source.accepts(hit.object as Mesh) ? hit : undefined;
  }

  dispose(): void {
    this.#slicer.dispose();
    this.#colliders = [];
    this.#gizmos = [];
  }

  #findAmong(colliders: MeshCollider[], query: HitQuery): Intersection | undefined {
    const raycaster = this.#raycaster;
    raycaster.ray.copy(query.ray);
    raycaster.far = query.far;
    let nearest: Intersection | undefined;
    const cast: Cast = {
      raycaster,
      exact: !query.quick,
      offer: (hit) => {
        if (hit.distance >= raycaster.far || query.hit?.(hit) === false) return;
        if (!this.isDrawnAt(hit, query.opaqueOnly)) return;
        nearest = hit;
        raycaster.far = hit.distance;
      },
    };
    for (const { collider, distance } of this.#candidates(colliders, query, cast)) {
      if (distance >= raycaster.far || (nearest && query.quick)) break;
      collider.cast(cast);
    }
    return nearest;
  }

  /** The meshes that the ray comes near, in the order in which it does. */
  #candidates(
    colliders: MeshCollider[],
    query: HitQuery,
    cast: Cast,
  ): { collider: MeshCollider; distance: number }[] {
    const candidates = [];
    for (const collider of colliders) {
      if (query.opaqueOnly && !collider.opaque) continue;
      if (query.mesh?.(collider.mesh) === false) continue;
      const distance = collider.leastDistance(cast);
      if (distance < query.far) candidates.push({ collider, distance });
    }
    return candidates.sort((a, b) => a.distance - b.distance);
  }

  #colliderOf(mesh: Mesh): MeshCollider {
    if (!this.#byMesh.has(mesh)) this.#byMesh.set(mesh, new MeshCollider(mesh, this.#slicer));
    return this.#byMesh.get(mesh)!;
  }
}
