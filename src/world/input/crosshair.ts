import type { Hub } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { interactiveOn } from '../../coordinator/lanes/screen-lane.js';
import { reaches } from '../../coordinator/lanes/see-through.js';
import type { Pointer } from '../../coordinator/pointers/pointer.js';
import { isInside } from '../../platform/tree.js';
import { isLifted } from '../panels/lifted.js';
import type { RgWorld } from '../world.js';

/** Whether the pointer is locked to a world or to something in it, slotted from outside or not. */
const isLockedTo = (world: Element): boolean =>
  [world.getRootNode() as Document, world.ownerDocument].some((root) =>
    isInside(root.pointerLockElement, world),
  );

const hasCrosshair = (world: RgWorld): boolean => world.pointer === 'crosshair';

/** The world through whose centre a mouse points, if it is locked or is over a crosshair's world. */
export function worldAimedIn(
  hub: Hub,
  worlds: RgWorld[],
  mouse: Pointer,
  underCursor: () => Element[],
): Element | undefined {
  if (hub.document.pointerLockElement) return worlds.find(isLockedTo) ?? worlds.find(hasCrosshair);
  // A drag keeps to the way it began.
  if (mouse.lead) return worlds.find((world) => mouse.aim?.point && world === mouse.aim.element);
  if (!worlds.some(hasCrosshair)) return undefined;
  const path = underCursor();
  const onScreenUi = hub.members.find(path, 'panel') ? isLifted(path) : interactiveOn(hub, path);
  if (onScreenUi) return undefined;
  const cursor = { ...mouse, clientX: mouse.cursorX, clientY: mouse.cursorY };
  const probe: Probe = { pointer: cursor, purpose: 'look', path };
  return worlds.find((world) => hasCrosshair(world) && reaches(hub, probe, world));
}
