import type { Finding, Hit, Lane, Target } from '../../core/lane.js';
import { isInside } from '../../platform/tree.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import { CONTROLS, hitTest, isGameWrapper, isWrapper, takesDrags } from './interactive.js';
import { pathAt, withPointerEvents } from './probe.js';
import type { Probe } from './probe.js';

const TRANSLUCENT = hitTest('translucent');
const HOVER = hitTest('hover');

/** Few elements have the attribute, and asking for it is quicker than matching. */
const isMarked = (element: Element, selector: string): boolean =>
  element.hasAttribute('data-hit-test') && element.matches(selector);

export const NATIVE: Target = { offer: () => 'native' };

/** Whether a stick or a zone is eligible for a Down. */
function isInZone({ router }: Hub, probe: Probe): boolean {
  const lanes = router.lanes.filter(({ name }) => name === 'deferred');
  return [...router.hits({ probe }, lanes)].some(([, hit]) => hit.target);
}

/** Whether something that is interactive only as a wrapper is the game's, and no control. */
function givesWay(hub: Hub, wrapper: Element, probe?: Probe): boolean {
  const { members } = hub;
  for (const [inner, { wrappable }] of members) {
    if (wrappable && inner !== wrapper && isInside(inner, wrapper)) return true;
  }
  return probe?.purpose === 'down' && isGameWrapper(members, wrapper) && isInZone(hub, probe);
}

/** The innermost interactive thing on a path, and the innermost wrapper that gave way before it. */
function scan(hub: Hub, path: Element[], probe?: Probe): { hit?: Hit<Probe>; barrier?: Element } {
  const { members } = hub;
  const clear = path.findLastIndex((element) => isMarked(element, TRANSLUCENT));
  let barrier: Element | undefined;
  for (const owner of members.surfaceOf(path[clear]) ? path.slice(clear + 1) : path) {
    if (isMarked(owner, HOVER) && members.surfaceOf(owner)) continue;
    const member = members.get(owner);
    // The overlay may be a popover, only to be drawn above everything.
    if (member?.kind === 'overlay') continue;
    let target: Target<Probe> | undefined;
    if (member?.control) target = member.control();
    else if (owner.matches(CONTROLS) || takesDrags(owner)) target = NATIVE;
    else if (!isWrapper(owner)) continue;
    else if (givesWay(hub, owner, probe)) barrier ??= owner;
    else target = NATIVE;
    if (target) return { hit: { owner, target }, barrier };
  }
  return { barrier };
}

/** The innermost interactive thing on `path`: one of our controls, or a native one. */
export const interactiveOn = (hub: Hub, path: Element[]): Hit<Probe> | undefined =>
  scan(hub, path).hit;

/** Whether the screen lane has nothing to say about a probe. */
export function isBare(hub: Hub, probe: Probe): boolean {
  const { hit, barrier } = scan(hub, probe.path, probe);
  return !hit && !barrier;
}

/** A probe of what is beneath `elements`, at which the browser will still aim its events. */
export function probeBeneath(hub: Hub, probe: Probe, elements: Element[]): Probe {
  const { clientX, clientY } = probe.pointer;
  const path = withPointerEvents(elements, 'none', () => pathAt(hub, clientX, clientY));
  return { ...probe, path, copyTo: path[0] };
}

/** What is interactive at the probe, and then whatever lies beneath each thing that passes. */
export function* findInteractive(
  hub: Hub,
  probe: Probe,
  claims: (path: Element[]) => boolean,
): Generator<Finding<Probe>> {
  const passed: Element[] = [];
  while (claims(probe.path)) {
    const top = probe.path[0]!;
    const { hit, barrier } = scan(hub, probe.path, probe);
    if (barrier && !probe.barrier) {
      probe = { ...probe, barrier };
      yield { probe };
    }
    if (!hit || passed.includes(top)) return;
    yield hit;
    passed.push(top, hit.owner as Element);
    probe = probeBeneath(hub, probe, passed);
    yield { probe };
  }
}

/** Whatever is interactive or opaque at the point, in any host or none, outside world panels. */
export const screenLaneOf = sharedPart('screen lane', (hub): Lane<Probe> => {
  const outsidePanels = (path: Element[]): boolean => !hub.members.find(path, 'panel');
  return { name: 'screen', hits: (probe) => findInteractive(hub, probe, outsidePanels) };
});
