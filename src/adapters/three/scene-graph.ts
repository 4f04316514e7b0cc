import type { Camera, Object3D } from 'three';

/** An object's ancestors, innermost first. */
export const parentsOf = ({ parent }: Object3D): Object3D[] =>
  parent ? [parent, ...parentsOf(parent)] : [];

/** The outermost of an object and its ancestors. */
export const rootOf = (object: Object3D): Object3D => parentsOf(object).at(-1) ?? object;

export const isIn = (object: Object3D, ancestor: Object3D): boolean =>
  object === ancestor || parentsOf(object).includes(ancestor);

/** Visibility is inherited; layers are not. */
export const isDrawn = (object: Object3D, camera: Camera): boolean =>
  object.visible &&
  object.layers.test(camera.layers) &&
  parentsOf(object).every(({ visible }) => visible);
