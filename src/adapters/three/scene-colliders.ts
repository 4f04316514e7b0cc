import { Raycaster } from 'three';
import type { Camera, Intersection, Mesh, Object3D, Ray } from 'three';
import { ChangeDetector } from './change-detector.js';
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

  constructor(source: ColliderSource) {
    this.#source = source;
    this.#slicer = new Slicer(() => source.onSliced());
  }

  /** Visits each visible object, and says whether a ray could now fare differently. */
  refresh(camera: Camera): boolean {
    const { scene, renderer } = this.#source;
    const changes = this.#changes;
    const before = this.#colliders;
    const colliders: MeshCollider[] = [];
    let meshChanged = false;
    watchClipping(changes, renderer);
    changes.add(renderer.localClippingEnabled);
    scene.traverseVisible((object) => {
      if (isClippingGroup(object)) watchClipping(changes, object);
      const mesh = object as Mesh;
      if (!mesh.isMesh || !mesh.layers.test(camera.layers) || !this.#source.accepts(mesh)) return;
      const inSamePlace = before[colliders.length];
      const collider = inSamePlace?.mesh === mesh ? inSamePlace : this.#colliderOf(mesh);
      colliders.push(collider);
      changes.add(mesh);
      if (collider.refresh()) meshChanged = true;
    });
    this.#colliders = colliders;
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
    for (const { collider, distance } of this.#candidates(query, cast)) {
      if (distance >= raycaster.far || (nearest && query.quick)) break;
      collider.cast(cast);
    }
    return nearest;
  }

  dispose(): void {
    this.#slicer.dispose();
    this.#colliders = [];
  }

  /** The meshes that the ray comes near, in the order in which it does. */
  #candidates(query: HitQuery, cast: Cast): { collider: MeshCollider; distance: number }[] {
    const candidates = [];
    for (const collider of this.#colliders) {
      if (query.mesh?.(collider.mesh) === false) continue;
      const distance = collider.leastDistance(cast);
      if (distance >= query.far) continue;
      const counts = !query.opaqueOnly || [collider.mesh.material].flat().some(isOpaque);
      if (counts) candidates.push({ collider, distance });
    }
    return candidates.sort((a, b) => a.distance - b.distance);
  }

  #colliderOf(mesh: Mesh): MeshCollider {
    if (!this.#byMesh.has(mesh)) this.#byMesh.set(mesh, new MeshCollider(mesh, this.#slicer));
    return this.#byMesh.get(mesh)!;
  }
}
