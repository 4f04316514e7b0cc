import { sampleOf, samePointer } from '../core/contact.js';
import type { Contact, Device, Sample } from '../core/contact.js';
import type { Hub } from './hub.js';
import { centreOf } from './measure.js';
import { concealFromPage, helpTap, showEnd } from './page-guard.js';
import type { Pointer } from './pointer.js';
import { bubblePath, focusedIn, pathOf } from './tree.js';

/** A button's bit in `buttons`. */
const bit = (button: number): number => [1, 4, 2][button] ?? 1 << button;

const targetOf = (event: Event): Element =>
  event.composedPath().find((node) => (node as Node).nodeType === 1) as Element;

/** Finds an event's pointer and brings it up to date, but for its buttons. */
function read(hub: Hub, event: PointerEvent): Pointer {
  const { pointerId, clientX, clientY, type } = event;
  const device = (event.pointerType || 'mouse') as Device;
  let pointer = hub.pointers.find((p) => p.pointerId === pointerId && p.device === device);
  if (!pointer) {
    pointer = { ...sampleOf(device), pointerId, buttons: 0, time: 0 };
    hub.pointers = [...hub.pointers, pointer];
  }
  pointer.time = event.timeStamp;
  // A cancel has no position of its own.
  if (type === 'pointercancel') return pointer;
  const locked = device === 'mouse' && hub.document.pointerLockElement;
  const blind = !clientX && !clientY && !event.isTrusted;
  pointer.aimed = !!locked;
  pointer.element = locked || blind ? targetOf(event) : undefined;
  if (!blind) {
    pointer.clientX = clientX;
    pointer.clientY = clientY;
  } else if (pointer.element && (!pointer.lead || type === 'pointerdown')) {
    [pointer.clientX, pointer.clientY] = centreOf(pointer.element);
  }
  pointer.primary = event.isPrimary;
  pointer.pressure = event.pressure;
  pointer.width = event.width;
  pointer.height = event.height;
  return pointer;
}

/** Keeps a pointer's events coming, whatever it is over and whatever becomes of its target. */
function capture(pointer: Sample, element: Element): void {
  try {
    element.setPointerCapture(pointer.pointerId);
  } catch {
    // A dispatched pointer cannot be captured, and a locked one does not need to be.
  }
}

function down(hub: Hub, pointer: Pointer, event: PointerEvent): void {
  const { router, view, document } = hub;
  const { button } = pointer;
  // The old contact goes first, so that the page is told of its end and this one can lead.
  router.lift('replaced', (old) => samePointer(old, pointer) && old.button === button);
  const first = !router.contacts.some((other) => samePointer(other, pointer));
  const probe = hub.probe(pointer, 'down');
  if (!probe.path.length) probe.path = pathOf(targetOf(event));
  if (first) pointer.lead = pointer.seenAt = pointer.touchStart = undefined;
  const contact = router.down(pointer, probe, pointer.time);
  const { ours, grip, lane } = contact;
  pointer.taken = ours;
  if (first) {
    pointer.lead = contact;
    pointer.ours = ours;
    pointer.pinned = pointer.crowded = pointer.clicked = false;
    pointer.copyTo = ours ? undefined : probe.copyTo;
    pointer.hidden = ours ? !grip?.shared : !!probe.copyTo;
    if (grip?.shared) pointer.seenAt = bubblePath(targetOf(event));
  }
  const fingers = hub.pointers.filter(({ device, lead }) => device === 'touch' && lead);
  if (fingers.some((finger) => finger.ours)) for (const finger of fingers) finger.crowded = true;

  if (ours && pointer.device === 'touch') {
    // Firefox drops the rest of a touch whose target was inside something that has been removed.
    capture(pointer, grip?.shared ? (contact.anchor as Element) : document.documentElement);
  } else if (ours) {
    // Capture hides what the mouse hovers, so it is used only where frames make it necessary.
    if (view.length || view.parent !== view) capture(pointer, targetOf(event));
    // We prevent `mousedown`, which would have brought the keyboard to this frame.
    if (event.isTrusted && !document.hasFocus()) view.focus();
  }
  if (lane !== 'screen' && lane !== 'world-ui') {
    const focused = focusedIn(document);
    if (hub.surfaceOf(focused) && !focused!.matches('canvas')) focused!.blur();
  }
}

