import type { Device } from '../../core/contact.js';
import type { Hit, Target } from '../../core/lane.js';
import { contains } from '../../core/space.js';
import type { Bounds } from '../../core/space.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import type { Surface } from '../members.js';
import { isGameWrapper } from './interactive.js';
import { isInViewTransition, withPointerEvents } from './probe.js';
import type { Probe } from './probe.js';
import { isInside, isReachable, pathOf, styleOf } from '../../platform/tree.js';

/** Something that takes what no other lane wants, anywhere in its parent's box. */
export interface Zone {
  element: Element;
  /** Who the contact is said to belong to. The element by default. */
  owner?: object;
  target: Target<Probe>;
  /** Whether it is switched on for this device, busy or not. */
  accepts(device: Device): boolean;
  /** It also takes a Down during a pause. */
  whilePaused?: boolean;
  /**
   * For a zone that knows its own place, in front of every region that does not: undefined if the
   * probe is outside it, and otherwise whatever covers it there.
   */
  locate?(probe: Probe): { cover?: Element | undefined } | undefined;
}

/** The nearest ancestor that has a box. */
export const regionOf = (element: Element): Element =>
  pathOf(element).find((step) => step !== element && styleOf(step).display !== 'contents') ??
  element;

const isPage = (element: Element): boolean => element.matches('body,html');

/** The client rectangle of a region, less what the viewport and its ancestors clip away. */
export function boundsOf(hub: Hub, region: Element): Bounds {
  const bounds = { left: 0, top: 0, right: hub.view.innerWidth, bottom: hub.view.innerHeight };
  for (const step of pathOf(region)) {
    const { overflowX, overflowY, position } = styleOf(step);
    if (isPage(step)) break;
    const box = step.getBoundingClientRect();
    if (step === region || overflowX !== 'visible') {
      bounds.left = Math.max(bounds.left, box.left);
      bounds.right = Math.min(bounds.right, box.right);
    }
    if (step === region || overflowY !== 'visible') {
      bounds.top = Math.max(bounds.top, box.top);
      bounds.bottom = Math.min(bounds.bottom, box.bottom);
    }
    if (position === 'fixed') break;
  }
  return bounds;
}

/** Runs a hit test that finds regions even if they let input through. */
function exposing<T>(hub: Hub, regions: Element[], test: () => T): T {
  const clear = regions.filter((element) => styleOf(element).pointerEvents === 'none');
  const surfaceOf = (element: Element): Surface | undefined => hub.members.get(element)?.surface;
  const others = clear.filter((element) => !surfaceOf(element)?.expose);
  // A host has a way that spares all of its content a restyle.
  for (const element of clear) surfaceOf(element)?.expose?.(true);
  const result = withPointerEvents(others, 'auto', test);
  for (const element of clear) surfaceOf(element)?.expose?.(false);
  return result;
}

/** What is painted over a region at the probe, or undefined if the region is not there. */
function above(hub: Hub, probe: Probe, region: Element, regions: Element[]): Element[] | undefined {
  const { clientX, clientY } = probe.pointer;
  if (isInViewTransition(hub.document)) {
    return contains(boundsOf(hub, region), clientX, clientY) ? [] : undefined;
  }
  const over = (element: Element): Element[] | undefined => {
    const root = element.getRootNode() as ShadowRoot;
    const stack = root.elementsFromPoint(clientX, clientY);
    if (isPage(element)) {
      // The page's region is the viewport, less its scroll bar, and lies beneath every other.
      return clientX < element.ownerDocument.documentElement.clientWidth ? stack : undefined;
    }
    const depth = stack.indexOf(element);
    if (depth < 0) return undefined;
    // In Firefox a shadow root lists only its own elements.
    const outside = (root.nodeType === 11 && over(root.host)) || [];
    return [...new Set([...outside, ...stack.slice(0, depth)])];
  };
  return exposing(hub, regions, () => over(region));
}

function* hits(hub: Hub, zones: Set<Zone>, probe: Probe): Generator<Hit<Probe>> {
  if (probe.purpose !== 'down' || probe.aimed) return;
  const eligible: [zone: Zone, region: Element][] = [];
  for (const zone of zones) {
    const { element, owner = element, whilePaused } = zone;
    const note = !zone.accepts(probe.pointer.device)
      ? 'off'
      : !isReachable(element)
        ? 'unreachable'
        : styleOf(element).getPropertyValue('--_rg-off') && 'translucent';
    // Such a zone is not worth a hit test, so it is reported wherever the Down is.
    if (note) {
      yield { owner, note, anchor: element };
      continue;
    }
    // No hit test finds a zone's own element: this Down was dispatched at it, with no coordinates.
    if (element === probe.path[0]) {
      yield { owner, target: zone.target, anchor: element };
      return;
    }
    if (zone.locate) {
      const place = zone.locate(probe);
      if (place?.cover) yield { owner, note: 'covered', anchor: place.cover };
      else if (place) yield { owner, target: zone.target, anchor: element, whilePaused };
      continue;
    }
    const region = regionOf(element);
    const over = above(hub, probe, region, [region]);
    if (!over) continue;
    // Anything in a host that wanted this Down has had its turn, in the screen lane.
    const cover =
      probe.barrier &&
      !isInside(element, probe.barrier) &&
      !isGameWrapper(hub.members, probe.barrier)
        ? probe.barrier
        : over.find((e) => !isPage(region) && !isInside(e, region) && !hub.members.surfaceOf(e));
    if (cover) yield { owner, note: 'covered', anchor: cover };
    else eligible.push([zone, region]);
  }
  const regions = [...new Set(eligible.map(([, region]) => region))];
  const depths = regions.map((r) => (regions[1] && above(hub, probe, r, regions)?.length) ?? 0);
  const front = regions[depths.indexOf(Math.min(...depths))];
  eligible.sort(([a], [b]) => (a.element.compareDocumentPosition(b.element) & 2 ? 1 : -1));
  for (const [{ element, owner = element, target }, region] of eligible) {
    if (region === front) yield { owner, target, anchor: element };
  }
}

/** The zones of a document. Adding one puts it in the deferred lane. */
export const zonesOf = sharedPart('zones', (hub) => {
  const zones = new Set<Zone>();
  hub.router.addLane({ name: 'deferred', hits: (probe) => hits(hub, zones, probe) });
  return zones;
});
