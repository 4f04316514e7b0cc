// Browsers give no click to a finger that was down together with another, and none can reach an
// element that gets copies. Such a tap gets its focus and its click here.
import { SLOP } from '../../core/contact.js';
import type { Contact } from '../../core/contact.js';
import { afterDispatch, isInside } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import { pointerEvent } from './page-guard.js';
import type { Pointer } from './pointer.js';

type ClickHub = Pick<Hub, 'view' | 'ownEvents' | 'router' | 'pointers' | 'hitTester'>;

/** How far a finger may move and still get a click from a browser, in pixels. */
const NATIVE_SLOP = SLOP * 1.5;

function click(hub: ClickHub, { page, touchStart }: Pointer, contact: Contact): void {
  const owner = contact.owner as HTMLElement | null;
  const target = page.copyTo ?? hub.hitTester.probe(contact, 'look').path[0];
  // A page that prevents `touchstart` handles its own taps.
  if (contact.reach >= NATIVE_SLOP || touchStart?.defaultPrevented || !target) return;
  if (owner && (owner.matches(':disabled') || !isInside(target, owner))) return;
  page.takeClick();
  afterDispatch(hub.pointers.event!, () => {
    owner?.focus({ preventScroll: true });
    target.dispatchEvent(pointerEvent(hub, 'click', contact, 1));
  });
}

export function giveMissingClicks(hub: ClickHub): void {
  const { router, pointers } = hub;
  /** The fingers that have been down together with one of ours. */
  const accompanied = new WeakSet<Contact>();
  router.observers.add((phase, contact) => {
    if (contact.device !== 'touch') return;
    if (phase === 'down') {
      const fingers = router.contacts.filter(
        ({ device, virtual }) => device === 'touch' && !virtual,
      );
      if (fingers.some(({ ours }) => ours)) for (const finger of fingers) accompanied.add(finger);
    }
    const pointer = phase === 'up' && pointers.find(contact);
    if (!pointer || pointer.page.clickTaken) return;
    if (pointer.page.copyTo ?? (contact.lane && accompanied.has(contact)))
      click(hub, pointer, contact);
  });
}
