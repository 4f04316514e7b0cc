import { hitTest } from '../../coordinator/lanes/interactive.js';
import { byDocumentOrder, isReachable, pathOf } from '../../platform/tree.js';
import type { PlaneHit } from '../math/plane.js';
import { SAME_DISTANCE } from '../math/vectors.js';
import type { Placement } from '../panels/placement.js';
import type { RayCast } from './ray-cast.js';

/** Where a ray passes through a panel. */
export interface Crossing {
  placement: Placement;
  hit: PlaneHit;
}

const LETS_RAYS_THROUGH = `:state(disabled),${hitTest('translucent')}`;

function frontFirst(a: Crossing, b: Crossing): number {
  const [first, second] = [a.placement, b.placement];
  if (first.panel.alwaysOnTop !== second.panel.alwaysOnTop) return first.panel.alwaysOnTop ? -1 : 1;
  if (first.view !== second.view) return (second.view?.rank ?? 0) - (first.view?.rank ?? 0);
  if (first.zIndex !== second.zIndex) return second.zIndex - first.zIndex;
  const gap = a.hit.distance - b.hit.distance;
  if (Math.abs(gap) > SAME_DISTANCE) return gap;
  // The later in the document is painted above.
  return byDocumentOrder(second.panel, first.panel);
}

/**
 * The panels in view that a ray passes through, occluded ones too, front first as they are painted.
 * @param path What the browser hits there. Content may overflow its panel, as an open menu does.
 */
export function crossingsOf(
  placements: Iterable<Placement>,
  { rays }: RayCast,
  path: readonly Element[] = [],
): Crossing[] {
  const found: Crossing[] = [];
  for (const placement of placements) {
    const { panel, plane, states, view } = placement;
    const ray = !states.culled && rays.get(view);
    const hit = ray && plane.intersect(ray);
    if (!hit || hit.distance > ray.far) continue;
    if (!plane.contains(hit) && !path.includes(panel)) continue;
    if (pathOf(panel).some((step) => step.matches(LETS_RAYS_THROUGH))) continue;
    if (states.occluded || isReachable(panel)) found.push({ placement, hit });
  }
  return found.sort(frontFirst);
}
