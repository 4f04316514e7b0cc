// The `world-ui` lane of one world. The ray decides, not the browser: its hit test misses points of
// transformed elements, and knows nothing of colliders, reach or the crosshair.
import type { Hit, Target } from '../../core/lane.js';
import type { Hub } from '../../coordinator/hub.js';
import { hitTest } from '../../coordinator/lanes/interactive.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { interactiveHits, NATIVE } from '../../coordinator/lanes/screen-lane.js';
import { isInside, isReachable, PANEL, pathOf, targetOf } from '../../platform/tree.js';
import type { PlaneHit } from '../math/plane.js';
import { nativeTarget } from './native-target.js';
import type { Sighting } from './picking.js';
import { LIFTED } from '../panels/placement.js';
import type { Placement } from '../panels/placement.js';
import { justBefore } from '../panels/stage.js';
import type { RgWorld } from '../world.js';

type Crossing = [placement: Placement, hit: PlaneHit];

const CONSUME: Target = { offer: () => 'consume' };

/** Whether a path is in a panel's dialog or popover, which is drawn flat, above everything. */
export const isLifted = (path: Element[]): boolean =>
  path.findLastIndex((element) => element.localName === PANEL) >
  path.findIndex((element) => element.matches(`${LIFTED},html`));

/** The panels that a ray passes through, in the order in which they are painted over each other. */
function crossings(world: RgWorld, { ray }: Sighting, path: Element[]): Crossing[] {
  const found: Crossing[] = [];
  for (const placement of world.stage.placements.values()) {
    const { panel, plane } = placement;
    const hit = placement.drawn && plane.intersect(ray);
    if (!hit || hit.distance > ray.far) continue;
    // Content may overflow its panel, as an open menu does.
    if (!plane.contains(hit) && !path.includes(panel)) continue;
    const off = pathOf(panel).some((step) =>
      step.matches(`:state(disabled),${hitTest('translucent')}`),
    );
    if (!off && isReachable(panel)) found.push([placement, hit]);
  }
  // Of two at the same distance, the later is painted above.
  const later = (a: Element, b: Element): number => (a.compareDocumentPosition(b) & 2 ? -1 : 1);
  return found.sort(
    ([a, nearA], [b, nearB]) =>
      +b.panel.alwaysOnTop - +a.panel.alwaysOnTop ||
      b.zIndex - a.zIndex ||
      (Math.abs(nearA.distance - nearB.distance) > 1e-9 && nearA.distance - nearB.distance) ||
      later(a.panel, b.panel),
  );
}

/** Why the front panel takes no input here, if it does not. */
function obstacle(world: RgWorld, sighting: Sighting, [{ panel }, { distance }]: Crossing): string {
  const pick = panel.alwaysOnTop ? undefined : sighting.pick();
  if (pick && pick.distance < justBefore(distance)) return 'occluded';
  const reach = panel.maxDistance < Infinity ? panel.maxDistance : world.maxDistance;
  return distance > reach ? 'out of reach' : '';
}

/** A blocked panel lets a mouse's own events, and `:hover`, through to what it should reach. */
function block(world: RgWorld, probe: Probe, all: Crossing[], open?: Crossing): void {
  const behind = new Set(all.filter((crossing) => crossing !== open).map(([each]) => each));
  const hovers = probe.pointer.device !== 'touch';
  let changed = false;
  for (const placement of world.stage.placements.values()) {
    const blocked = hovers && (!!probe.aimed || behind.has(placement));
    changed ||= blocked !== placement.states.blocked;
    placement.set('blocked', blocked);
  }
  // Browsers work out `:hover` for a still mouse only after a layout.
  if (changed) world.backdrop.classList.toggle('nudged');
}

/** Where the browser is sending the probed pointer's events. */
function browserPath(
  hub: Hub,
  world: RgWorld,
  { aimed, purpose, pointer, path }: Probe,
): Element[] {
  const target = hub.pointers.event && targetOf(hub.pointers.event);
  if (aimed) return pathOf(target);
  const hovered = purpose === 'down' && pointer.device !== 'touch' && hub.pointers.event?.isTrusted;
  if (!hovered || !isInside(target, world)) return path;
  // The hover test just before a Down may have blocked or freed a panel, too late for its target.
  const sent = pathOf(target);
  return world.stage.placementOn(sent) === world.stage.placementOn(path) ? path : sent;
}

export function* panelHits(hub: Hub, world: RgWorld, probe: Probe): Generator<Hit<Probe>> {
  const { stage, picking } = world;
  const { purpose, pointer } = probe;
  if (!stage.placements.size && !world.exclusive && !world.cutout) return;
  const sighting = picking.sight(hub, probe);
  if (!sighting) return;
  if (stage.placementOn(probe.path) && isLifted(probe.path)) {
    yield* interactiveHits(hub, probe, (path) => !!stage.placementOn(path));
    return;
  }

  const all = crossings(world, sighting, probe.path);
  const [front] = all;
  const note = front && obstacle(world, sighting, front);
  const open = note ? undefined : front;
  if (purpose === 'hover' || purpose === 'down') block(world, probe, all, open);

  let path: Element[] = [];
  if (open) {
    const [placement, hit] = open;
    const { panel } = placement;
    path = probe.path.includes(panel)
      ? probe.path
      : placement.pathAt(pointer.clientX, pointer.clientY, hit);
    if (path[0] === panel && !panel.matches(`${hitTest('opaque')},${hitTest('hover')}`)) path = [];
  }
  // Where the browser aims its events at the wrong thing, the right one gets copies.
  const actual = browserPath(hub, world, probe);
  const stray = actual[0] === world.backdrop || stage.placementOn(actual);
  const wanted = path[0] ?? (stray ? (world.canvas ?? world) : undefined);
  if (wanted && (wanted !== actual[0] || probe.copyTo)) probe.copyTo = wanted;
  if (wanted) probe.path = pathOf(wanted);
  // The canvas keeps the whole of a contact that began over a blocked panel, wherever it goes.
  if (note && purpose === 'down' && !probe.aimed && actual[0] === world.canvas) {
    probe.copyTo = actual[0];
  }

  if (path.length) {
    for (const hit of interactiveHits(hub, probe, (inner) => inner.includes(open![0].panel))) {
      yield hit.target === NATIVE
        ? { ...hit, target: nativeTarget(hub, hit.owner as Element) }
        : hit;
    }
  }
  if (world.exclusive && purpose !== 'element') {
    yield { owner: world, target: CONSUME, blocks: true };
  } else if (front) {
    yield { owner: front[0].panel, note: note || 'bare', blocks: note !== 'occluded' };
  }
}
