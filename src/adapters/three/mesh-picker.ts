import { Matrix3, Matrix4, Ray, Vector3 } from 'three';
import type { InstancedMesh, Intersection, Mesh, Object3D } from 'three';
import type { Picker, PickResult } from '../../entries/world.js';
import { isBackground, isDrawnOver, isOnTop } from './draw-order.js';
import { hasUnknownShape, materialAt } from './materials.js';
import type { HitQuery, SceneColliders } from './scene-colliders.js';
import { parentsOf } from './scene-graph.js';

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

/** The nearest hit, but a sky or a floor only if nothing is drawn over it. */
function findNearest(colliders: SceneColliders, query: HitQuery): Intersection | undefined {
  const first = colliders.find(query);
  if (!first || !isBackground(first)) return first;
  const hit = (each: Intersection): boolean => !isBackground(each) && query.hit!(each);
  return colliders.find({ ...query, hit }) ?? first;
}

/** The hit that the player sees, and whether it is seen over nearer things. */
function findSeen(
  colliders: SceneColliders,
  query: HitQuery,
): { hit: Intersection; onTop: boolean } | undefined {
  const nearest = findNearest(colliders, query);
  const last = colliders.findLastDrawn(query);
  if (last && (nearest ? isDrawnOver(last, nearest) : isOnTop(last))) {
    return { hit: last, onTop: isOnTop(last) || last.distance > nearest!.distance };
  }
  return nearest && { hit: nearest, onTop: isOnTop(nearest) };
}

export interface MeshPickerOptions {
  /** Whether a mesh still is a collider. */
  isCollider(mesh: Mesh): boolean;
  /** Whether a mesh has handlers that the world does not know of. */
  hasHandlers?: (mesh: Object3D) => boolean;
}

/** A world's picker for a scene's meshes. */
export function meshPicker(colliders: SceneColliders, options: MeshPickerOptions): Picker {
  const describe = (hit: Intersection, ray: Ray): PickResult => ({
    key: hit.object,
    distance: hit.distance,
    instanceId: instanceOf(hit),
    normal: worldNormal(hit, ray.direction),
    groups: parentsOf(hit.object),
    background: isBackground(hit),
    exists: () => options.isCollider(hit.object as Mesh) && !!materialAt(hit)?.visible,
  });

  return ({ origin, direction }, { far, opaqueOnly, hasListeners }) => {
    const ray = new Ray(new Vector3(...origin), new Vector3(...direction));
    if (opaqueOnly) {
      const wall = colliders.find({ ray, far, opaqueOnly, quick: true });
      return wall && { key: wall.object, distance: wall.distance };
    }
    const isHeard = (object: Object3D): boolean =>
      !!options.hasHandlers?.(object) || [object, ...parentsOf(object)].some(hasListeners);
    const counts = (hit: Intersection): boolean =>
      !hasUnknownShape(materialAt(hit)) || isHeard(hit.object);
    const seen = findSeen(colliders, { ray, far, hit: counts });
    const handle = colliders.findHandle(ray);
    if (!handle) return seen && { ...describe(seen.hit, ray), onTop: seen.onTop };
    // No listener takes a press from the gizmo. Where it is not drawn, it blocks no panel.
    const { object: key, distance } = handle;
    return { key, distance, onTop: true, background: !seen?.onTop };
  };
}
