import { Matrix3, Matrix4, Ray, Vector3 } from 'three';
import type { InstancedMesh, Intersection, Mesh } from 'three';
import type { Picker } from '../../entries/world.js';
import { isBackground, materialAt } from './materials.js';
import type { SceneColliders } from './scene-colliders.js';
import { ancestorsOf } from './scene-graph.js';

const instanceOf = ({ instanceId, batchId }: Intersection): number | undefined =>
  instanceId ?? batchId;

/** The normal of the side that was hit, which inside a room is the face's back. */
function worldNormal(hit: Intersection, direction: Vector3): Vector3 | undefined {
  const { object, face } = hit;
  const instance = instanceOf(hit);
  const model = new Matrix4();
  if (instance !== undefined) (object as Partial<InstancedMesh>).getMatrixAt?.(instance, model);
  model.premultiply(object.matrixWorld);
  const normal = face?.normal.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(model));
  return normal && normal.dot(direction) > 0 ? normal.negate() : normal;
}

function isOnBackground(hit: Intersection): boolean {
  const material = materialAt(hit);
  return !!material && isBackground(material, hit.object);
}

/** A world's picker for a scene's meshes. `isCollider` says whether a mesh still is one. */
export function meshPicker(colliders: SceneColliders, isCollider: (mesh: Mesh) => boolean): Picker {
  return ({ origin, direction }, { far, opaqueOnly }) => {
    const ray = new Ray(new Vector3(...origin), new Vector3(...direction));
    const first = colliders.find({ ray, far, opaqueOnly, quick: opaqueOnly });
    if (!first) return null;
    const drawnOverIt =
      isOnBackground(first) && colliders.find({ ray, far, hit: (hit) => !isOnBackground(hit) });
    const hit = drawnOverIt || first;
    return {
      key: hit.object,
      distance: hit.distance,
      instanceId: instanceOf(hit),
      normal: worldNormal(hit, ray.direction),
      groups: ancestorsOf(hit.object),
      background: isOnBackground(hit),
      exists: () => isCollider(hit.object as Mesh) && !!materialAt(hit)?.visible,
    };
  };
}
