import type { Hub } from '../coordinator/hub.js';
import type { Probe } from '../coordinator/lanes/probe.js';
import type { Hit, Lane } from '../core/lane.js';
import { measure } from '../platform/measure.js';
import { isReachable, styleOf } from '../platform/tree.js';
import type { Circle } from './layout/layout.js';
import { coverAt } from './screen/cover.js';

/** A finger this many pixels outside a button, on nothing interactive, is still that button's. */
const NEAR_MISS = 12;

export interface DrawnButton {
  element: Element;
  circle: Circle;
}

/**
 * Finds an overlay's buttons by their circles. The browser's own hit test does not find them under a
 * clear layer or beside a fullscreen element, and knows nothing of a near miss.
 */
export function buttonLane(hub: Hub, overlay: Element, drawn: () => DrawnButton[]): Lane<Probe> {
  function* hits(probe: Probe): Generator<Hit<Probe>> {
    const { pointer, purpose, path, aimed } = probe;
    const buttons = purpose === 'hover' || aimed ? [] : drawn();
    // One that the browser has hit is the screen lane's, whatever shape the page has given it.
    if (!buttons.length || buttons.some(({ element }) => path.includes(element))) return;
    const [x = NaN, y = NaN] = measure(overlay).toLocal(pointer.clientX, pointer.clientY) ?? [];
    const gapTo = ({ circle }: DrawnButton): number =>
      Math.hypot(x - circle.cx, y - circle.cy) - circle.radius;
    const nearest = buttons.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a));
    const owner = nearest.element;
    const gap = gapTo(nearest);
    const isNearMiss = (): boolean =>
      gap <= NEAR_MISS &&
      purpose === 'down' &&
      pointer.device === 'touch' &&
      !hub.hitTester.ownerAt(pointer);
    if (!(gap <= 0 || isNearMiss()) || coverAt(hub, overlay, probe)) return;
    if (!isReachable(owner) || styleOf(owner).pointerEvents === 'none') return;
    const target = hub.members.get(owner)?.control?.();
    if (target) yield { owner, target };
  }
  return { name: 'screen', hits };
}
