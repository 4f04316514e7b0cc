// What the game's canvas gets of the input that no lane decides: moves without a contact, and wheels.
import { redirect } from '../../coordinator/pointers/page-guard.js';
import { closest, PANEL, pathOf, targetOf } from '../../platform/tree.js';
import { scrollerOn } from './native-target.js';
import type { RgWorld } from '../world.js';

/** The first canvas that is not part of some UI. A component may pass it in through a slot. */
export const canvasOf = (world: Element): Element | undefined =>
  [...world.querySelectorAll('canvas,slot')]
    .flatMap((found) => (found as HTMLSlotElement).assignedElements?.({ flatten: true }) ?? found)
    .find(
      (found) =>
        found.localName === 'canvas' &&
        closest(found, `${PANEL},rg-interface-host,rg-world`) === world,
    );

/** An exclusive world's lane takes the canvas's Downs. This takes the rest. */
function shield(world: RgWorld, event: Event): void {
  if (world.exclusive && [world.canvas, world.backdrop].includes(targetOf(event))) {
    event.stopPropagation();
  }
}

/** Gives the canvas what would have reached it, but for a cut-out or a panel that does not scroll. */
function forward(world: RgWorld, event: Event): void {
  const { hub, stage } = world;
  if (!hub || world.exclusive || hub.ownEvents.has(event)) return;
  const target = targetOf(event);
  const path = event.type === 'wheel' && !event.defaultPrevented ? pathOf(target) : [];
  const { deltaX, deltaY } = event as WheelEvent;
  const unused = stage.placementOn(path) && !scrollerOn(path, deltaX, deltaY);
  const canvas = (unused || target === world.backdrop) && world.canvas;
  if (canvas) redirect(hub, event, canvas);
}

/** Returns what to call when `exclusive` or `cutout` has changed. Only they need to hear moves. */
export function tendCanvas(world: RgWorld): () => void {
  const root = world.renderRoot;
  const shielding = (event: Event): void => shield(world, event);
  const forwarding = (event: Event): void => forward(world, event);
  root.addEventListener('wheel', shielding, true);
  root.addEventListener('wheel', forwarding);
  const method = (on: boolean) => (on ? 'addEventListener' : 'removeEventListener');
  return () => {
    for (const type of ['pointermove', 'mousemove']) {
      root[method(world.exclusive)](type, shielding, true);
      root[method(world.cutout)](type, forwarding);
    }
  };
}
