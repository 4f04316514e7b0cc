import { hubOf, sharedPart } from './hub.js';
import type { Hub } from './hub.js';
import { screenLaneOf } from './lanes/screen-lane.js';
import { watchForLoss } from './loss.js';
import { capturePointers } from './pointers/capture.js';
import { settleFocus } from './pointers/focus.js';
import { followLockedTouches } from './pointers/locked-touches.js';
import { giveOwedClick, noteOwedClicks } from './pointers/missing-clicks.js';
import { guardPage, withdrawCanceled } from './pointers/page-guard.js';
import { forgetIfGone, routePointerEvent } from './pointers/pointer-input.js';
import { pointersOf } from './pointers/pointer-table.js';
import { guardTouches } from './pointers/touch-guard.js';

const routePointers = sharedPart('pointer routing', (hub) => {
  const { router, view, listeners } = hub;
  const pointers = pointersOf(hub);
  const updateCapture = capturePointers(hub);
  router.addLane(screenLaneOf(hub));

  listeners.whileActive((listen) => {
    const withholdIfLocked = followLockedTouches(hub, listen);
    // This is the only listener that a move passes through, because each one costs time.
    listen(view, 'pointerdown pointermove pointerup pointercancel', (event: PointerEvent) => {
      if (!withholdIfLocked(event)) routePointerEvent(hub, pointers, event);
    });
    listen(view, 'pointerout', (event: PointerEvent) => forgetIfGone(pointers, event));
    guardPage(hub, listen);
  });

  router.tracers.add((contact) => settleFocus(hub, contact));
  router.observers.add((phase, contact) => {
    updateCapture(phase, contact);
    if (phase === 'down') noteOwedClicks(hub, contact);
    else if (phase === 'up') giveOwedClick(hub, contact);
    else withdrawCanceled(hub, contact);
  });

  guardTouches(hub);
  watchForLoss(hub);
});

/** A document's hub, with the parts that turn its native pointer events into contacts. */
export function routingHubOf(document: Document): Hub {
  const hub = hubOf(document);
  routePointers(hub);
  return hub;
}
