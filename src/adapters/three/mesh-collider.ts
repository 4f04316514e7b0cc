import { Matrix4, Ray, Sphere, Vector3 } from 'three';
import type { Box3, InstancedMesh, Intersection, Material, Mesh, Raycaster } from 'three';
import { ChangeDetector } from './change-detector.js';
import { isOpaque, watchMaterial } from './materials.js';
import { hasOwnRaycast, ownHits, watchOwnShape } from './own-raycast.js';
import { isSkinned, poseOf } from './pose.js';
import type { Pose } from './pose.js';
import { meetsBox, watchAttribute, watchGeometry } from './sliced-geometry.js';
import type { SlicedGeometry } from './sliced-geometry.js';
import type { Slicer } from './slicer.js';
import { hitTriangle } from './triangles.js';

/** One ray's way through a scene. */
export interface Cast {
  /** Its `far` shrinks as hits are found. */
  raycaster: Raycaster;
  /** If false, geometry that would stall a frame is passed over until it has been sliced. */
  exact: boolean;
  offer(hit: Intersection): void;
}

/** Where a mesh is, until it next changes. */
interface Bounds {
  slices: SlicedGeometry;
  pose: Pose;
  /** Around the posed geometry, in its own space. */
  box: Box3;
  /** The centre and radius of each instance, in the world. */
  instanceSpheres: Float64Array;
  /** Around the mesh and all its instances, in the world. */
  sphere: Sphere;
}

const isInstanced = (mesh: Mesh): mesh is InstancedMesh => 'isInstancedMesh' in mesh;

const toWorld = new Matrix4();
const toLocal = new Matrix4();
const localRay = new Ray();
const sphere = new Sphere();
const point = new Vector3();

function instanceToWorld(mesh: InstancedMesh, index: number): Matrix4 {
  mesh.getMatrixAt(index, toWorld);
  return toWorld.premultiply(mesh.matrixWorld);
}

/** How far a ray goes before it can be in a sphere: `Infinity` if it misses. */
function distanceToSphere({ origin, direction }: Ray, { center, radius }: Sphere): number {
  point.subVectors(center, origin);
  const along = point.dot(direction);
  const misses = along < -radius || point.lengthSq() - along * along > radius * radius;
  return misses ? Infinity : Math.max(along - radius, 0);
}

/** Casts rays at one mesh as it is drawn, and knows when that has changed. */
export class MeshCollider {
  readonly mesh: Mesh;
  /**
   * Whether it had an opaque material at the last refresh. A ray may be cast during a pass that has
   * swapped its material for another.
   */
  opaque = false;
  /** Whether it had a material with no depth test then. */
  skipsDepthTest = false;
  readonly #slicer: Slicer;
  readonly #changes = new ChangeDetector();
  #bounds: Bounds | undefined;
  #ownRaycast = false;

  constructor(mesh: Mesh, slicer: Slicer) {
    this.mesh = mesh;
    this.#slicer = slicer;
  }

