// What React Three Fiber knows of a three.js object.
import type { Instance, RootState, RootStore } from '@react-three/fiber';
import type { Object3D } from 'three';
import { parentsOf } from '../three/scene-graph.js';

const instanceOf = (object: Object3D): Instance | undefined =>
  (object as { __r3f?: Instance }).__r3f;

/** Events bubble, so the handlers of a mesh's ancestors are its own. */
const findOwner = (
  object: Object3D,
  test: (instance?: Instance) => unknown,
): Object3D | undefined => [object, ...parentsOf(object)].find((each) => test(instanceOf(each)));

/** The innermost of an object and its ancestors that has a handler. */
export const handlerOwnerOf = (object: Object3D): Object3D | undefined =>
  findOwner(object, (instance) => instance?.eventCount);

export const hasHandlers = (object: Object3D): boolean => !!handlerOwnerOf(object);

export const hearsDown = (object: Object3D): boolean =>
  !!findOwner(object, (instance) => instance?.handlers.onPointerDown);

/** The store of the `<Canvas>` or the portal that an object, or the model around it, is in. */
export const storeOf = (object: Object3D): RootStore | undefined =>
  instanceOf(object)?.root ?? (object.parent ? storeOf(object.parent) : undefined);

/** The stores of all that has a handler. */
export const storesWithHandlers = ({ internal }: RootState): Set<RootStore> =>
  new Set(internal.interaction.flatMap((object) => storeOf(object) ?? []));
