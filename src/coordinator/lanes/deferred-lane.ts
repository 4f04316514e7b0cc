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
import {
  byDocumentOrder,
  hostOf,
  isInside,
  isPage,
  isReachable,
  pathOf,
  styleOf,
} from '../../platform/tree.js';

/** A zone's place at a point that is in it. */
interface Place {
  cover?: Element | undefined;
}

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
  /** It is asked after every other zone, wherever that is. */
  isLast?: boolean | undefined;
  /**
   * For a zone that knows its own place, in front of every region that does not: undefined if the
   * probe is outside it, and otherwise whatever covers it there.
   */
  locate?(probe: Probe): Place | undefined;
}

/** The nearest ancestor that has a box. */
export const regionOf = (element: Element): Element =>
  pathOf(element).find((step) => step !== element && styleOf(step).display !== 'contents') ??
  element;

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
function exposing<T>({ members }: Hub, regions: Element[], test: () => T): T {
  const clear = regions.filter((element) => styleOf(element).pointerEvents === 'none');
  const surfaceOf = (element: Element): Surface | undefined => members.get(element)?.surface;
  const others = clear.filter((element) => !surfaceOf(element)?.expose);
  // A host has a way that spares all of its content a restyle.
  for (const element of clear) surfaceOf(element)?.expose?.(true);
  const result = withPointerEvents(others, 'auto', test);
  for (const element of clear) surfaceOf(element)?.expose?.(false);
  return result;
}

/** What the browser hits above an element at a point, or undefined if it does not hit the element. */
function stackAbove(element: Element, x: number, y: number): Element[] | undefined {
  const root = element.getRootNode() as ShadowRoot;
  const stack = root.elementsFromPoint(x, y);
  const depth = isPage(element) ? stack.length : stack.indexOf(element);
  if (depth < 0) return undefined;
  // In Firefox a cover outside a shadow root would be missed, because the root lists only its own
  // elements. So the roots around it are asked too.
  const host = hostOf(root);
  const outside = (host && stackAbove(host, x, y)) ?? [];
  return [...new Set([...outside, ...stack.slice(0, depth)])];
}

/** What is painted over a region at the probe, or undefined if the region is not there. */
function above(hub: Hub, probe: Probe, region: Element, regions = [region]): Element[] | undefined {
  const { clientX, clientY } = probe.pointer;
  // The page's region is the viewport, less its scroll bar. Nothing counts as covering it.
  if (isPage(region)) return clientX < hub.document.documentElement.clientWidth ? [] : undefined;
  if (isInViewTransition(hub.document)) {
    return contains(boundsOf(hub, region), clientX, clientY) ? [] : undefined;
  }
  return exposing(hub, regions, () => stackAbove(region, clientX, clientY));
}

/** See `Zone.locate`. */
function locateByRegion(hub: Hub, probe: Probe, element: Element): Place | undefined {
  const { members } = hub;
  const { barrier } = probe;
  const region = regionOf(element);
  const over = above(hub, probe, region);
  if (!over) return undefined;
  if (barrier && !isInside(element, barrier) && !isGameWrapper(members, barrier)) {
    return { cover: barrier };
  }
  // Anything in a host that wanted this Down has had its turn, in the screen lane.
  return { cover: over.find((other) => !isInside(other, region) && !members.surfaceOf(other)) };
}

/** The zones of whichever region is painted in front of the others, in the document's order. */
function frontmost(hub: Hub, probe: Probe, zones: Zone[]): Zone[] {
  if (zones.length < 2) return zones;
  const regions = [...new Set(zones.map(({ element }) => regionOf(element)))];
  const depths = regions.map((region) =>
    isPage(region) ? Infinity : (above(hub, probe, region, regions)?.length ?? 0),
  );
  const front = regions[depths.indexOf(Math.min(...depths))];
  const inFront = zones.filter(({ element }) => regionOf(element) === front);
  return inFront.sort((a, b) => byDocumentOrder(a.element, b.element));
}

/** Why a zone takes no Down anywhere, if it does not. */
function faultOf(zone: Zone, device: Device): string | undefined {
  if (!zone.accepts(device)) return 'off';
  if (!isReachable(zone.element)) return 'unreachable';
  return styleOf(zone.element).getPropertyValue('--_rg-off') ? 'translucent' : undefined;
}

function hitOf({ element, owner = element, target, whilePaused }: Zone): Hit<Probe> {
  return { owner, target, anchor: element, whilePaused };
}

function* hits(hub: Hub, zones: Set<Zone>, probe: Probe): Generator<Hit<Probe>> {
  if (probe.purpose !== 'down' || probe.aimed) return;
  const inRegions: Zone[] = [];
  const last: Zone[] = [];
  for (const zone of zones) {
    const { element, owner = element } = zone;
    const note = faultOf(zone, probe.pointer.device);
    // Such a zone is not worth a hit test, so it is reported wherever the Down is.
    if (note) {
      yield { owner, note, anchor: element };
      continue;
    }
    // No hit test finds a zone's own element: this Down was dispatched at it, with no coordinates.
    if (element === probe.path[0]) {
      yield hitOf(zone);
      return;
    }
    const place = zone.locate ? zone.locate(probe) : locateByRegion(hub, probe, element);
    if (!place) continue;
    if (place.cover) yield { owner, note: 'covered', anchor: place.cover };
    else if (zone.isLast) last.push(zone);
    else if (zone.locate) yield hitOf(zone);
    else inRegions.push(zone);
  }
  yield* [...frontmost(hub, probe, inRegions), ...last].map(hitOf);
}

/** The zones of a document. Adding one puts it in the deferred lane. */
export const zonesOf = sharedPart('zones', (hub) => {
  const zones = new Set<Zone>();
  hub.router.addLane({ name: 'deferred', hits: (probe) => hits(hub, zones, probe) });
  return zones;
});
