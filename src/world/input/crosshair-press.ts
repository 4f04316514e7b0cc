// A press at the crosshair that comes from a script, and not from the mouse.
import type { Hub } from '../../coordinator/hub.js';
import { ownerAt, probeAt } from '../../coordinator/lanes/hit-tester.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { pointerEvent } from '../../coordinator/pointers/page-guard.js';
import { pointersOf } from '../../coordinator/pointers/pointer-table.js';
import { Pointer } from '../../coordinator/pointers/pointer.js';
import { copySample, samePointer, SCRIPTED_MOUSE, STILL } from '../../core/contact.js';
import type { Contact, Grip } from '../../core/contact.js';
import { centreOf } from '../../platform/measure.js';
import { crosshairFocusOf } from './crosshair-focus.js';

/** A page may capture the pointer of an event, so it needs the real mouse's id. This is the usual one. */
const USUAL_MOUSE_ID = 1;

/** Gives a native control in a panel the events that the left mouse button would. */
function nativeGrip(hub: Hub, contact: Contact): Grip {
  const owner = contact.owner as HTMLElement;
  const target = (contact.probe as Probe).path[0]!;
  const realMouse = pointersOf(hub).all.find(
    ({ device, trusted }) => device === 'mouse' && trusted,
  );
  const pointerId = realMouse?.pointerId ?? USUAL_MOUSE_ID;
  const mouse = { ...copySample(contact), pointerId };
  const send = (type: string, buttons = 0): boolean => {
    const sample = { ...mouse, buttons };
    return target.dispatchEvent(pointerEvent(hub, type, sample, +type.startsWith('mouse')));
  };
  const focus = crosshairFocusOf(hub);
  return {
    ...STILL,
    anchor: owner,
    start() {
      send('pointerdown', 1);
      if (send('mousedown', 1)) owner.focus({ preventScroll: true });
    },
    end() {
      const clicks = ownerAt(hub, contact) === owner && !owner.matches(':disabled');
      send('pointerup');
      send('mouseup');
      if (clicks) focus.click(owner, target, mouse);
      else focus.giveBack();
    },
    cancel() {
      send('pointercancel');
      focus.giveBack();
    },
  };
}

/**
 * Routes a Down through the centre of a world, from a mouse of its own, so that the real one can be
 * used meanwhile.
 * @returns What releases it.
 */
export function pressCrosshair(hub: Hub, world: Element): () => void {
  const { router, view } = hub;
  const pointers = pointersOf(hub);
  const pointer = new Pointer({ device: 'mouse', pointerId: SCRIPTED_MOUSE });
  // There is one crosshair, so a second press takes the place of the first.
  router.cancel('replaced', (held) => !!held.virtual && samePointer(held, pointer));
  pointer.aim = { element: world, point: centreOf(world) };
  pointers.add(pointer);
  const probe = probeAt(hub, pointer, 'down');
  const contact = router.down(pointer, probe, view.performance.now());
  const native =
    contact.lane === 'world-ui' && !contact.ours ? nativeGrip(hub, contact) : undefined;
  // The router cancels only what a control holds. This hold stands for a press on anything else too.
  const grip: Grip = {
    ...STILL,
    ...native,
    end(held) {
      router.up(pointer, view.performance.now());
      native?.end(held);
      pointers.delete(pointer);
    },
    cancel(held, reason) {
      pointers.delete(pointer);
      router.lift(reason, (other) => other === contact);
      native?.cancel(held, reason);
    },
  };
  const hold = router.hold(copySample(pointer), grip, world);
  return () => router.release(hold);
}
