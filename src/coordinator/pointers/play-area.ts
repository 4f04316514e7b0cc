// A browser that is panning gives new fingers no pointer events, so looking around would stop walking.
// While a game is on the page, this decides what a finger that no control takes may make the browser do.
import { adoptDefaults } from '../../platform/layers.js';
import { isZoomedIn, pageScrolls, shareOnScreen } from '../../platform/scrolling.js';
import { overrideStyle } from '../../platform/sheets.js';
import { isPage, styleOf } from '../../platform/tree.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import { usesDrags } from '../lanes/interactive.js';
import type { Probe } from '../lanes/probe.js';
import { pointersOf } from './pointer-table.js';

/** `pan` is one finger's scrolling or dragging, and `pinch` is zooming with two. */
export type Gestures = 'any' | 'pan' | 'pinch' | 'none';

/** With less of a game on screen, the player must be able to scroll the rest into view. */
const LEAST_ON_SCREEN = 0.9;

/** How finely that share is followed in a frame. */
const STEPS = 20;

/**
 * On iOS a long press on a canvas selects it, and a double tap zooms the page. Script cannot stop
 * either, because neither has an event that could be prevented. So CSS forbids them.
 */
const CANVAS_RULES =
  'canvas{touch-action:var(--_rg-touch,manipulation);' +
  '-webkit-user-select:none;user-select:none;-webkit-touch-callout:none}';

/** Whether the page has given a canvas a `touch-action`. */
function hasOwnTouchAction(canvas: Element): boolean {
  const withoutOurs = overrideStyle(canvas, '--_rg-touch', 'auto');
  const { touchAction } = styleOf(canvas);
  withoutOurs.cancel();
  return touchAction !== 'auto';
}

function isUnder(canvas: Element, area: Element): boolean {
  const a = canvas.getBoundingClientRect();
  const b = area.getBoundingClientRect();
  const overlaps = b.left < a.right && a.left < b.right && b.top < a.bottom && a.top < b.bottom;
  return overlaps || isPage(area);
}

/** The places of a document where a game is played. */
class PlayAreas {
  readonly #hub: Hub;
  /** The members that may have a play area. */
  readonly #games = new Set<Element>();
  /** Aborts when the last game has gone, which takes our rules for canvases out of every root. */
  #playing: AbortController | undefined;
  /** In a frame: how much of the game the pages around it show. Only an observer sees into another origin. */
  #shareShown = 1;
  readonly #frameObserver: IntersectionObserver | undefined;

  constructor(hub: Hub) {
    const { view } = hub;
    this.#hub = hub;
    hub.members.observers.add((element) => this.#update(element));
    if (view.parent === view) return;
    const threshold = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
    this.#frameObserver = new view.IntersectionObserver(this.#noteShareShown, { threshold });
  }

  /** What the browser may do with a finger that has landed here, and that no control has taken. */
  gesturesAt({ path }: Probe): Gestures {
    const { members, document, view } = this.#hub;
    const [top] = path;
    const areas = [...this.#games].flatMap((game) => members.get(game)!.playArea!() ?? []);
    if (!top || !areas[0] || isZoomedIn(view)) return 'any';
    const world = members.find(path, 'world');
    const onCanvas = top.matches('canvas') && areas.some((area) => isUnder(top, area));
    const game = world ?? (onCanvas ? top : undefined);
    if (this.#shareShown * (game ? shareOnScreen(game) : 1) < LEAST_ON_SCREEN) return 'any';
    if (onCanvas) {
      // It may be in a shadow root that holds no control.
      this.#style(top);
      if (!hasOwnTouchAction(top)) return 'none';
      // drei's `TransformControls` set `none` at the Down, too late for the browser, which would pan.
      if (world && styleOf(top).touchAction === 'none') return 'none';
      return world ? 'pan' : 'any';
    }
    if (world) return path.slice(0, path.indexOf(world)).some(usesDrags) ? 'pan' : 'none';
    return pageScrolls(document) || path.some(usesDrags) ? 'any' : 'pinch';
  }

  #update(element: Element): void {
    const { members, document } = this.#hub;
    const { playArea } = members.get(element) ?? {};
    if (playArea) {
      this.#games.add(element);
      this.#style(document.documentElement);
      this.#style(element);
      this.#observe(element);
    } else if (this.#games.delete(element)) this.#forgetGame();
  }

  #forgetGame(): void {
    // Its area may be another game's too.
    this.#frameObserver?.disconnect();
    if (this.#frameObserver) for (const game of this.#games) this.#observe(game);
    if (this.#games.size) return;
    this.#playing?.abort();
    this.#playing = undefined;
  }

  #observe(game: Element): void {
    this.#frameObserver?.observe(this.#hub.members.get(game)!.playArea!() ?? game);
  }

  #style(inRoot: Element): void {
    this.#playing ??= new AbortController();
    adoptDefaults(inRoot.getRootNode() as ShadowRoot, CANVAS_RULES, this.#playing.signal);
  }

  readonly #noteShareShown = (entries: IntersectionObserverEntry[]): void => {
    for (const { target, intersectionRatio } of entries) {
      // What the frame's own viewport hides is not the doing of the pages around it.
      const ownShare = target.ownerDocument.defaultView && shareOnScreen(target);
      if (ownShare) this.#shareShown = intersectionRatio / ownShare;
    }
  };
}

/** Call before a member that has a `playArea` joins. */
export const guardPlayAreas = sharedPart('play areas', (hub) => {
  const areas = new PlayAreas(hub);
  pointersOf(hub).gesturesAt = (probe) => areas.gesturesAt(probe);
});
