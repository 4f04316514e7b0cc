// Turns native pointer events into the router's contacts, and decides what the page may see of them.
import { sampleOf, samePointer } from '../../core/contact.js';
import type { Contact, Device } from '../../core/contact.js';
import { isolate } from '../../core/isolate.js';
import type { Phase } from '../../core/router.js';
import { lengthOf } from '../../core/space.js';
import type { Hub } from '../hub.js';
import { centreOf } from '../../platform/measure.js';
import { concealFromPage, helpTap, showEnd } from './page-guard.js';
import type { Pointer } from './pointer.js';
import { focusedIn, pathOf, targetOf } from '../../platform/tree.js';

/** A button's bit in `buttons`. */
const bit = (button: number): number => [1, 4, 2][button] ?? 1 << button;

/** An event's pointer, which is listed from now on. One that a test has made may lack both names. */
function pointerOf(hub: Hub, { pointerId = 0, pointerType }: PointerEvent): Pointer {
  const device = (pointerType || 'mouse') as Device;
  for (const known of hub.pointers.all) {
    if (known.pointerId === pointerId && known.device === device) return known;
  }
  const pointer = { ...sampleOf(device), pointerId, buttons: 0, time: 0 };
  hub.pointers.all = [...hub.pointers.all, pointer];
  return pointer;
}

const forget = (hub: Hub, pointer: Pointer): void =>
  void (hub.pointers.all = hub.pointers.all.filter((other) => other !== pointer));

/** Picks the contact of one button of a pointer. */
const ofButton =
  (pointer: Pointer) =>
  (contact: Contact): boolean =>
    samePointer(contact, pointer) && contact.button === pointer.button;

const isDown = (hub: Hub, pointer: Pointer): boolean =>
  hub.router.contacts.some((contact) => samePointer(contact, pointer));

/** Finds an event's pointer and brings it up to date, but for its buttons. */
function read(hub: Hub, event: PointerEvent): Pointer {
  const { clientX, clientY, type, isTrusted } = event;
  const pointer = pointerOf(hub, event);
  pointer.time = event.timeStamp;
  pointer.trusted = isTrusted;
  // A cancel has no position of its own.
  if (type === 'pointercancel') return pointer;
  // This also refuses `NaN`, and what a hit test would take for infinite.
  const placed = lengthOf(clientX, clientY) < 1e9 && (clientX || clientY || isTrusted);
  pointer.aimed = pointer.device === 'mouse' && !!hub.document.pointerLockElement;
  pointer.element = pointer.aimed || !placed ? targetOf(event) : undefined;
  if (placed) {
    pointer.clientX = clientX;
    pointer.clientY = clientY;
  } else if (pointer.element && (!pointer.lead || type === 'pointerdown')) {
    [pointer.clientX, pointer.clientY] = centreOf(pointer.element);
  }
  pointer.primary = !!event.isPrimary;
  pointer.pressure = event.pressure || 0;
  pointer.width = event.width || 1;
  pointer.height = event.height || 1;
  return pointer;
}

function phaseOf(type: string, button: number, buttons: number, before: number): Phase {
  if (type !== 'pointermove') return type.slice(7) as Phase;
  // A second mouse button is reported as a move.
  const chord = before && buttons && button >= 0 && (before ^ buttons) & bit(button);
  return chord ? (buttons & chord ? 'down' : 'up') : 'move';
}

function down(hub: Hub, pointer: Pointer, event: PointerEvent): void {
  const { router, view, document } = hub;
  const { device } = pointer;
  // The old contact goes first, so that the page is told of its end and this one can lead.
  router.lift('replaced', ofButton(pointer));
  const leads = !isDown(hub, pointer);
  const target = targetOf(event);
  const probe = hub.hitTester.probe(pointer, 'down');
  if (!probe.path.length) probe.path = pathOf(target);
  if (leads) pointer.lead = undefined;
  const contact = router.down(pointer, probe, pointer.time);
  const { ours, grip, lane } = contact;
  pointer.taken = ours;
  if (leads) {
    pointer.lead = contact;
    pointer.target = target;
    pointer.top = probe.path[0];
    pointer.ours = ours;
    pointer.lost = pointer.crowded = pointer.touchStart = undefined;
    pointer.copyTo = ours ? undefined : probe.copyTo;
    pointer.seenAt = grip?.shared ? event.composedPath() : undefined;
    // In a chord, the page has seen another button go down before we were listening.
    pointer.hidden = event.type === 'pointerdown' && (ours ? !grip?.shared : !!probe.copyTo);
  }
  const fingers = hub.pointers.all.filter((other) => other.device === 'touch' && other.lead);
  if (fingers.some((finger) => finger.ours)) for (const finger of fingers) finger.crowded = true;

  // We prevent `mousedown`, which would have brought the keyboard to this frame.
  if (ours && device !== 'touch' && event.isTrusted && !document.hasFocus()) view.focus();
  if (lane !== 'screen' && lane !== 'world-ui') {
    const focused = focusedIn(document, hub.members.closedRoots);
    if (hub.members.surfaceOf(focused) && !focused!.matches('canvas')) focused!.blur();
  }
}

