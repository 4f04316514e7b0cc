// React Three Fiber goes on hearing native events and calling its meshes' handlers itself. This
// file makes it agree with the world on what is under the pointer, and on who gets a Down.
import type { ComputeFunction, FilterFunction, Instance, RootStore } from '@react-three/fiber';
import { Ray, Vector2, Vector3 } from 'three';
import type { Intersection, Mesh, Object3D, Raycaster } from 'three';
import type { RgWorld } from '../../entries/world.js';
import { materialAt } from '../three/materials.js';
import type { SceneColliders } from '../three/scene-colliders.js';
import { ancestorsOf, isDrawn, isIn } from '../three/scene-graph.js';

/** A mesh that lies on a wall or a panel is not behind it. As a fraction of the distance. */
const FLUSH = 1e-3;

const instanceOf = (object: Object3D): Instance | undefined =>
  (object as { __r3f?: Instance }).__r3f;

/** Events bubble, so the handlers of a mesh's ancestors are its own. */
const someInstance = (object: Object3D, test: (instance?: Instance) => unknown): boolean =>
  [object, ...ancestorsOf(object)].some((each) => test(instanceOf(each)));

const hasHandlers = (object: Object3D): boolean =>
  someInstance(object, (instance) => instance?.eventCount);

const hearsDown = (object: Object3D): boolean =>
  someInstance(object, (instance) => instance?.handlers.onPointerDown);

function isAimed(world: RgWorld, event: Event): boolean {
  const { pointerType } = event as PointerEvent;
  if (pointerType === 'touch' || pointerType === 'pen') return false;
  const locked = (world.getRootNode() as Document).pointerLockElement;
  return world.pointer === 'crosshair' || world.contains(locked);
}

/** three.js misses a skinned mesh that has left the bounding sphere of its first pose. */
function withPosedHit(
  hits: Intersection[],
  { ray, far }: Raycaster,
  colliders: SceneColliders,
): Intersection[] {
  const missed = (mesh: Mesh): boolean =>
    'isSkinnedMesh' in mesh && hasHandlers(mesh) && !hits.some(({ object }) => object === mesh);
  const posed = colliders.find({ ray, far, mesh: missed });
  if (!posed) return hits;
  const farther = hits.findIndex(({ distance }) => distance > posed.distance);
  return hits.toSpliced(farther < 0 ? hits.length : farther, 0, posed);
}

/** The hits of React Three Fiber's own ray that the player can see and reach, nearest first. */
function reachableHits(
  world: RgWorld,
  store: RootStore,
  colliders: SceneColliders,
  found: Intersection[],
): Intersection[] {
  const { scene, camera, pointer, raycaster } = store.getState();
  const hits = withPosedHit(found, raycaster, colliders);
  if (!hits.length) return hits;

  const { x, y, width, height } = world.getBoundingClientRect();
  if (!width || !height) return [];
  const point = [x + (width * (1 + pointer.x)) / 2, y + (height * (1 - pointer.y)) / 2] as const;
  const { origin, direction } = world.ray(...point);
  const ray = new Ray(new Vector3(...origin), new Vector3(...direction));
  const distanceOf = (hit: Intersection): number => hit.point.distanceTo(ray.origin) * (1 - FLUSH);
  const limit = Math.min(world.maxDistance, world.panelAt(...point)?.distance ?? Infinity);
  const far = Math.max(...hits.map(distanceOf));
  const wall = colliders.find({ ray, far, opaqueOnly: true, mesh: (mesh) => !hasHandlers(mesh) });

  return hits.filter((hit) => {
    // A portal has a scene and a camera of its own.
    if (!isIn(hit.object, scene)) return true;
    if (distanceOf(hit) > limit) return false;
    const material = materialAt(hit);
    // An invisible mesh with handlers is a hit area, which is often put within or behind things.
    if (material?.visible === false || !isDrawn(hit.object, camera)) return true;
    if (wall && distanceOf(hit) > wall.distance && material?.depthTest !== false) return false;
    // One of drei's instances has no material of its own.
    return !material || colliders.isDrawnAt(hit);
  });
}

/** Whether the nearest thing with handlers at a point of the view has one for `onPointerDown`. */
function wantsDown(store: RootStore, ndc: Vector2): boolean {
  const state = store.getState();
  const { internal, events, raycaster, scene } = state;
  const objects = internal.interaction.filter((object) => isIn(object, scene));
  if (!events.enabled || !objects.some(hearsDown)) return false;
  raycaster.setFromCamera(state.pointer.copy(ndc), state.camera);
  const hits = raycaster.intersectObjects(objects);
  const [nearest] = events.filter?.(hits, state) ?? hits;
  return !!nearest && hearsDown(nearest.object);
}

/** Returns what undoes it. */
export function routeMeshHandlers(
  world: RgWorld,
  store: RootStore,
  colliders: SceneColliders,
): () => void {
  const { events: before, setEvents } = store.getState();
  let active = true;

  const filter: FilterFunction = (found, state) => {
    const hits = active ? reachableHits(world, store, colliders, found) : found;
    return before.filter?.(hits, state) ?? hits;
  };
  const compute: ComputeFunction = (event, state, previous) => {
    before.compute?.(event, state, previous);
    if (!active || !isAimed(world, event)) return;
    state.raycaster.setFromCamera(state.pointer.set(0, 0), state.camera);
  };
  setEvents({ filter, compute });

  const release = world.reserve(({ clientX, clientY }) => {
    const { x, y, width, height } = world.getBoundingClientRect();
    const ndc = new Vector2((2 * (clientX - x)) / width - 1, 1 - (2 * (clientY - y)) / height);
    return wantsDown(store, ndc);
  });

  return () => {
    // Somebody who has wrapped or saved our functions since may go on calling them.
    active = false;
    release();
    const { events } = store.getState();
    if (events.filter === filter) setEvents({ filter: before.filter });
    if (events.compute === compute) setEvents({ compute: before.compute });
  };
}
