// The page sees all of a contact or none of it. This file keeps that true of pointer events, mouse
// events and clicks; touch-guard.ts does so for touch events.
import { SLOP } from '../../core/contact.js';
import type { Contact, Sample } from '../../core/contact.js';
import type { Hub } from '../hub.js';
import type { Pointer } from './pointer.js';
import { afterDispatch, dispatchAlong, isInside } from '../../platform/tree.js';

/** How long after its last pointer event, in ms, a mouse event can still be that pointer's. */
const TRAIL = 100;

/** Makes a native-looking event for a sample. */
export function pointerEvent(hub: Hub, type: string, sample: Sample, detail = 0): PointerEvent {
  const event = new hub.view.PointerEvent(type, {
    ...sample,
    pointerType: sample.pointerId < 0 ? '' : sample.device,
    isPrimary: sample.primary,
    view: hub.view,
    detail,
    bubbles: true,
    cancelable: type !== 'pointercancel',
    composed: true,
  });
  hub.ownEvents.add(event);
  return event;
}

/** Stops an event, and gives `element` a copy of it instead. */
export function redirect(hub: Hub, event: Event, element: Element | undefined): void {
  // Not `stopImmediatePropagation`: capturing listeners on the window are promised everything.
  event.stopPropagation();
  if (!element) return;
  const Kind = event.constructor as typeof Event;
  const copy = new Kind(event.type, event);
  hub.ownEvents.add(copy);
  if (!element.dispatchEvent(copy)) event.preventDefault();
}

export function concealFromPage(hub: Hub, pointer: Pointer, event: Event): void {
  if (pointer.hidden) redirect(hub, event, pointer.copyTo);
}

/** After a cancel, a page that saw the Down gets one `pointercancel`, and then nothing. */
export function showEnd(hub: Hub, contact: Contact): void {
  const pointer = hub.pointers.all.find(({ lead }) => lead === contact);
  const seenAt = pointer?.seenAt;
  if (!seenAt) return;
  pointer.seenAt = undefined;
  pointer.hidden = true;
  dispatchAlong(seenAt, () => pointerEvent(hub, 'pointercancel', contact));
}

/**
 * Browsers give no click to a finger that was down together with another, and none can reach an
 * element that gets copies. This gives such a tap its focus and its click.
 */
export function helpTap(hub: Hub, pointer: Pointer, contact: Contact, up: Event): void {
  const { copyTo, crowded, device, touchStart } = pointer;
  if (device !== 'touch' || pointer.taken || !(copyTo ?? (crowded && contact.lane))) return;
  const owner = contact.owner as HTMLElement | null;
  const target = copyTo ?? hub.hitTester.probe(contact, 'look').path[0];
  // A page that prevents `touchstart` handles its own taps.
  if (contact.reach >= SLOP * 1.5 || touchStart?.defaultPrevented || !target) return;
  if (owner && (owner.matches(':disabled') || !isInside(target, owner))) return;
  pointer.taken = true;
  afterDispatch(up, () => {
    owner?.focus({ preventScroll: true });
    target.dispatchEvent(pointerEvent(hub, 'click', contact, 1));
  });
}

/** The pointer that a mouse event comes of: that of the pointer event just before it. */
const sourceOf = ({ pointers: { last } }: Hub, { timeStamp }: Event): Pointer | undefined =>
  last && (last.lead ?? timeStamp - last.time < TRAIL) ? last : undefined;

/** No focus, selection or activation comes of a pointer that a control is using. */
function guardMouse(hub: Hub, event: MouseEvent): void {
  const { type } = event;
  const pointer = sourceOf(hub, event);
  // What a script dispatches during a real contact is not part of it.
  if (pointer?.trusted !== event.isTrusted) return;
  const { hidden, taken, copyTo, aimed, lead } = pointer;
  // A click without a count comes from a key or a script.
  if (type.endsWith('click') ? !event.detail : type === 'mousemove' && aimed) return;
  if (type === 'click' && taken) event.stopPropagation();
  else concealFromPage(hub, pointer, event);
  if (type === 'mousedown' && copyTo && !event.defaultPrevented) {
    ((lead?.owner ?? copyTo) as HTMLElement).focus({ preventScroll: true });
  }
  if (hidden || taken) event.preventDefault();
}

/** A native menu or drag swallows every Up and `keyup`. So either it is prevented, or all is let go. */
function guardTakeover(hub: Hub, event: Event): void {
  const { router } = hub;
  const pointer = sourceOf(hub, event);
  const held = router.contacts.filter(({ grip }) => grip);
  if (pointer) {
    const { hidden, taken, copyTo, device } = pointer;
    const inUse = held.some((contact) => !contact.virtual && contact.device === device);
    concealFromPage(hub, pointer, event);
    if (inUse || taken || (hidden && !copyTo)) event.preventDefault();
  }
  if (held.length) afterDispatch(event, () => event.defaultPrevented || router.cancel('pointer'));
}

export function guardPage(hub: Hub): void {
  hub.listeners.whileActive((listen) => {
    listen(
      hub.view,
      'mousedown mousemove mouseup click auxclick dblclick selectstart',
      (event: MouseEvent) => guardMouse(hub, event),
    );
    listen(hub.view, 'contextmenu dragstart', (event) => guardTakeover(hub, event));
    listen(hub.view, 'gotpointercapture lostpointercapture', (event: PointerEvent) => {
      const pointer = [hub.pointers.last, ...hub.pointers.all].find(
        (p) => p?.pointerId === event.pointerId,
      );
      if (pointer?.hidden && !pointer.copyTo) event.stopPropagation();
    });
  });
}