function up(hub: Hub, pointer: Pointer, event: PointerEvent): void {
  const contact = hub.router.contacts.find(ofButton(pointer));
  if (contact) {
    pointer.taken = contact.ours;
    if (contact === pointer.lead) pointer.seenAt = undefined;
    hub.router.up(pointer, pointer.time);
    helpTap(hub, pointer, contact, event);
  } else if (!pointer.lead) pointer.hidden = pointer.taken = pointer.lost;
  pointer.lost = false;
}

/** Cancels a pointer's contacts, or those of some of its `buttons`: their Up will not come. */
export function lose(hub: Hub, pointer: Pointer, buttons = -1): void {
  hub.router.lift('pointer', (contact) => {
    const lost = samePointer(contact, pointer) && !!(buttons & bit(contact.button));
    if (lost) pointer.lost = contact.ours;
    return lost;
  });
}

/** Lets go of all that a pointer refers to, if it has no button down. */
export function retire(hub: Hub, pointer: Pointer): void {
  if (isDown(hub, pointer)) return;
  if (pointer.device === 'touch') forget(hub, pointer);
  if (!pointer.lead) return;
  pointer.lead = pointer.target = pointer.top = pointer.seenAt = pointer.touchStart = undefined;
  // `mouseup`, `touchend` and `click` are still to come, in this task.
  hub.pointers.busy++;
  setTimeout(() => {
    if (!pointer.lead) {
      pointer.following?.abort();
      pointer.following = pointer.copyTo = pointer.element = undefined;
    }
    hub.pointers.busy--;
    hub.stopIfUnused();
  });
}

function route(hub: Hub, pointer: Pointer, event: PointerEvent): void {
  const { type, buttons = 0, button = 0 } = event;
  const phase = phaseOf(type, button, buttons, pointer.buttons);
  const released = pointer.device === 'touch' ? 0 : pointer.buttons & ~buttons;
  const { lead } = pointer;
  pointer.buttons = buttons;
  pointer.button = phase === 'down' || phase === 'up' ? Math.max(button, 0) : -1;
  if (phase !== 'move' || pointer.device !== 'touch') {
    for (const part of hub.pointers.beforeRouting) isolate(() => part(pointer, event));
  }

  if (phase === 'up') up(hub, pointer, event);
  else if (phase === 'cancel') {
    // The page hears of this one from the browser.
    pointer.seenAt = undefined;
    lose(hub, pointer);
  }
  // A button that is no longer down has lost its Up, to a menu or to another window.
  if (released) lose(hub, pointer, released);
  if (phase === 'down') down(hub, pointer, event);
  else if (phase === 'move' && lead) hub.router.move(pointer, pointer.time);
  else if (phase === 'move' && pointer.device !== 'touch') hub.pointers.onHover?.(pointer);
  retire(hub, pointer);

  // The Up or cancel of a contact belongs to it. Anything later is hovering, which the page sees.
  if (phase === 'move' ? !pointer.lead : phase === 'cancel' && !lead) {
    pointer.hidden = pointer.taken = false;
  }
  // An aimed mouse also turns the camera, whatever its buttons are holding.
  if (!pointer.aimed || phase !== 'move') concealFromPage(hub, pointer, event);
}

export function listenToPointers(hub: Hub): void {
  hub.router.observers.add((phase, contact) => {
    if (phase === 'cancel') showEnd(hub, contact);
  });
  hub.listeners.whileActive((listen) => {
    const { view } = hub;
    listen(view, 'pointerdown pointermove pointerup pointercancel', (event: PointerEvent) => {
      // A listener may dispatch a pointer event of its own, or remove the last of our elements.
      const { event: outer, last } = hub.pointers;
      const pointer = (hub.pointers.last = read(hub, event));
      hub.pointers.event = event;
      hub.pointers.busy++;
      isolate(() => route(hub, pointer, event));
      hub.pointers.busy--;
      hub.pointers.event = outer;
      if (outer) hub.pointers.last = last;
      hub.stopIfUnused();
    });
    listen(view, 'pointerout', (event: PointerEvent) => {
      const pointer = !event.relatedTarget && pointerOf(hub, event);
      if (pointer && !pointer.lead) forget(hub, pointer);
    });
  });
}
