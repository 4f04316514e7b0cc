import type { Hit, Lane, Target } from '../../core/lane.js';
import type { Hub } from '../hub.js';
import { CONTROLS, hitTest, isWrapper } from './interactive.js';
import { pathAt, withPointerEvents } from './probe.js';
import type { Probe } from './probe.js';
import { isInside, PANEL } from '../../platform/tree.js';

const TRANSLUCENT = hitTest('translucent');
const HOVER = hitTest('hover');

/** Few elements have the attribute, and asking for it is quicker than matching. */
const isMarked = (element: Element, selector: string): boolean =>
  element.hasAttribute('data-hit-test') && element.matches(selector);

export const NATIVE: Target = { offer: () => 'native' };

/** The innermost interactive thing on `path`: one of our controls, or a native one. */
export function interactiveOn(hub: Hub, path: Element[], probe?: Probe): Hit<Probe> | undefined {
  const clear = path.findLastIndex((element) => isMarked(element, TRANSLUCENT));
  for (const owner of hub.members.surfaceOf(path[clear]) ? path.slice(clear + 1) : path) {
    if (isMarked(owner, HOVER) && hub.members.surfaceOf(owner)) continue;
    const member = hub.members.get(owner);
    if (member?.control) {
      const target = member.control();
      if (target) return { owner, target };
    } else if (owner.matches(CONTROLS)) {
      return { owner, target: NATIVE };
    } else if (isWrapper(owner)) {
      const wraps = [...hub.members].some(
        ([inner, { wrappable }]) => wrappable && inner !== owner && isInside(inner, owner),
      );
      if (!wraps) return { owner, target: NATIVE };
      if (probe) probe.barrier ??= owner;
    }
  }
  return undefined;
}

/** What is interactive at the probe, and then whatever lies beneath each thing that passes. */
export function* interactiveHits(
  hub: Hub,
  probe: Probe,
  claims: (path: Element[]) => boolean,
): Generator<Hit<Probe>> {
  const passed: Element[] = [];
  while (claims(probe.path)) {
    const hit = interactiveOn(hub, probe.path, probe);
    if (!hit || passed.includes(probe.path[0]!)) return;
    yield hit;
    passed.push(probe.path[0]!, hit.owner as Element);
    lookPast(hub, probe, passed);
  }
}

/** Points the probe at what is beneath `elements`, which the browser will still aim events at. */
export function lookPast(hub: Hub, probe: Probe, elements: Element[]): void {
  const { clientX, clientY } = probe.pointer;
  probe.path = withPointerEvents(elements, 'none', () => pathAt(hub, clientX, clientY));
  probe.copyTo = probe.path[0];
}

export const inPanel = (path: Element[]): boolean =>
  path.some((element) => element.localName === PANEL);

/** Whatever is interactive or opaque at the point, in any host or none, outside world panels. */
export const screenLane = (hub: Hub): Lane<Probe> => ({
  name: 'screen',
  hits: (probe) => interactiveHits(hub, probe, (path) => !inPanel(path)),
});
