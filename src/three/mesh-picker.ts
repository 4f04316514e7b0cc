import { Matrix3, Matrix4, Raycaster } from 'three';
import type { Camera, InstancedMesh, Intersection, Material, Mesh, Object3D, Vector3 } from 'three';
import type { Picker } from '../scene/colliders.js';

/** An object's ancestors, innermost first. */
export const ancestorsOf = ({ parent }: Object3D): Object3D[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];

export const isDrawn = (object: Object3D): boolean =>
  object.visible && ancestorsOf(object).every(({ visible }) => visible);

function materialAt({ object, face }: Intersection): Material | undefined {
  const { material } = object as Mesh;
  return Array.isArray(material) ? material[face?.materialIndex ?? 0] : material;
}

const isSeeThrough = (
  material: Material & { transmission?: number; wireframe?: boolean },
): boolean =>
  material.transparent ||
  material.alphaTest > 0 ||
  !material.colorWrite ||
  !!material.transmission ||
  !!material.wireframe;

function worldNormal({ object, face, instanceId }: Intersection): Vector3 | undefined {
  const model = new Matrix4();
  if (instanceId !== undefined) (object as InstancedMesh).getMatrixAt(instanceId, model);
  model.premultiply(object.matrixWorld);
  return face?.normal.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(model));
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
      if (mesh.isMesh && mesh.layers.test(camera.layers) && accepts(mesh))
        mesh.raycast(raycaster, hits);
    });
    const nearest = hits
      .sort((a, b) => a.distance - b.distance)
      .find((hit) => {
        const material = materialAt(hit);
        return material?.visible && !(opaqueOnly && isSeeThrough(material));
      });
    if (!nearest) return null;
    const { object, distance, instanceId } = nearest;
    return {
      key: object,
      distance,
      instanceId,
      normal: worldNormal(nearest),
      groups: ancestorsOf(object),
      exists: () => isDrawn(object) && [object, ...ancestorsOf(object)].includes(scene),
    };
  };
}
