import { isInside } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import { pathAt, withPointerEvents } from './probe.js';
import type { Probe } from './probe.js';

/**
 * Whether a probe gets as far as `element`. What the screen lane has passed over in a host, such
 * as a minimap or a tooltip's area, is not in the way.
 */
export function reaches(hub: Hub, probe: Probe, element: Element): boolean {
  if (probe.barrier && !isInside(element, probe.barrier)) return false;
  const { members } = hub;
  const { clientX, clientY } = probe.pointer;
  const passed: Element[] = [];
  let { path } = probe;
  while (!path.includes(element)) {
    const [top] = path;
    const inHost = members.surfaceOf(top) && !members.find(path, 'panel');
    if (!top || !inHost || passed.includes(top)) return false;
    passed.push(top);
    path = withPointerEvents(passed, 'none', () => pathAt(hub, clientX, clientY));
  }
  return true;
}
