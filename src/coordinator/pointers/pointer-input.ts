// Turns native pointer events into the router's contacts, and tells each pointer's `PageView` of them.
import { sameButton, samePointer, SLOP } from '../../core/contact.js';
import type { Contact, Device, PointerName } from '../../core/contact.js';
import { isolate } from '../../core/isolate.js';
import { bitOf } from '../../core/mouse-buttons.js';
import type { Phase } from '../../core/router.js';
import { lengthOf } from '../../core/space.js';
import { centreOf } from '../../platform/measure.js';
import { bubblePath, isInside, pathOf, targetOf } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import { probeAt } from '../lanes/hit-tester.js';
import type { Probe } from '../lanes/probe.js';
import { interactiveOn } from '../lanes/screen-lane.js';
import { concealFromPage } from './page-guard.js';
import type { Sight } from './page-view.js';
import { pointersOf } from './pointer-table.js';
import type { PointerTable } from './pointer-table.js';
import { Pointer } from './pointer.js';

/** A hit test takes a coordinate beyond this for infinite, and throws. */
const FURTHEST_POINT = 1e9;

const EVERY_BUTTON = ~0;

/** An event that a test has made may lack both fields. */
const nameOf = ({ pointerId = 0, pointerType }: PointerEvent): PointerName => ({
  device: (pointerType || 'mouse') as Device,
  pointerId,
});

const isDown = ({ router }: Hub, pointer: Pointer): boolean =>
  router.contacts.some((contact) => samePointer(contact, pointer));

function place(pointer: Pointer, event: PointerEvent): void {
  const { clientX, clientY } = event;
  const { lead, trusted } = pointer;
  // This also refuses `NaN`.
  if (lengthOf(clientX, clientY) < FURTHEST_POINT && (clientX || clientY || trusted)) {
    pointer.cursorX = clientX;
    pointer.cursorY = clientY;
    // A near miss stays on its control until the finger moves.
    const resting =
      pointer.element &&
      trusted &&
      lead &&
      lengthOf(clientX - lead.downX, clientY - lead.downY) < SLOP;
    if (!resting) pointer.element = undefined;
    return;
  }
  pointer.element = targetOf(event);
  if (pointer.element && (!lead || event.type === 'pointerdown')) {
    [pointer.cursorX, pointer.cursorY] = centreOf(pointer.element);
  }
}

/** Brings a pointer up to date, but for its buttons. */
function read(
  { document }: Hub,
  pointers: PointerTable,
  pointer: Pointer,
  event: PointerEvent,
): void {
  place(pointer, event);
  if (pointer.device === 'mouse') {
    // The event's target is the locked element itself, and not the shadow host around it.
    const lockedTo = document.pointerLockElement && (targetOf(event) ?? null);
    pointers.aim(pointer, lockedTo, () => pathOf(targetOf(event)));
  }
  pointer.primary = !!event.isPrimary;
  pointer.pressure = event.pressure || 0;
  pointer.width = event.width || 1;
  pointer.height = event.height || 1;
}

function phaseOf(type: string, button: number, buttons: number, before: number): Phase {
  if (type !== 'pointermove') return type.slice('pointer'.length) as Phase;
  // A second mouse button is reported as a move.
  const changed = before && buttons && button >= 0 && (before ^ buttons) & bitOf(button);
  if (!changed) return 'move';
  return buttons & changed ? 'down' : 'up';
}

/**
 * A finger that just misses a control would go to the game, though the browser clicks the control.
 * Chromium aims the event at the control, but keeps the finger's position. So the event's target counts.
 */
function probeDown(hub: Hub, pointer: Pointer, event: PointerEvent): Probe {
  const probe = probeAt(hub, pointer, 'down');
  const target = targetOf(event);
  if (!probe.path.length) return { ...probe, path: pathOf(target) };
  if (pointer.device !== 'touch' || !event.isTrusted || probe.path.includes(target!)) return probe;
  const aimedAt = interactiveOn(hub, pathOf(target))?.owner as Element | undefined;
  if (!aimedAt || probe.path.includes(aimedAt)) return probe;
  // A finger that is on another control has missed nothing, unless that one holds this one.
  const direct = interactiveOn(hub, probe.path)?.owner as Element | undefined;
  if (hub.members.get(direct)?.control && !isInside(target, direct!)) return probe;
  pointer.element = target;
  return { ...probe, path: pathOf(target) };
}

function sightOf({ ours, grip }: Contact, copyTo: Element | undefined): Sight {
  if (ours) return grip?.shared ? 'shared' : 'nothing';
  return copyTo ? 'copies' : 'native';
}

