// The `world-ui` lane of one world. The ray decides, not the browser: its hit test misses points of
// transformed elements, and knows nothing of colliders, reach or the crosshair.
import type { Hit, Target } from '../../core/lane.js';
import type { Hub } from '../../dom/hub.js';
import { hitTest } from '../../dom/interactive.js';
import type { Probe } from '../../dom/probe.js';
import { interactiveHits, NATIVE } from '../../dom/screen-lane.js';
import { isReachable, pathOf, styleOf } from '../../dom/tree.js';
import type { PlaneHit } from '../../geometry/plane.js';
import type { Sighting } from './picking.js';
import type { Placement } from './placement.js';
import { justBefore } from './stage.js';
import type { RgWorld } from './world.js';

type Crossing = [placement: Placement, hit: PlaneHit];

const CONSUME: Target = { offer: () => 'consume' };
const nativeTargets = new WeakMap<Element, Target>();

/** The box between an element and its panel that a wheel would scroll. */
export function scrollerOn(path: Element[], deltaX: number, deltaY: number): Element | undefined {
  const panel = path.findIndex((element) => element.matches(':state(placed)'));
  const scrolls = (overflow: string): boolean => overflow === 'auto' || overflow === 'scroll';
  return path.slice(0, panel + 1).find((box) => {
    const { overflowX, overflowY } = styleOf(box);
    return Math.abs(deltaX) > Math.abs(deltaY)
      ? scrolls(overflowX) && box.scrollWidth > box.clientWidth
      : scrolls(overflowY) && box.scrollHeight > box.clientHeight;
  });
}

/** A native control, which the crosshair gives what the cursor would have: hover and the wheel. */
function nativeTarget(hub: Hub, owner: Element): Target {
  const target = nativeTargets.get(owner) ?? {
    ...NATIVE,
    hover: (phase) => void owner.toggleAttribute('data-rg-hover', phase !== 'leave'),
    wheel(pointer, deltaX, deltaY) {
      const probe = hub.probe(pointer, 'look');
      const scroller = probe.aimed && hub.firstHit(probe) && scrollerOn(probe.path, deltaX, deltaY);
      if (scroller) scroller.scrollBy(deltaX, deltaY);
      return !scroller;
    },
  };
  nativeTargets.set(owner, target);
  return target;
}

/** The panels that a ray passes through, in the order in which they are painted over each other. */
function crossings(world: RgWorld, { ray }: Sighting, browserPath: Element[]): Crossing[] {
  const found: Crossing[] = [];
  for (const placement of world.stage.placements.values()) {
    const { panel, plane } = placement;
    const hit = placement.drawn && plane.intersect(ray);
    if (!hit || hit.distance > ray.far) continue;
    // Content may overflow its panel, as an open menu does.
    if (!plane.contains(hit) && !browserPath.includes(panel)) continue;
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
      nearA.distance - nearB.distance ||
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

export function* panelHits(hub: Hub, world: RgWorld, probe: Probe): Generator<Hit<Probe>> {
  const { stage, picking } = world;
  const { purpose, aimed, pointer } = probe;
  if (!stage.placements.size && !world.exclusive && !world.cutout) return;
  const sighting = picking.sight(hub, probe);
  if (!sighting) return;
  // A dialog or popover of a panel is drawn flat, above everything.
  const lifted = probe.path.findIndex((element) => element.matches('dialog:modal,:popover-open'));
  if (lifted >= 0 && probe.path.slice(lifted).some((element) => stage.placements.has(element))) {
    yield* interactiveHits(hub, probe, (path) => path.some((e) => stage.placements.has(e)));
    return;
  }

  const all = crossings(world, sighting, probe.path);
  const [front] = all;
  const note = front && obstacle(world, sighting, front);
  const open = note ? undefined : front;
  if (purpose === 'hover' || purpose === 'down') {
    // A blocked panel lets a mouse's own events, and `:hover`, through to what it should reach.
    for (const placement of stage.placements.values()) {
      const crossed = all.some(([other]) => other === placement);
      placement.set(
        'blocked',
        pointer.device !== 'touch' && (!!aimed || (crossed && placement !== open?.[0])),
      );
    }
  }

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
  const actual = aimed ? pathOf(hub.event?.composedPath()[0] as Element | undefined) : probe.path;
  const stray =
    actual[0] === world.backdrop || actual.some((element) => stage.placements.has(element));
  const wanted = path[0] ?? (stray ? (world.canvas ?? world) : undefined);
  if (wanted && (wanted !== actual[0] || probe.copyTo)) probe.copyTo = wanted;
  if (wanted) probe.path = pathOf(wanted);

  if (path.length) {
    for (const hit of interactiveHits(hub, probe, (inner) => inner.includes(open![0].panel))) {
      yield hit.target === NATIVE
        ? { ...hit, target: nativeTarget(hub, hit.owner as Element) }
        : hit;
    }
  }
  if (world.exclusive) {
    yield { owner: world, target: CONSUME, blocks: true };
  } else if (front) {
    yield { owner: front[0].panel, note: note || 'bare', blocks: note !== 'occluded' };
  }
}
