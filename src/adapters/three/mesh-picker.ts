import { Matrix3, Matrix4, Raycaster } from 'three';
import type {
  Camera,
  InstancedMesh,
  Intersection,
  Material,
  Mesh,
  Object3D,
  Sphere,
  Vector3,
} from 'three';
import type { Picker } from '../../world/picking/colliders.js';
import { ancestorsOf, isDrawn, isIn } from './scene-graph.js';

function materialAt({ object, face }: Intersection): Material | undefined {
  const { material } = object as Mesh;
  return Array.isArray(material) ? material[face?.materialIndex ?? 0] : material;
}

const isSeeThrough = (
  material: Material & { transmission?: number; wireframe?: boolean },
): boolean =>
  material.transparent ||
  material.alphaTest > 0 ||
  material.alphaHash ||
  !material.colorWrite ||
  !!material.transmission ||
  !!material.wireframe;

/** The normal of the side that was hit, which inside a room is the face's back. */
function worldNormal(hit: Intersection, direction: Vector3): Vector3 | undefined {
  const { object, face, instanceId = hit.batchId } = hit;
  const model = new Matrix4();
  if (instanceId !== undefined) (object as InstancedMesh).getMatrixAt(instanceId, model);
  model.premultiply(object.matrixWorld);
  const normal = face?.normal.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(model));
  return normal && normal.dot(direction) > 0 ? normal.negate() : normal;
}

const spheres = new WeakMap<InstancedMesh, [version: string, sphere: Sphere | null]>();

/**
 * three.js works out the sphere around a mesh's instances once, and then misses any that leave it.
 * We keep our own, so that the one which the renderer culls by stays the game's.
 */
function raycastInstances(mesh: InstancedMesh, raycaster: Raycaster, hits: Intersection[]): void {
  const version = `${mesh.instanceMatrix.version} ${mesh.count} ${mesh.geometry.id}`;
  const [known, sphere = null] = spheres.get(mesh) ?? [];
  const theirs = mesh.boundingSphere;
  mesh.boundingSphere = known === version ? sphere : null;
  mesh.raycast(raycaster, hits);
  spheres.set(mesh, [version, mesh.boundingSphere]);
  mesh.boundingSphere = theirs;
}

/** Picks the nearest visible mesh of a scene that passes `accepts`. */
export function meshPicker(
  scene: Object3D,
  camera: Camera,
  accepts: (mesh: Mesh) => boolean,
): Picker {
  const raycaster = new Raycaster();
  raycaster.camera = camera;
  return ({ origin, direction }, { far, opaqueOnly }) => {
    raycaster.ray.origin.fromArray(origin);
    raycaster.ray.direction.fromArray(direction);
    raycaster.far = far;
    const hits: Intersection[] = [];
    // The raycaster's own traversal would go into hidden objects, and hit lines and points.
    scene.traverseVisible((object) => {
      const mesh = object as Mesh;
      if (!mesh.isMesh || !mesh.layers.test(camera.layers) || !accepts(mesh)) return;
      if ('isInstancedMesh' in mesh) raycastInstances(mesh as InstancedMesh, raycaster, hits);
      else mesh.raycast(raycaster, hits);
    });
    const nearest = hits
      .sort((a, b) => a.distance - b.distance)
      .find((hit) => {
        const material = materialAt(hit);
        return material?.visible && !(opaqueOnly && isSeeThrough(material));
      });
    if (!nearest) return null;
    const { object, distance, instanceId = nearest.batchId } = nearest;
    return {
      key: object,
      distance,
      instanceId,
      normal: worldNormal(nearest, raycaster.ray.direction),
      groups: ancestorsOf(object),
      exists: () =>
        isIn(object, scene) &&
        isDrawn(object, camera) &&
        !!materialAt(nearest)?.visible &&
        accepts(object as Mesh),
    };
  };
}
