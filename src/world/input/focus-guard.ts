import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Hub } from '../../coordinator/hub.js';
import { focusedIn, pathOf } from '../../platform/tree.js';
import { isLifted } from '../panels/lifted.js';
import type { Placement } from '../panels/placement.js';
import { isPointHidden, TEST_POINTS } from '../picking/occlusion.js';
import type { RgWorld } from '../world.js';

/** Whether an element's centre and corners are each behind a collider, or out of reach. */
function isBlocked(element: Element, placement: Placement, world: RgWorld): boolean {
  const { panel, plane, states, view } = placement;
  const { viewpoint } = world;
  const camera = viewpoint.cameraOf(view);
  const reach = placement.reach(world.maxDistance);
  const depthTested = !panel.alwaysOnTop && !world.colliders.empty;
  if (states.culled || !camera) return true;
  if (!depthTested && reach === Infinity) return false;
  viewpoint.measure();
  const { x, y, width, height } = element.getBoundingClientRect();
  return TEST_POINTS.every(([u, v]) => {
    const onPanel = placement.toPanel(x + u * width, y + v * height);
    if (!onPanel) return false;
    const point = plane.pointAt(...onPanel);
    const ray = camera.rayTo(point);
    if (ray && vec3.distance(ray.origin, point) > reach) return true;
    return depthTested && isPointHidden(point, camera, world.colliders, view);
  });
}

/**
 * Keeps a key from a focused control in a panel that the player cannot see or reach. The control
 * loses focus, and the game gets the key.
 */
export function guardFocus(hub: Hub, world: RgWorld, keydown: KeyboardEvent): void {
  const focused = focusedIn(hub.document, hub.members.closedRoots);
  const path = pathOf(focused);
  const placement = world.panels.placementOn(path);
  if (!focused || !placement || keydown.key === 'Tab' || isLifted(path)) return;
  world.panels.flush();
  if (!isBlocked(focused, placement, world)) return;
  focused.blur();
  keydown.stopPropagation();
  keydown.preventDefault();
  // Not marked as our own event, since bound actions must hear it too.
  hub.document.body.dispatchEvent(new hub.view.KeyboardEvent('keydown', keydown));
}
