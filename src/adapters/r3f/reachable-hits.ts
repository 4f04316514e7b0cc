// Which of React Three Fiber's hits the player can see and reach, and in what order.
import type { Intersection, Mesh, Object3D, Ray } from 'three';
import type { PanelAt, RgWorld } from '../../entries/world.js';
import { compareRenderOrder, isOnTop, skipsDepthTest } from '../three/draw-order.js';
import { materialAt } from '../three/materials.js';
import { isDrawn, isIn } from '../three/scene-graph.js';
import type { CanvasScenes, DrawnScene } from './canvas-scenes.js';
import { handlerOwnerOf, hasHandlers, storeOf } from './instances.js';

/** A mesh that lies on a wall or a panel is not behind it. As a fraction of the distance. */
const FLUSH = 1e-3;

/** What is along the pointer's ray in one scene. */
interface Sight {
  ray: Ray;
  /** How far the ray goes before a panel. */
  toPanel: number;
  /** Whether what has no depth test is drawn over that panel. */
  panelIsBeneath: boolean;
  reach: number;
}

/** three.js misses a skinned mesh that has left the bounding sphere of its first pose. */
function posedHit({ link, store }: DrawnScene, hits: Intersection[]): Intersection | undefined {
  const { raycaster, events } = store.getState();
  const { ray, far, camera } = raycaster;
  const missed = (mesh: Mesh): boolean =>
    'isSkinnedMesh' in mesh && hasHandlers(mesh) && !hits.some(({ object }) => object === mesh);
  return camera && events.enabled ? link.colliders.find({ ray, far, mesh: missed }) : undefined;
}

/** The nearest opaque mesh with no handlers. */
const findWall = ({ link }: DrawnScene, ray: Ray, far: number): Intersection | undefined =>
  link.colliders.find({ ray, far, opaqueOnly: true, mesh: (mesh) => !hasHandlers(mesh) });

/** The client point of a scene's pointer, unless the world has no size. */
function pointOf(world: RgWorld, { link, store }: DrawnScene): [number, number] | undefined {
  const { pointer } = store.getState();
  const box = world.getBoundingClientRect();
  if (!box.width || !box.height) return undefined;
  const [x, y, width, height] = link.viewport ?? [0, 0, 1, 1];
  return [
    box.x + box.width * (x + (width * (1 + pointer.x)) / 2),
    box.y + box.height * (y + (height * (1 - pointer.y)) / 2),
  ];
}

/** @param above The scenes that are drawn over this one. */
function sightIn(world: RgWorld, drawn: DrawnScene, above: DrawnScene[]): Sight | undefined {
  const point = pointOf(world, drawn);
  const ray = point && drawn.link.rayAt(...point);
  if (!ray) return undefined;
  const covers = (other: DrawnScene): boolean => {
    const otherRay = other.link.rayAt(...point);
    return !!otherRay && !!findWall(other, otherRay, Infinity);
  };
  if (above.some(covers)) return undefined;

  const { view } = drawn.link;
  const reach = view ? Infinity : world.maxDistance;
  const front = world.panelAt(...point);
  const isBeneath = ({ panel, view: its }: PanelAt): boolean =>
    world.cutout && !panel.alwaysOnTop && !above.some(({ link }) => link.view === its);
  const panelIsBeneath = !front || isBeneath(front);
  if (front && front.view === view) return { ray, reach, panelIsBeneath, toPanel: front.distance };
  // A panel of another scene is wholly over this one, or wholly under it.
  return panelIsBeneath ? { ray, reach, panelIsBeneath, toPanel: Infinity } : undefined;
}

/** An invisible mesh with handlers, which is often put within or behind things. */
function isHitArea(hit: Intersection, { link }: DrawnScene): boolean {
  return materialAt(hit)?.visible === false || !isDrawn(hit.object, link.camera);
}

/** The object that is drawn on top for a hit, if any. A hit area is where its gizmo is. */
function objectOnTop(hit: Intersection, drawn: DrawnScene): Object3D | undefined {
  if (!isHitArea(hit, drawn)) return isOnTop(hit) ? hit.object : undefined;
  let found: Object3D | undefined;
  handlerOwnerOf(hit.object)?.traverseVisible((object) => {
    if (isOnTop({ ...hit, object })) found ??= object;
  });
  return found;
}

const distanceOf = (hit: Intersection, { ray }: Sight): number =>
  hit.point.distanceTo(ray.origin) * (1 - FLUSH);

function reachableIn(drawn: DrawnScene, sight: Sight, hits: Intersection[]): Intersection[] {
  const far = Math.max(...hits.map((hit) => distanceOf(hit, sight)));
  const wall = findWall(drawn, sight.ray, far);
  return hits.filter((hit) => {
    const distance = distanceOf(hit, sight);
    if (distance > sight.reach) return false;
    if (distance > sight.toPanel && !(sight.panelIsBeneath && objectOnTop(hit, drawn)))
      return false;
    if (isHitArea(hit, drawn)) return true;
    if (wall && distance > wall.distance && !skipsDepthTest(hit)) return false;
    // One of drei's instances has no material of its own.
    return !materialAt(hit) || drawn.link.colliders.isDrawnAt(hit);
  });
}

const priorityOf = ({ object }: Intersection): number =>
  storeOf(object)?.getState().events.priority ?? 0;

/** The hits in a texture are as far away as the mesh that shows it, which is taken to be the nearest. */
function reachableInTextures(main: DrawnScene, sight: Sight, hits: Intersection[]): Intersection[] {
  const surface = main.link.colliders.find({ ray: sight.ray, far: Infinity });
  const distance = surface ? distanceOf(surface, sight) : Infinity;
  if (distance > sight.toPanel) return [];
  // A HUD with effects is drawn into a texture too, but comes before the scene and is never far.
  const { priority } = main.store.getState().events;
  return distance > sight.reach ? hits.filter((hit) => priorityOf(hit) > priority) : hits;
}

/** The hits that the player can see and reach, the front one first. */
export function reachableHits(
  world: RgWorld,
  scenes: CanvasScenes,
  found: Intersection[],
): Intersection[] {
  const all = scenes.drawn;
  const inTextures = found.filter(({ object }) => !all.some(({ scene }) => isIn(object, scene)));
  const onTop = new Map<Intersection, Object3D | undefined>();
  const reachable = all.flatMap((drawn, index) => {
    const hits = found.filter(({ object }) => isIn(object, drawn.scene));
    const posed = posedHit(drawn, hits);
    if (posed) hits.push(posed);
    const shown = index ? [] : inTextures;
    const sight = (hits.length || shown.length) && sightIn(world, drawn, all.slice(index + 1));
    if (!sight) return [];
    for (const hit of hits) onTop.set(hit, objectOnTop(hit, drawn));
    return [
      ...(hits.length ? reachableIn(drawn, sight, hits) : []),
      ...(shown.length ? reachableInTextures(drawn, sight, shown) : []),
    ];
  });

  function compareDrawing(a: Intersection, b: Intersection): number {
    const [first, second] = [onTop.get(a), onTop.get(b)];
    return first && second ? compareRenderOrder(second, first) : Number(!!second) - Number(!!first);
  }
  return reachable.sort(
    (a, b) => priorityOf(b) - priorityOf(a) || compareDrawing(a, b) || a.distance - b.distance,
  );
}
