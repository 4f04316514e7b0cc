// A press beside the thin arrow of three's `TransformControls` would go to the mesh behind it,
// though the arrow lights up. The controls pick with larger shapes, which are hidden and so are no
// colliders. We ask those shapes as the controls do.
import { Raycaster } from 'three';
import type { Intersection, Object3D, Ray } from 'three';

export interface Gizmo extends Object3D {
  enabled: boolean;
  mode: string;
  picker: Record<string, Object3D>;
}

export const isGizmo = (object: Object3D): object is Gizmo => 'isTransformControlsGizmo' in object;

const raycaster = new Raycaster();
raycaster.layers.enableAll();

/** The nearest handle along a ray. */
export function findHandle(gizmos: readonly Gizmo[], ray: Ray): Intersection | undefined {
  const handles = gizmos.flatMap(({ enabled, mode, picker }) =>
    enabled ? picker[mode]!.children.filter(({ visible }) => visible) : [],
  );
  raycaster.ray.copy(ray);
  return raycaster.intersectObjects(handles, false)[0];
}
