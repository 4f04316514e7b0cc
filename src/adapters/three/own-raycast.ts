// Text, fat lines, batches and the like are not drawn as their geometry says, and know better.
import { InstancedMesh, Mesh, SkinnedMesh, Sphere, Vector3 } from 'three';
import type { BatchedMesh, InstancedBufferGeometry, Intersection, Raycaster, Texture } from 'three';
import type { ChangeDetector } from './change-detector.js';
import { watchAttribute } from './sliced-geometry.js';

interface BatchInstance {
  visible: boolean;
  active: boolean;
  geometryIndex: number;
}

/** A `BatchedMesh` has no public way to tell that its instances have changed. */
interface Batch {
  _matricesTexture?: Texture | null;
  _instanceInfo?: BatchInstance[];
  /** Its name from r166 to r169. */
  _drawInfo?: BatchInstance[];
  /** Before r166, each geometry was one instance. */
  _visibility?: boolean[];
  _active?: boolean[];
}

const isBatched = (mesh: Mesh): mesh is BatchedMesh & Batch => 'isBatchedMesh' in mesh;

/** drei's `<Instances>` turns its raycast off, since React Three Fiber asks each `<Instance>`. */
const isDreiInstances = (mesh: Mesh): boolean =>
  'isInstancedMesh' in mesh && 'instances' in mesh.userData;

export const hasOwnRaycast = (mesh: Mesh): boolean =>
  mesh.raycast !== Mesh.prototype.raycast &&
  mesh.raycast !== SkinnedMesh.prototype.raycast &&
  mesh.raycast !== InstancedMesh.prototype.raycast &&
  !isDreiInstances(mesh);

const EVERYWHERE = new Sphere(new Vector3(), Infinity);

/** A batch's sphere is worked out once, and misses an instance that has left it since. */
function raycastBatch(batch: BatchedMesh, raycaster: Raycaster, hits: Intersection[]): void {
  const { boundingSphere } = batch;
  batch.boundingSphere = EVERYWHERE;
  try {
    batch.raycast(raycaster, hits);
  } finally {
    batch.boundingSphere = boundingSphere;
  }
}

const reported = new WeakSet<Mesh>();

/** A mesh whose `raycast` throws is missed, with one warning, and the others are still hit. */
export function ownHits(mesh: Mesh, raycaster: Raycaster): Intersection[] {
  const hits: Intersection[] = [];
  try {
    if (isBatched(mesh)) raycastBatch(mesh, raycaster, hits);
    // React Three Fiber's users turn it off with `raycast={null}`.
    else if (mesh.raycast) mesh.raycast(raycaster, hits);
  } catch (error) {
    const problem = `its raycast threw ${String(error)}`;
    if (!reported.has(mesh))
      console.warn(`<rg-world>: A mesh was ignored, because ${problem}.`, mesh);
    reported.add(mesh);
  }
  return hits;
}

function watchBatch(changes: ChangeDetector, batch: Batch): void {
  changes.add(batch._matricesTexture);
  changes.add(batch._matricesTexture?.version);
  changes.addAll(batch._visibility ?? []);
  changes.addAll(batch._active ?? []);
  for (const { visible, active, geometryIndex } of batch._instanceInfo ?? batch._drawInfo ?? []) {
    changes.add(visible && active && geometryIndex);
  }
}

/** Notes what such a raycast is likely to read: glyphs and line segments are in any attribute. */
export function watchOwnShape(changes: ChangeDetector, mesh: Mesh): void {
  const { attributes, instanceCount } = mesh.geometry as InstancedBufferGeometry;
  for (const name in attributes) watchAttribute(changes, attributes[name]);
  changes.add(instanceCount);
  changes.add((mesh.material as { linewidth?: number }).linewidth);
  if (isBatched(mesh)) watchBatch(changes, mesh);
}
