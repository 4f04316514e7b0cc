import type { Hub } from '../../coordinator/hub.js';
import { hitTest } from '../../coordinator/lanes/interactive.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { findInteractive, NATIVE } from '../../coordinator/lanes/screen-lane.js';
import { hoverOf } from '../../coordinator/pointers/hover.js';
import { pointersOf } from '../../coordinator/pointers/pointer-table.js';
import type { Sample } from '../../core/contact.js';
import type { Finding, Target } from '../../core/lane.js';
import { isInside, isReachable, pathOf, targetOf } from '../../platform/tree.js';
import { isLifted } from '../panels/lifted.js';
import { justBefore } from '../picking/occlusion.js';
import type { RgWorld } from '../world.js';
import { nativeTarget } from './native-target.js';
import { crossingsOf } from './panel-crossings.js';
import type { Crossing } from './panel-crossings.js';
import type { RayCast } from './ray-cast.js';
import type { RayCaster } from './ray-caster.js';

/** Why the front panel takes no input at a point. */
type Obstacle = 'occluded' | 'out of reach';

/** The drawn panels under a pointer. */
interface PanelsUnder {
  /** Front first. */
  all: Crossing[];
  obstacle?: Obstacle;
  /** The front one, if there is no obstacle. */
  open?: Crossing;
}

const CONSUME: Target = { offer: () => 'consume' };
const TAKES_HITS_ITSELF = `${hitTest('opaque')},${hitTest('hover')}`;

/**
 * A world's `world-ui` lane. The ray decides, not the browser, whose hit test misses points of
 * transformed elements, and knows nothing of colliders, reach or the crosshair.
 */
export class PanelLane {
  readonly #world: RgWorld;
  readonly #rayCaster: RayCaster;
  /** By the `pointer` of the probe that asked. */
  readonly #found = new WeakMap<Sample, PanelsUnder>();

  constructor(world: RgWorld, rayCaster: RayCaster) {
    this.#world = world;
    this.#rayCaster = rayCaster;
  }