function down(hub: Hub, pointer: Pointer, event: PointerEvent): void {
  // The old contact goes first, so that the page is told of its end and this one can lead.
  hub.router.lift('replaced', (held) => sameButton(held, pointer));
  const leads = !isDown(hub, pointer);
  const probe = probeDown(hub, pointer, event);
  if (leads) pointer.lead = undefined;
  const contact = hub.router.down(pointer, probe, pointer.time);
  pointer.page.noteButton(contact);
  if (!leads) return;
  pointer.lead = contact;
  pointer.touchStart = undefined;
  // In a chord, the page has seen another button go down before we were listening.
  const chord = event.type !== 'pointerdown';
  const copyTo = contact.ours || chord ? undefined : (contact.probe as Probe).copyTo;
  const sight = chord ? 'native' : sightOf(contact, copyTo);
  pointer.page.begin(sight, copyTo ? bubblePath(copyTo) : event.composedPath(), copyTo);
  if (chord) pointer.page.noteEnd();
}

function up({ router }: Hub, pointer: Pointer): void {
  const { page, lead } = pointer;
  const contact = router.contacts.find((held) => sameButton(held, pointer));
  if (contact) {
    page.noteButton(contact);
    if (contact === lead) page.noteEnd();
    router.up(pointer, pointer.time);
  } else if (!lead) page.noteStrayUp();
}

/** Cancels a pointer's contacts, or those of some of its `buttons`: their Up will not come. */
export function lose({ router }: Hub, pointer: Pointer, buttons = EVERY_BUTTON): void {
  const isLost = (contact: Contact): boolean =>
    samePointer(contact, pointer) && !!(buttons & bitOf(contact.button));
  for (const contact of router.contacts.filter(isLost)) pointer.page.noteLoss(contact);
  router.lift('pointer', isLost);
}

/** Retires a pointer, if it has no button down. */
export function retire(hub: Hub, pointer: Pointer): void {
  if (isDown(hub, pointer)) return;
  if (pointer.device === 'touch') pointersOf(hub).delete(pointer);
  if (!pointer.lead) return;
  pointer.lead = undefined;
  pointer.touchStart = undefined;
  // `mouseup`, `touchend` and `click` are still to come, in this task.
  pointersOf(hub).busy++;
  setTimeout(() => {
    if (!pointer.lead) pointer.retire();
    pointersOf(hub).busy--;
    hub.stopIfUnused();
  });
}

function route(hub: Hub, pointers: PointerTable, pointer: Pointer, event: PointerEvent): void {
  const { type, buttons = 0, button = 0 } = event;
  const phase = phaseOf(type, button, buttons, pointer.buttons);
  const released = pointer.device === 'touch' ? 0 : pointer.buttons & ~buttons;
  const { lead, page } = pointer;
  // A cancel has no position of its own.
  if (phase !== 'cancel') read(hub, pointers, pointer, event);
  pointer.buttons = buttons;
  pointer.button = phase === 'down' || phase === 'up' ? Math.max(button, 0) : -1;
  if (phase !== 'move' || pointer.device !== 'touch') {
    for (const part of pointers.beforeRouting) isolate(() => part(pointer, event));
  }

  if (phase === 'up') up(hub, pointer);
  else if (phase === 'cancel') {
    page.noteEnd();
    lose(hub, pointer);
  }
  // A button that is no longer down has lost its Up, to a menu or to another window.
  if (released) lose(hub, pointer, released);
  if (phase === 'down') down(hub, pointer, event);
  else if (phase === 'move' && lead) hub.router.move(pointer, pointer.time);
  else if (phase === 'move' && pointer.device !== 'touch') pointers.onHover?.(pointer);
  retire(hub, pointer);

  // The Up or cancel of a contact belongs to it. Anything later is hovering.
  if (phase === 'move' ? !pointer.lead : phase === 'cancel' && !lead) page.hover();
  // An aimed mouse also turns the camera, whatever its buttons are holding.
  if (!pointer.aim || phase !== 'move') concealFromPage(hub, pointer, event);
}

export function routePointerEvent(hub: Hub, pointers: PointerTable, event: PointerEvent): void {
  // A listener may dispatch a pointer event of its own, or remove the last of our elements.
  const { event: outer, last } = pointers;
  const name = nameOf(event);
  const pointer = pointers.find(name) ?? pointers.add(new Pointer(name));
  pointer.time = event.timeStamp;
  pointer.trusted = event.isTrusted;
  hub.lastPointerDevice = pointer.device;
  pointers.last = pointer;
  pointers.event = event;
  pointers.busy++;
  isolate(() => route(hub, pointers, pointer, event));
  pointers.busy--;
  pointers.event = outer;
  if (outer) pointers.last = last;
  hub.stopIfUnused();
}

/** Forgets a pointer that has left the page with no button down. `event` is a `pointerout`. */
export function forgetIfGone(pointers: PointerTable, event: PointerEvent): void {
  const pointer = !event.relatedTarget && pointers.find(nameOf(event));
  if (pointer && !pointer.lead) pointers.delete(pointer);
}
