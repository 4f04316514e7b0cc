// Bounds for skinned and morphed triangles, at a cost for each bone and not for each vertex.
import { Box3, Matrix4, Vector3, Vector4 } from 'three';
import type { BufferAttribute, BufferGeometry, Mesh, SkinnedMesh } from 'three';

/** What moves a mesh's vertices within its own space. */
export interface Pose {
  /** Empty unless it is skinned. */
  bones: readonly Matrix4[];
  morphWeights: readonly number[];
}

const BONES_PER_VERTEX = 4;

export const isSkinned = (mesh: Mesh): mesh is SkinnedMesh =>
  !!(mesh as Partial<SkinnedMesh>).skeleton && 'skinIndex' in mesh.geometry.attributes;

export const canPose = (mesh: Mesh): boolean =>
  isSkinned(mesh) || !!(mesh.morphTargetInfluences && mesh.geometry.morphAttributes.position);

function boneMatrices({ skeleton, bindMatrix, bindMatrixInverse }: SkinnedMesh): Matrix4[] {
  return skeleton.bones.map((bone, index) =>
    new Matrix4()
      .multiplyMatrices(bindMatrixInverse, bone.matrixWorld)
      .multiply(skeleton.boneInverses[index]!)
      .multiply(bindMatrix),
  );
}

export const poseOf = (mesh: Mesh): Pose => ({
  bones: isSkinned(mesh) ? boneMatrices(mesh) : [],
  morphWeights: mesh.morphTargetInfluences ?? [],
});

function boxAt(boxes: Map<number, Box3>, key: number): Box3 {
  if (!boxes.has(key)) boxes.set(key, new Box3());
  return boxes.get(key)!;
}

const position = new Vector3();
const shift = new Vector3();
const boneIndices = new Vector4();
const boneWeights = new Vector4();
const morphReach = new Box3();
const moved = new Box3();

/** The room that some vertices take, from which follows a box that holds them in any pose. */
export class Extent {
  /** Around all of them, at rest. */
  readonly rest = new Box3();
  /** Around those that each bone moves, at rest. */
  readonly #byBone = new Map<number, Box3>();
  /** Around the shifts that each morph target gives them. */
  readonly #byMorph = new Map<number, Box3>();

  addVertex(geometry: BufferGeometry, vertex: number): void {
    const { attributes, morphAttributes, morphTargetsRelative } = geometry;
    const { skinIndex, skinWeight } = attributes;
    this.rest.expandByPoint(position.fromBufferAttribute(attributes.position!, vertex));
    if (skinIndex && skinWeight) {
      // Through vectors, since in r160 an interleaved attribute has no `getComponent`.
      boneIndices.fromBufferAttribute(skinIndex as BufferAttribute, vertex);
      boneWeights.fromBufferAttribute(skinWeight as BufferAttribute, vertex);
      for (let slot = 0; slot < BONES_PER_VERTEX; slot++) {
        if (!boneWeights.getComponent(slot)) continue;
        boxAt(this.#byBone, boneIndices.getComponent(slot)).expandByPoint(position);
      }
    }
    morphAttributes.position?.forEach((target, index) => {
      shift.fromBufferAttribute(target, vertex);
      if (!morphTargetsRelative) shift.sub(position);
      boxAt(this.#byMorph, index).expandByPoint(shift);
    });
  }

  add(other: Extent): void {
    this.rest.union(other.rest);
    for (const [bone, box] of other.#byBone) boxAt(this.#byBone, bone).union(box);
    for (const [index, box] of other.#byMorph) boxAt(this.#byMorph, index).union(box);
  }

  /** A skinned vertex is a weighted mean of where its bones put it, so it is among their boxes. */
  boxIn({ bones, morphWeights }: Pose, target: Box3): Box3 {
    morphReach.min.setScalar(0);
    morphReach.max.setScalar(0);
    for (const [index, { min, max }] of this.#byMorph) {
      const weight = morphWeights[index] ?? 0;
      morphReach.min.addScaledVector(weight < 0 ? max : min, weight);
      morphReach.max.addScaledVector(weight < 0 ? min : max, weight);
    }
    if (!bones.length) return target.copy(morphed(this.rest));
    target.makeEmpty();
    for (const [index, box] of this.#byBone) {
      const bone = bones[index];
      if (bone) target.union(morphed(box).applyMatrix4(bone));
    }
    return target;
  }
}

function morphed({ min, max }: Box3): Box3 {
  moved.min.addVectors(min, morphReach.min);
  moved.max.addVectors(max, morphReach.max);
  return moved;
}