  /** Looks at the mesh again, and says whether a ray could now fare differently. */
  refresh(): boolean {
    const { mesh } = this;
    const { geometry, material } = mesh;
    const changes = this.#changes;
    changes.addAll(mesh.matrixWorld.elements);
    watchGeometry(changes, geometry);
    changes.add(geometry.drawRange.start);
    changes.add(geometry.drawRange.count);
    this.opaque = false;
    this.skipsDepthTest = false;
    if (Array.isArray(material)) {
      for (const each of material) this.#noteMaterial(each);
      for (const group of geometry.groups) changes.addAll(Object.values(group));
    } else {
      this.#noteMaterial(material);
    }
    if (mesh.morphTargetInfluences) changes.addAll(mesh.morphTargetInfluences);
    if (isSkinned(mesh)) {
      for (const bone of mesh.skeleton.bones) changes.addAll(bone.matrixWorld.elements);
    }
    if (isInstanced(mesh)) {
      changes.add(mesh.count);
      watchAttribute(changes, mesh.instanceMatrix);
    }
    this.#ownRaycast = hasOwnRaycast(mesh);
    if (this.#ownRaycast) watchOwnShape(changes, mesh);
    const changed = changes.finish();
    if (changed) this.#bounds = undefined;
    return changed;
  }

  /** No hit is nearer than this. */
  leastDistance({ raycaster, exact }: Cast): number {
    if (this.#ownRaycast) return 0;
    this.#bounds ??= this.#measure(exact);
    return this.#bounds ? distanceToSphere(raycaster.ray, this.#bounds.sphere) : Infinity;
  }

  /** Offers its hits. Call it after `leastDistance`. */
  cast(cast: Cast): void {
    const { mesh } = this;
    const bounds = this.#bounds;
    if (!bounds) {
      for (const hit of ownHits(mesh, cast.raycaster)) cast.offer(hit);
    } else if (!isInstanced(mesh)) {
      this.#castAt(mesh.matrixWorld, bounds, cast);
    } else {
      this.#castAtInstances(mesh, bounds, cast);
    }
  }

  #noteMaterial(material: Material | undefined): void {
    const opaque = !!material && isOpaque(material);
    this.opaque ||= opaque;
    this.#changes.add(opaque);
    if (!material) return;
    // Only for what is not opaque does the order of drawing decide what is hit.
    if (!opaque)
      this.#changes.addAll([material.depthTest, material.transparent, this.mesh.renderOrder]);
    this.skipsDepthTest ||= !material.depthTest;
    watchMaterial(this.#changes, material);
  }

  /** three.js's own spheres are worked out once, and miss whatever has left them since. */
  #measure(exact: boolean): Bounds | undefined {
    const { mesh } = this;
    const slices = this.#slicer.slicesOf(mesh);
    const pose = poseOf(mesh);
    const box = slices.bounds(pose, exact);
    if (!box) {
      this.#slicer.request(slices);
      return undefined;
    }
    const local = box.getBoundingSphere(new Sphere());
    const whole = isInstanced(mesh) ? new Sphere() : local.applyMatrix4(mesh.matrixWorld);
    const instanceSpheres = new Float64Array(isInstanced(mesh) ? 4 * mesh.count : 0);
    for (let index = 0; isInstanced(mesh) && index < mesh.count; index++) {
      whole.union(sphere.copy(local).applyMatrix4(instanceToWorld(mesh, index)));
      sphere.center.toArray(instanceSpheres, 4 * index);
      instanceSpheres[4 * index + 3] = sphere.radius;
    }
    return { slices, pose, box, instanceSpheres, sphere: whole };
  }

  #castAtInstances(mesh: InstancedMesh, bounds: Bounds, cast: Cast): void {
    const { instanceSpheres } = bounds;
    for (let index = 0; 4 * index < instanceSpheres.length; index++) {
      sphere.center.fromArray(instanceSpheres, 4 * index);
      sphere.radius = instanceSpheres[4 * index + 3]!;
      if (distanceToSphere(cast.raycaster.ray, sphere) >= cast.raycaster.far) continue;
      this.#castAt(instanceToWorld(mesh, index), bounds, cast, index);
    }
  }

  #castAt(matrix: Matrix4, { slices, pose, box }: Bounds, cast: Cast, instanceId?: number): void {
    const { mesh } = this;
    const { ray, far } = cast.raycaster;
    // Games hide an instance by scaling it to nothing.
    if (!matrix.determinant()) return;
    localRay.copy(ray).applyMatrix4(toLocal.copy(matrix).invert());
    const localUnit = ray.at(1, point).applyMatrix4(toLocal).distanceTo(localRay.origin);
    const reach = { ray: localRay, far: far * localUnit };
    if (!meetsBox(reach, box)) return;
    this.#slicer.request(slices);
    slices.search({
      ...reach,
      pose,
      exact: cast.exact,
      tryTriangle(triangle) {
        const hit = hitTriangle(mesh, triangle, localRay);
        if (!hit) return;
        const distance = hit.point.applyMatrix4(matrix).distanceTo(ray.origin);
        cast.offer({ ...hit, object: mesh, distance, instanceId });
      },
    });
  }
}
