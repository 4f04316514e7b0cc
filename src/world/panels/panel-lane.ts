import type { Contact } from '../../core/contact.js';
import { sharedPart } from '../../coordinator/hub.js';
import type { Hub } from '../../coordinator/hub.js';
import { pointerEvent } from '../../coordinator/pointers/page-guard.js';
import { inPanel, interactiveHits } from '../../coordinator/lanes/screen-lane.js';
import { afterDispatch, closest, isInside, PANEL, parentOf } from '../../platform/tree.js';

/** The world that places a panel, unless another panel comes first: then it is only content. */
export const placerOf = (panel: Element): Element | undefined =>
  closest(parentOf(panel), `rg-world,${PANEL}`);

/**
 * The browser aims a click at whatever has captured the pointer, as camera controls around a panel
 * do, and at a control that it hit-tested itself. If that is not the control, the click is ours.
 */
function ensureClick(hub: Hub, contact: Contact): void {
  const { event, last: pointer } = hub.pointers;
  const owner = contact.owner as HTMLElement;
  if (!event || !pointer || contact.lane !== 'world-ui' || contact.ours || contact.button) return;
  const elsewhere = !event.composedPath().includes(owner);
  if (!elsewhere && !pointer.copyTo) return;
  pointer.taken = true;
  const probe = hub.hitTester.probe(contact, 'look');
  if (hub.hitTester.firstHit(probe)?.owner !== owner || owner.matches(':disabled')) return;
  const target = isInside(probe.path[0], owner) ? probe.path[0]! : owner;
  afterDispatch(event, () => {
    owner.focus({ preventScroll: true });
    const control = owner.matches('label') ? owner.control : null;
    let passedOn = false;
    const notice = (): void => void (passedOn = true);
    control?.addEventListener('click', notice, true);
    const wanted = target.dispatchEvent(pointerEvent(hub, 'click', contact, 1));
    control?.removeEventListener('click', notice, true);
    // Firefox takes a label's click for a text selection unless it is just where the real Down was.
    if (wanted && !passedOn) control?.click();
  });
}

/** Puts the panels that the page's own CSS places into the `world-ui` lane. */
export const routePanels = sharedPart('panel lane', (hub) => {
  const claims = (path: Element[]): boolean =>
    inPanel(path) && !path.some((element) => element.matches(`${PANEL}:state(placed)`));
  hub.router.addLane({ name: 'world-ui', hits: (probe) => interactiveHits(hub, probe, claims) });
  hub.router.observers.add((phase, contact) => phase === 'up' && ensureClick(hub, contact));
});
