// The page sees all of a contact or none of it. This file keeps that true of pointer events, mouse
// events and clicks; touch-guard.ts does so for touch events.
import { copySample, NO_POINTER } from '../../core/contact.js';
import type { Contact, Device, Sample } from '../../core/contact.js';
import { dispatchAlong } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import type { Listen } from '../native-listeners.js';
import type { PointerTable } from './pointer-table.js';
import { pointersOf } from './pointer-table.js';
import type { Pointer } from './pointer.js';

/** How long after its last pointer event, in ms, a mouse event can still be that pointer's. */
const MOUSE_EVENT_DELAY = 100;

/** Makes a native-looking event for a sample. */
export function pointerEvent(hub: Hub, type: string, sample: Sample, detail = 0): PointerEvent {
  const event = new hub.view.PointerEvent(type, {
    ...sample,
    // A `Pointer` has its position in getters, which spreading leaves out.
    ...copySample(sample),
    pointerType: sample.pointerId === NO_POINTER ? '' : sample.device,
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

/** Gives `element` a copy of an event. Returns false if a listener has prevented the copy. */
export function sendCopy(hub: Hub, event: Event, element: Element, type = event.type): boolean {
  const Kind = event.constructor as typeof Event;
  const copy = new Kind(type, event);
  hub.ownEvents.add(copy);
  return element.dispatchEvent(copy);
}

/** Stops an event, and gives `element` a copy of it instead. */
export function redirect(hub: Hub, event: Event, element: Element | undefined): void {
  // Not `stopImmediatePropagation`: capturing listeners on the window are promised everything.
  event.stopPropagation();
  if (element && !sendCopy(hub, event, element)) event.preventDefault();
}

export function concealFromPage(hub: Hub, { page }: Pointer, event: Event): void {
  if (page.hidden) redirect(hub, event, page.copyTo);
}

/** A page that saw a pointer's Down gets one `pointercancel`, and then nothing. */
export function withdrawFromPage(hub: Hub, pointer: Pointer): void {
  const path = pointer.page.withdraw();
  if (path) dispatchAlong(path, () => pointerEvent(hub, 'pointercancel', pointer.lead!));
}

/** Call when a contact has been cancelled. */
export function withdrawCanceled(hub: Hub, contact: Contact): void {
  const pointer = pointersOf(hub).find(contact);
  if (contact.ours && pointer?.lead === contact) withdrawFromPage(hub, pointer);
}

/** The pointer that a mouse event comes of: that of the pointer event just before it. */
const sourceOf = ({ last }: PointerTable, { timeStamp }: Event): Pointer | undefined =>
  last && (last.lead ?? timeStamp - last.time < MOUSE_EVENT_DELAY) ? last : undefined;

/** No focus, selection or activation comes of a pointer that a control is using. */
function guardMouse(hub: Hub, event: MouseEvent): void {
  const { type } = event;
  const pointer = sourceOf(pointersOf(hub), event);
  // What a script dispatches during a real contact is not part of it.
  if (pointer?.trusted !== event.isTrusted) return;
  const { hidden, clickTaken, copyTo } = pointer.page;
  // A click without a count comes from a key or a script.
  if (type.endsWith('click') && !event.detail) return;
  if (type === 'mousemove' && pointer.aim) return;
  if (type === 'click' && clickTaken) event.stopPropagation();
  else concealFromPage(hub, pointer, event);
  if (type === 'mousedown' && copyTo && !event.defaultPrevented) {
    ((pointer.lead?.owner ?? copyTo) as HTMLElement).focus({ preventScroll: true });
  }
  if (hidden || clickTaken) event.preventDefault();
}

/** No native menu or drag comes of a device that a control is using. */
function guardTakeover(hub: Hub, event: Event): void {
  const pointer = sourceOf(pointersOf(hub), event);
  if (!pointer) return;
  const { sight, clickTaken } = pointer.page;
  const inUse = hub.router.contacts.some(
    ({ grip, virtual, device }) => grip && !virtual && device === pointer.device,
  );
  concealFromPage(hub, pointer, event);
  if (inUse || clickTaken || sight === 'nothing') event.preventDefault();
}

function guardCapture({ last, all }: PointerTable, event: PointerEvent): void {
  const pointer = [last, ...all].find((known) => known?.pointerId === event.pointerId);
  if (pointer?.page.sight === 'nothing') event.stopPropagation();
}

/**
 * Hides `pointerrawupdate` too, until `signal` aborts. This is not done always, since a listener for
 * it makes the browser report every move at once, which costs time.
 */
export function hideRawUpdates(hub: Hub, signal: AbortSignal): void {
  const guard = (event: Event): void => {
    const { pointerId, pointerType } = event as PointerEvent;
    const pointer = pointersOf(hub).find({ pointerId, device: pointerType as Device });
    if (!pointer?.lead || pointer.aim || hub.ownEvents.has(event)) return;
    concealFromPage(hub, pointer, event);
  };
  hub.view.addEventListener('pointerrawupdate', guard, { capture: true, signal });
}

export function guardPage(hub: Hub, listen: Listen): void {
  const { view } = hub;
  const mouseTypes = 'mousedown mousemove mouseup click auxclick dblclick selectstart';
  listen(view, mouseTypes, (event: MouseEvent) => guardMouse(hub, event));
  listen(view, 'contextmenu dragstart', (event) => guardTakeover(hub, event));
  listen(view, 'gotpointercapture lostpointercapture', (event: PointerEvent) =>
    guardCapture(pointersOf(hub), event),
  );
}