function route(hub: Hub, event: PointerEvent): void {
  const { router } = hub;
  const { type, buttons, button } = event;
  const pointer = (hub.last = read(hub, event));
  const before = pointer.buttons;
  const changed = before ^ buttons;
  const moving = type === 'pointermove';
  // A second mouse button is reported as a move.
  const chord = moving && before && buttons && button >= 0 && changed & bit(button);
  const isDown = type === 'pointerdown' || (chord && buttons & chord);
  const isUp = !isDown && (chord || type === 'pointerup');
  pointer.buttons = buttons;
  pointer.button = isDown || isUp ? Math.max(button, 0) : -1;
  hub.event = event;
  for (const part of hub.beforeRouting) part(pointer, event);

  const mine = (contact: Contact): boolean => samePointer(contact, pointer);
  if (type === 'pointercancel') {
    // The page hears of this one from the browser.
    pointer.seenAt = undefined;
    router.lift('pointer', mine);
  } else {
    if (isUp) {
      const contact = router.contacts.find((c) => mine(c) && c.button === pointer.button);
      pointer.taken = contact?.ours;
      if (contact === pointer.lead) pointer.seenAt = undefined;
      router.up(pointer, pointer.time);
      if (contact) helpTap(hub, pointer, contact, event);
    }
    // A button that is no longer down has lost its Up, to a menu or to another window.
    const lost = pointer.device === 'touch' ? 0 : before & changed;
    if (lost) router.lift('pointer', (contact) => mine(contact) && !!(lost & bit(contact.button)));
    if (isDown) down(hub, pointer, event);
    else if (!isUp && pointer.lead) router.move(pointer, pointer.time);
    else if (!isUp && pointer.device !== 'touch') hub.onHover?.(pointer);
  }

  if (!isDown && !(moving && !changed && pointer.lead) && !router.contacts.some(mine)) {
    // The Up of a contact belongs to it. Anything later is hovering, which the page sees.
    if (moving || !pointer.lead) pointer.ours = pointer.taken = pointer.hidden = false;
    pointer.lead = undefined;
    if (pointer.device === 'touch') forget(hub, pointer);
    if (pointer.ours || pointer.copyTo || !hub.members.size) awaitTrailing(hub, pointer);
  }
  // An aimed mouse also turns the camera, whatever its buttons are holding.
  if (!(pointer.aimed && moving && !chord)) concealFromPage(hub, pointer, event);
  hub.event = undefined;
}

const forget = (hub: Hub, pointer: Pointer): void =>
  void (hub.pointers = hub.pointers.filter((other) => other !== pointer));

/** `mouseup`, `touchend` and `click` come after the Up, in the same task. */
function awaitTrailing(hub: Hub, pointer: Pointer): void {
  clearTimeout(hub.trailing);
  hub.trailing = setTimeout(() => {
    if (!pointer.lead) pointer.copyTo = pointer.element = pointer.touchStart = undefined;
    hub.trailing = undefined;
    hub.settle();
  });
}

/** Turns native pointer events into the router's contacts. */
export function listenToPointers(hub: Hub): void {
  const pointerOf = ({ pointerId, pointerType }: PointerEvent): Pointer | undefined =>
    hub.pointers.find((p) => p.pointerId === pointerId && p.device === pointerType);
  hub.router.observers.add((phase, contact) => {
    if (phase !== 'cancel') return;
    if (contact.ours && contact.device === 'touch') capture(contact, hub.document.documentElement);
    showEnd(hub, contact);
  });
  hub.whileListening((listen) => {
    const { view } = hub;
    listen(view, 'pointerdown pointermove pointerup pointercancel', (event: PointerEvent) =>
      route(hub, event),
    );
    listen(view, 'pointerover', (event: PointerEvent) => {
      const pointer = pointerOf(event);
      if (!pointer?.lead?.grip || pointer.device === 'touch') return;
      // A frame in a shadow root is not counted in `window.length`.
      if (targetOf(event).matches('iframe')) capture(pointer, hub.document.documentElement);
    });
    listen(view, 'pointerout', (event: PointerEvent) => {
      const pointer = pointerOf(event);
      if (pointer && !pointer.lead && !event.relatedTarget) forget(hub, pointer);
    });
  });
}
