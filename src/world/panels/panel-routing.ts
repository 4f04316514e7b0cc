// What every panel needs of the router, in a world or not.
import { sharedPart } from '../../coordinator/hub.js';
import type { Hub } from '../../coordinator/hub.js';
import { findAt } from '../../coordinator/lanes/hit-tester.js';
import { findInteractive } from '../../coordinator/lanes/screen-lane.js';
import { watchForLoss } from '../../coordinator/loss.js';
import { sendMissingClick } from '../../coordinator/pointers/missing-clicks.js';
import { pointersOf } from '../../coordinator/pointers/pointer-table.js';
import { samePointer } from '../../core/contact.js';
import type { Contact } from '../../core/contact.js';
import { afterDispatch, closest, isInside, PANEL, parentOf } from '../../platform/tree.js';
import { crosshairFocusOf } from '../input/crosshair-focus.js';
import { handOverSwipes } from '../input/swipe-handover.js';

/** The world that places a panel, unless another panel comes first: then it is only content. */
export const placerOf = (panel: Element): Element | undefined =>
  closest(parentOf(panel), `rg-world,${PANEL}`);

/**
 * The browser aims a click at whatever has captured the pointer, as camera controls around a panel
 * do, and at a control that it hit-tested itself. If that is not the control, the click is ours.
 */
function ensureClick(hub: Hub, contact: Contact): void {
  const { event, last: pointer } = pointersOf(hub);
  const owner = contact.owner as HTMLElement;
  if (!event || !pointer || !samePointer(pointer, contact)) return;
  if (contact.lane !== 'world-ui' || contact.ours || contact.button) return;
  const { clickTaken, copyTo } = pointer.page;
  if (clickTaken || (event.composedPath().includes(owner) && !copyTo)) return;
  pointer.page.takeClick();
  const { hit, probe } = findAt(hub, contact, 'look');
  if (hit?.owner !== owner || owner.matches(':disabled')) return;
  const target = isInside(probe.path[0], owner) ? probe.path[0]! : owner;
  if (probe.aimed) afterDispatch(event, () => crosshairFocusOf(hub).click(owner, target, contact));
  else sendMissingClick(hub, contact, target);
}

/** A still finger moves across a panel that is itself moving. */
function followMovingPanels({ router, members }: Hub): void {
  for (const contact of router.contacts) {
    if (contact.virtual || !contact.grip) continue;
    const { surface } = members.get(members.surfaceOf(contact.anchor as Element)) ?? {};
    if (surface?.track?.()) contact.grip?.move(contact);
  }
}

/** Among other things, puts the panels that the page's own CSS places into the `world-ui` lane. */
export const routePanels = sharedPart('panel routing', (hub) => {
  const inCssPanel = (path: Element[]): boolean =>
    !!hub.members.find(path, 'panel') &&
    !path.some((element) => element.matches(`${PANEL}:state(placed)`));
  hub.router.addLane({
    name: 'world-ui',
    hits: (probe) => findInteractive(hub, probe, inCssPanel),
  });
  hub.router.observers.add((phase, contact) => {
    if (phase === 'up') ensureClick(hub, contact);
  });
  watchForLoss(hub).add(() => followMovingPanels(hub));
  handOverSwipes(hub);
});
