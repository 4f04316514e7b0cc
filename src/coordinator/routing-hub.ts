import { hubOf, sharedPart } from './hub.js';
import type { Hub } from './hub.js';
import { screenLane } from './lanes/screen-lane.js';
import { capturePointers } from './pointers/capture.js';
import { moveFocusOnDown } from './pointers/focus.js';
import { placeLockedTouches } from './pointers/locked-touches.js';
import { watchForLoss } from './loss.js';
import { giveMissingClicks } from './pointers/missing-clicks.js';
import { guardPage } from './pointers/page-guard.js';
import { PlayAreas } from './pointers/play-area.js';
import { listenToPointers } from './pointers/pointer-input.js';
import { guardTouches } from './pointers/touch-guard.js';

const routePointers = sharedPart('pointer routing', (hub) => {
  hub.router.addLane(screenLane(hub));
  placeLockedTouches(hub);
  listenToPointers(hub);
  capturePointers(hub);
  guardPage(hub);
  guardTouches(hub, new PlayAreas(hub));
  moveFocusOnDown(hub);
  giveMissingClicks(hub);
  watchForLoss(hub);
});

/** A document's hub, with the parts that turn its native pointer events into contacts. */
export function routingHubOf(document: Document): Hub {
  const hub = hubOf(document);
  routePointers(hub);
  return hub;
}
