import { InstancedMesh, Matrix4, Mesh, Ray, SkinnedMesh, Sphere, Vector3 } from 'three';
import type { BatchedMesh, Box3, Intersection, Raycaster, Texture } from 'three';
import { ChangeDetector } from './change-detector.js';
import { watchMaterial } from './materials.js';
import { isSkinned, poseOf } from './pose.js';
import type { Pose } from './pose.js';
import { meetsBox, watchGeometry } from './sliced-geometry.js';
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

/** A `BatchedMesh` has no public way to tell that its instances have changed. */
interface Batch {
  _matricesTexture?: Texture;
  _instanceInfo?: { visible: boolean; active: boolean }[];
}

const isInstanced = (mesh: Mesh): mesh is InstancedMesh => 'isInstancedMesh' in mesh;

/** drei's `<Instances>` turns its raycast off, since React Three Fiber asks each `<Instance>`. */
const isDreiInstances = (mesh: Mesh): boolean => isInstanced(mesh) && 'instances' in mesh.userData;

/** Text, fat lines, batches and the like are not drawn as their geometry says, and know better. */
const hasOwnRaycast = (mesh: Mesh): boolean =>
  !isDreiInstances(mesh) &&
  ![Mesh, SkinnedMesh, InstancedMesh].some(({ prototype }) => prototype.raycast === mesh.raycast);

const isBatched = (mesh: Mesh): mesh is BatchedMesh & Batch => 'isBatchedMesh' in mesh;

const EVERYWHERE = new Sphere(new Vector3(), Infinity);

function ownHits(mesh: Mesh, raycaster: Raycaster): Intersection[] {
  const hits: Intersection[] = [];
  if (!isBatched(mesh)) {
    mesh.raycast(raycaster, hits);
    return hits;
  }
  // A batch's sphere is worked out once, and misses an instance that has left it since.
  const { boundingSphere } = mesh;
  mesh.boundingSphere = EVERYWHERE;
  mesh.raycast(raycaster, hits);
  mesh.boundingSphere = boundingSphere;
  return hits;
}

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
  readonly #slicer: Slicer;
  readonly #changes = new ChangeDetector();
  #bounds: Bounds | undefined;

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
    if (!Array.isArray(material)) watchMaterial(changes, material);
    else for (const each of material) watchMaterial(changes, each);
    if (mesh.morphTargetInfluences) changes.addAll(mesh.morphTargetInfluences);
    if (isSkinned(mesh)) {
      for (const bone of mesh.skeleton.bones) changes.addAll(bone.matrixWorld.elements);
    }
    if (isInstanced(mesh)) changes.addAll([mesh.count, mesh.instanceMatrix.version]);
    if (isBatched(mesh)) {
      const { _matricesTexture, _instanceInfo } = mesh;
      changes.add(_matricesTexture?.version);
      _instanceInfo?.forEach(({ visible, active }) => changes.add(visible && active));
    }
    const changed = changes.finish();
    if (changed) this.#bounds = undefined;
    return changed;
  }

  /** No hit is nearer than this. */
  leastDistance({ raycaster, exact }: Cast): number {
    if (!this.#bounds && hasOwnRaycast(this.mesh)) return 0;
    this.#bounds ??= this.#measure(exact);
    return this.#bounds ? distanceToSphere(raycaster.ray, this.#bounds.sphere) : Infinity;
  }

  /** Offers its hits. Call it after `leastDistance`. */
  cast(cast: Cast): void {
    const { mesh } = this;
    const bounds = this.#bounds;
    if (!bounds || hasOwnRaycast(mesh)) {
      for (const hit of ownHits(mesh, cast.raycaster)) cast.offer(hit);
    } else if (!isInstanced(mesh)) {
      this.#castAt(mesh.matrixWorld, bounds, cast);
    } else {
      this.#castAtInstances(mesh, bounds, cast);
    }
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
