import type { Hub } from '../coordinator/hub.js';
import type { Lane, Target } from '../core/lane.js';
import type { Probe } from '../coordinator/lanes/probe.js';
import { neighboursOf } from '../coordinator/pointers/missing-clicks.js';
import { guardPlayAreas } from '../coordinator/pointers/play-area.js';
import { routingHubOf } from '../coordinator/routing-hub.js';
import type { Contact } from '../core/contact.js';
import { words } from '../core/words.js';
import { KEYBOARD_EVENTS, keyboardOf } from '../devices/keyboard.js';
import { outOfFrame, pageIn } from '../platform/frames.js';
import { pathOf, targetOf } from '../platform/tree.js';

/** The outer page could otherwise capture the frame's own pointer by its id, and take its events. */
const ID_OFFSET = 2000;

/**
 * In Chromium, a finger that is down as a frame loads another page gets no pointer events ever again,
 * because the old page still has its capture. So that page lets go of it as it leaves.
 */
function releaseOnLeaving(down: PointerEvent): void {
  const { pointerId, view } = down;
  if (!down.isTrusted) return;
  const path = pathOf(targetOf(down));
  const lifted = new AbortController();
  const { signal } = lifted;
  const release = (): void =>
    path.find((step) => step.hasPointerCapture(pointerId))?.releasePointerCapture(pointerId);
  const noteLift = (up: PointerEvent): void => {
    if (up.pointerId === pointerId) lifted.abort();
  };
  // Not capturing, so that it comes after the coordinator, which captures a finger as it cancels it.
  view!.addEventListener('pagehide', release, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    view!.addEventListener(type, noteLift, { capture: true, signal });
  }
}

/**
 * Lets an overlay work over a game in a frame, until `signal` aborts. The frame's page gets a
 * coordinator, in which the overlay is the last lane: so the game's own controls win, and the game
 * sees nothing of a finger that the overlay takes.
 *
 * @param usedMouse Called when a real mouse moves in the frame.
 */
export function bridgeFrame(
  outer: Hub,
  frame: Element,
  usedMouse: () => void,
  signal: AbortSignal,
): void {
  const page = pageIn(frame)!;
  const inner = routingHubOf(page);
  const root = page.documentElement;

  function forward(type: string, contact: Contact, buttons: number): void {
    const [clientX, clientY] = outOfFrame(frame, [contact.clientX, contact.clientY]);
    const { device: pointerType, primary: isPrimary, pressure, width, height } = contact;
    const pointer = { pointerId: contact.pointerId + ID_OFFSET, pointerType, isPrimary };
    const init = { ...pointer, clientX, clientY, pressure, width, height, buttons };
    outer.view.dispatchEvent(new outer.view.PointerEvent(type, init));
  }

  const overlay: Target<Probe> = {
    // Only its Down can tell whether the outer page takes a contact.
    offer(contact) {
      if (contact.button) return 'pass';
      const cancel = (): void => forward('pointercancel', contact, 0);
      forward('pointerdown', contact, 1);
      const copy = outer.router.contacts.find((c) => c.pointerId === contact.pointerId + ID_OFFSET);
      if (!copy?.ours) {
        cancel();
        return 'pass';
      }
      return {
        start() {},
        move: () => forward('pointermove', contact, 1),
        end: () => forward('pointerup', contact, 0),
        cancel,
      };
    },
  };
  const lane: Lane<Probe> = {
    name: 'deferred',
    hits: ({ purpose }) => (purpose === 'down' ? [{ owner: root, target: overlay }] : []),
  };

  /** With focus in the frame, the overlay's `keys` would hear nothing. */
  function hearKeyboard(event: Event): void {
    if (event.isTrusted) keyboardOf(outer).hear(event);
  }

  function noteMouse({ isTrusted, pointerType }: PointerEvent): void {
    if (isTrusted && pointerType === 'mouse') usedMouse();
  }

  const options = { capture: true, signal };
  for (const type of words(KEYBOARD_EVENTS))
    inner.view.addEventListener(type, hearKeyboard, options);
  inner.view.addEventListener('pointermove', noteMouse, options);
  inner.view.addEventListener('pointerdown', releaseOnLeaving, options);
  const removeLane = inner.router.addLane(lane);
  guardPlayAreas(inner);
  inner.join(root, { kind: 'overlay', playArea: () => root });
  // Any other frame is a native control, and would take the Down before a zone could.
  outer.join(frame, { kind: 'control', control: () => undefined });
  neighboursOf(inner).add(outer);
  neighboursOf(outer).add(inner);
  signal.addEventListener('abort', () => {
    neighboursOf(inner).delete(outer);
    neighboursOf(outer).delete(inner);
    removeLane();
    inner.leave(root);
    outer.leave(frame);
  });
}
