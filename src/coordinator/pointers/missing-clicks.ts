// A tap on a native control does nothing while a thumb rests on the game, because browsers give no
// click to a finger that was down together with another. Nor can their click reach an element that
// gets copies of a finger's events. So such a tap gets its focus and its click here.
import { SLOP } from '../../core/contact.js';
import type { Contact, Sample } from '../../core/contact.js';
import { contains } from '../../core/space.js';
import { afterDispatch, isInside, isPage } from '../../platform/tree.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import { probeAt } from '../lanes/hit-tester.js';
import { CONTROLS, hitTest } from '../lanes/interactive.js';
import { pointerEvent } from './page-guard.js';
import { pointersOf } from './pointer-table.js';

/** A finger, and the hub of the document that it is down in. */
interface Finger {
  hub: Hub;
  contact: Contact;
}

/** How far a finger may move and still get a click from a browser, in pixels. */
export const NATIVE_SLOP = SLOP * 1.5;

/** The hubs of an overlay's page and of its game's frame list each other: they share one screen. */
export const neighboursOf = sharedPart('neighbours', () => new Set<Hub>());

/** The fingers on native controls that another finger has kept from clicking. */
const owedClickOf = sharedPart('owed clicks', () => new WeakSet<Contact>());

/** Clicks `target`, which is in the native control `owner`, as a pointer would. */
export function dispatchClick(
  hub: Hub,
  owner: Element | null,
  target: Element,
  from: Sample,
): void {
  const labelled = owner?.matches('label') ? owner.control : null;
  let passedOn = false;
  const notice = (): void => {
    passedOn = true;
  };
  labelled?.addEventListener('click', notice, true);
  const wanted = target.dispatchEvent(pointerEvent(hub, 'click', from, 1));
  labelled?.removeEventListener('click', notice, true);
  // In Firefox a label's control may get no click, because Firefox takes a click that is not just
  // where the real press was for a text selection. So the control is then clicked directly.
  if (wanted && !passedOn) labelled?.click();
}

/** Focuses a contact's owner and clicks `target` in place of the browser, once the page has heard the Up. */
export function sendMissingClick(hub: Hub, contact: Contact, target: Element): void {
  const owner = contact.owner as HTMLElement | null;
  const pointers = pointersOf(hub);
  pointers.find(contact)!.page.takeClick();
  afterDispatch(pointers.event!, () => {
    owner?.focus({ preventScroll: true });
    dispatchClick(hub, owner, target, contact);
  });
}

const fingersOf = (hub: Hub): Finger[] =>
  hub.router.contacts
    .filter(({ device, virtual }) => device === 'touch' && !virtual)
    .map((contact) => ({ hub, contact }));

/** Whether a finger landed on a control, a zone, a region or a scene: a paused or covered one too. */
function isOnGame({ hub, contact: { downX, downY } }: Finger): boolean {
  return [...hub.members].some(([element, member]) => {
    const area = member.kind === 'scene' || member.control?.() ? element : member.playArea?.();
    return area && (isPage(area) || contains(area.getBoundingClientRect(), downX, downY));
  });
}

/** Whether an owner is only a box that takes Downs, such as a menu or a dialog. */
const isCover = (owner: Element): boolean =>
  !owner.matches(CONTROLS) || owner.matches(hitTest('opaque'));

/** Notes which fingers will get no click from the browser, now that `landed` is down too. */
export function noteOwedClicks(landedIn: Hub, landed: Contact): void {
  if (landed.device !== 'touch') return;
  const fingers = [landedIn, ...neighboursOf(landedIn)].flatMap(fingersOf);
  for (const { hub, contact } of fingers) {
    if (!contact.lane || contact.ours) continue;
    const others = fingers.filter((other) => other.contact !== contact);
    // A thumb that was already resting on a pause menu must not click the menu when it lifts.
    const isResting = contact !== landed && isCover(contact.owner as Element);
    if (others.some((other) => other.contact.ours || (!isResting && isOnGame(other)))) {
      owedClickOf(hub).add(contact);
    }
  }
}

/** Gives a finger that has lifted its click, if it was a tap and the browser will give none. */
export function giveOwedClick(hub: Hub, contact: Contact): void {
  const pointer = contact.device === 'touch' && pointersOf(hub).find(contact);
  if (!pointer) return;
  const { clickTaken, copyTo } = pointer.page;
  if (clickTaken || !(copyTo ?? owedClickOf(hub).has(contact))) return;
  // A page that prevents `touchstart` handles its own taps.
  if (contact.reach >= NATIVE_SLOP || pointer.touchStart?.defaultPrevented) return;
  const owner = contact.owner as HTMLElement | null;
  const target = copyTo ?? probeAt(hub, contact, 'look').path[0];
  if (!target || (owner && (owner.matches(':disabled') || !isInside(target, owner)))) return;
  sendMissingClick(hub, contact, target);
}
