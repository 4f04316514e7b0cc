// React Three Fiber goes on hearing native events and calling its meshes' handlers itself. This
// file makes it agree with the world on what is under the pointer, and on who gets a Down.
import type { ComputeFunction, FilterFunction, RootState, RootStore } from '@react-three/fiber';
import type { Intersection } from 'three';
import type { RgWorld } from '../../entries/world.js';
import type { CanvasScenes } from './canvas-scenes.js';
import { hearsDown, storeOf, storesWithHandlers } from './instances.js';
import { reachableHits } from './reachable-hits.js';
import { standInEvent } from './stand-in-event.js';

function isAimed(world: RgWorld, event: Event): boolean {
  const { pointerType } = event as PointerEvent;
  if (pointerType === 'touch' || pointerType === 'pen') return false;
  const locked = (world.getRootNode() as Document).pointerLockElement;
  return world.pointer === 'crosshair' || world.contains(locked);
}

/** With an `eventSource` around the world, React Three Fiber hears what happens in panels too. */
const isInPanel = (event: Event): boolean =>
  event.composedPath().some((node) => (node as Element).localName === 'rg-world-panel');

/**
 * Has each portal work out its ray for an event. React Three Fiber asks only a portal whose
 * raycaster's camera is still undefined, and passes over one where that is null.
 */
function aimPortals(root: RootState, event: PointerEvent): void {
  const portals = [...storesWithHandlers(root)]
    .map((store) => store.getState())
    .filter(({ previousRoot }) => previousRoot);
  for (const { raycaster } of portals) raycaster.camera = null;
  for (const state of portals) {
    if (state.events.enabled) state.events.compute?.(event, state, state.previousRoot!.getState());
  }
}

/** The hits that React Three Fiber would have for an event, the front one first. */
function hitsFor(root: RootState, event: PointerEvent): Intersection[] {
  root.events.compute?.(event, root);
  aimPortals(root, event);
  const hits = root.internal.interaction.flatMap((object) => {
    const { events, raycaster } = storeOf(object)?.getState() ?? root;
    return events.enabled && raycaster.camera ? raycaster.intersectObject(object) : [];
  });
  return root.events.filter?.(hits, root) ?? hits;
}

/** Returns what undoes it. */
export function routeMeshHandlers(
  world: RgWorld,
  store: RootStore,
  scenes: CanvasScenes,
): () => void {
  const { events: before, setEvents, gl } = store.getState();
  /** Each `compute` of ours, with the one that it wraps. */
  const wrapped = new WeakMap<ComputeFunction, ComputeFunction>();
  let active = true;
  let inPanel = false;

  const filter: FilterFunction = (found, state) => {
    if (active && inPanel) return [];
    const hits = active ? reachableHits(world, scenes, found) : found;
    return before.filter?.(hits, state) ?? hits;
  };

  function aimThroughCentre(root: RootState, { type }: Event): void {
    const { x, y, width, height } = world.getBoundingClientRect();
    const centre = { clientX: x + width / 2, clientY: y + height / 2 };
    root.raycaster.setFromCamera(root.pointer.set(0, 0), root.camera);
    aimPortals(root, standInEvent(gl.domElement, type, centre));
  }

  /** Called at each change of the store, since drei's `PointerLockControls` sets a `compute` too. */
  function wrapCompute({ events: { compute: theirs } }: RootState): void {
    if (!active || !theirs || wrapped.has(theirs)) return;
    const compute: ComputeFunction = (event, state, previous) => {
      theirs(event, state, previous);
      // A portal that is made later inherits this function.
      if (!active || state.previousRoot) return;
      const aimed = isAimed(world, event);
      inPanel = !aimed && isInPanel(event);
      if (aimed) aimThroughCentre(state, event);
    };
    wrapped.set(compute, theirs);
    setEvents({ compute });
  }

  setEvents({ filter });
  wrapCompute(store.getState());
  const unsubscribe = store.subscribe(wrapCompute);

  const release = world.reserve(({ clientX, clientY, device }) => {
    const root = store.getState();
    if (!root.internal.interaction.some(hearsDown)) return false;
    const init = { clientX, clientY, pointerType: device };
    const [front] = hitsFor(root, standInEvent(gl.domElement, 'pointerdown', init));
    return !!front && hearsDown(front.object);
  });

  return () => {
    // Somebody who has wrapped or saved our functions since may go on calling them.
    active = false;
    release();
    unsubscribe();
    const { events } = store.getState();
    const theirs = events.compute && wrapped.get(events.compute);
    if (events.filter === filter) setEvents({ filter: before.filter });
    if (theirs) setEvents({ compute: theirs });
  };
}