  /** Joins the router. Returns what leaves it. */
  connect(hub: Hub): () => void {
    const { observers } = hoverOf(hub);
    const block = (probe: Probe): void => this.#blockPanels(probe);
    const leave = hub.router.addLane({ name: 'world-ui', hits: (probe) => this.#hits(hub, probe) });
    observers.add(block);
    return () => {
      observers.delete(block);
      leave();
    };
  }

  /** The front panel that is drawn at a client point. No collider is asked. */
  drawnAt(clientX: number, clientY: number): Crossing | undefined {
    const cast = this.#rayCaster.castAt(clientX, clientY);
    const crossings = cast && crossingsOf(this.#world.panels.placements.values(), cast);
    return crossings?.find(({ placement }) => placement.drawn);
  }

  #hits(hub: Hub, probe: Probe): Iterable<Finding<Probe>> {
    const { panels, exclusive, cutout } = this.#world;
    if (!panels.placements.size && !exclusive && !cutout) return [];
    const cast = this.#rayCaster.castFor(hub, probe);
    if (!cast) return [];
    if (panels.placementOn(probe.path) && isLifted(probe.path)) {
      return findInteractive(hub, probe, (path) => !!panels.placementOn(path));
    }
    const under = this.#panelsUnder(cast, probe.path);
    this.#found.set(probe.pointer, under);
    return this.#findings(hub, probe, under);
  }

  *#findings(hub: Hub, asked: Probe, under: PanelsUnder): Generator<Finding<Probe>> {
    const { all, open, obstacle } = under;
    const path = open ? this.#pathInPanel(asked, open) : [];
    const probe = this.#corrected(hub, asked, path[0], obstacle);
    yield { probe };
    if (open && path[0]) {
      const inPanel = (inner: Element[]): boolean => inner.includes(open.placement.panel);
      for (const found of findInteractive(hub, probe, inPanel)) {
        const native = 'owner' in found && found.target === NATIVE;
        yield native ? { ...found, target: nativeTarget(hub, found.owner as Element) } : found;
      }
    }
    if (this.#world.exclusive && probe.purpose !== 'element') {
      yield { owner: this.#world, target: CONSUME, blocks: true };
    } else if (all[0]) {
      const owner = all[0].placement.panel;
      yield { owner, note: obstacle ?? 'bare', blocks: obstacle !== 'occluded' };
    }
  }

  #panelsUnder(cast: RayCast, path: Element[]): PanelsUnder {
    const { panels } = this.#world;
    const all = crossingsOf(panels.placements.values(), cast, path).filter((crossing) => {
      const { placement } = crossing;
      if (placement.drawn) return true;
      // Occlusion may lag, and input must not: a hidden panel may have come into the clear.
      if (!panels.awaitsOcclusionTest(placement)) return false;
      if (this.#isBehindCollider(cast, crossing)) return false;
      panels.finishOcclusionTest(placement);
      return placement.drawn && isReachable(placement.panel);
    });
    const [front] = all;
    const obstacle = front && this.#obstacleTo(cast, front);
    return { all, obstacle, open: obstacle ? undefined : front };
  }

  #obstacleTo(cast: RayCast, crossing: Crossing): Obstacle | undefined {
    if (this.#isBehindCollider(cast, crossing)) return 'occluded';
    const reach = crossing.placement.reach(this.#world.maxDistance);
    return crossing.hit.distance > reach ? 'out of reach' : undefined;
  }

  #isBehindCollider(cast: RayCast, { placement, hit }: Crossing): boolean {
    const { panel, view } = placement;
    const { cutout, colliders } = this.#world;
    if (panel.alwaysOnTop) return false;
    // Only a panel that is beneath the canvas is covered by a higher view, or by what is on top.
    if (cutout && (cast.front()?.view?.rank ?? 0) > (view?.rank ?? 0)) return true;
    const seen = cast.hitIn(view);
    if (!seen) return false;
    const limit = justBefore(hit.distance);
    const nearer = seen.distance < limit;
    if (!nearer && !seen.onTop) return false;
    if (!seen.background && (nearer || cutout)) return true;
    return colliders.hides(cast.rays.get(view)!, limit, view);
  }

  /** What is at the probe in a panel, and its ancestors. Empty where the panel is bare. */
  #pathInPanel({ path, pointer }: Probe, { placement, hit }: Crossing): Element[] {
    const { panel } = placement;
    const found = path.includes(panel)
      ? path
      : placement.pathAt(pointer.clientX, pointer.clientY, hit);
    return found[0] === panel && !panel.matches(TAKES_HITS_ITSELF) ? [] : found;
  }

  /** Where the browser aims its events at the wrong element, the right one is to get copies. */
  #corrected(hub: Hub, probe: Probe, inPanel: Element | undefined, obstacle?: Obstacle): Probe {
    const world = this.#world;
    const sentPath = this.#browserPath(hub, probe);
    const [sentTo] = sentPath;
    const missesCanvas = sentTo === world.backdrop || world.panels.placementOn(sentPath);
    const wanted = inPanel ?? (missesCanvas ? (world.canvas ?? world) : undefined);
    if (wanted) {
      const copyTo = wanted !== sentTo || probe.copyTo ? wanted : undefined;
      return { ...probe, path: pathOf(wanted), copyTo };
    }
    // The canvas keeps the whole of a contact that began over a blocked panel, wherever it goes.
    const kept = obstacle && probe.purpose === 'down' && !probe.aimed && sentTo === world.canvas;
    return kept ? { ...probe, copyTo: sentTo } : probe;
  }

  /** Where the browser is sending the probed pointer's events. */
  #browserPath(hub: Hub, { aimed, purpose, pointer, path }: Probe): Element[] {
    const { event } = pointersOf(hub);
    if (aimed) return pathOf(event && targetOf(event));
    if (purpose !== 'down' || pointer.device === 'touch' || !event?.isTrusted) return path;
    const target = targetOf(event);
    if (!isInside(target, this.#world)) return path;
    // The hover test just before a Down may have blocked or freed a panel, too late for its target.
    const sentPath = pathOf(target);
    const { panels } = this.#world;
    return panels.placementOn(sentPath) === panels.placementOn(path) ? path : sentPath;
  }

  /** After a hover test, lets the mouse's own events and `:hover` through the panels that it cannot use. */
  #blockPanels({ pointer, aimed }: Probe): void {
    const under = this.#found.get(pointer);
    if (!under) return;
    const unusable = under.all.filter((crossing) => crossing !== under.open);
    let changed = false;
    for (const placement of this.#world.panels.placements.values()) {
      const blocked = !!aimed || unusable.some((crossing) => crossing.placement === placement);
      changed ||= blocked !== placement.states.blocked;
      placement.setState('blocked', blocked);
    }
    // Browsers work out `:hover` for a still mouse only after a layout.
    if (changed) this.#world.backdrop.classList.toggle('relayout');
  }
}
