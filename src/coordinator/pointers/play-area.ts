// A browser that is panning gives new fingers no pointer events, so looking around would stop walking.
// While a game is on the page, this decides what a finger that no control takes may make the browser do.
import { adoptDefaults, rankBelowPageLayers } from '../../platform/layers.js';
import { isZoomedIn, pageScrolls, scrolls, shareOnScreen } from '../../platform/scrolling.js';
import { overrideStyle } from '../../platform/sheets.js';
import { isPage, isTextField, styleOf } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import { claimsTouches } from '../lanes/interactive.js';
import type { Probe } from '../lanes/probe.js';

/** `pan` is one finger's scrolling or dragging, and `pinch` is zooming with two. */
export type Gestures = 'any' | 'pan' | 'pinch' | 'none';

/** With less of a game on screen, the player must be able to scroll the rest into view. */
const LEAST_ON_SCREEN = 0.9;

/** How finely that share is followed in a frame. */
const STEPS = 20;

/** iOS has no event for a long press or a double tap, so only CSS keeps them from selecting and zooming. */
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

/** Whether a finger that moves on an element is of use to it. */
export const usesDrags = (element: Element): boolean =>
  !isPage(element) &&
  (element.matches('input[type=range]') ||
    isTextField(element as HTMLElement) ||
    scrolls(element) ||
    claimsTouches(element));

function isUnder(canvas: Element, area: Element): boolean {
  const a = canvas.getBoundingClientRect();
  const b = area.getBoundingClientRect();
  const overlaps = b.left < a.right && a.left < b.right && b.top < a.bottom && a.top < b.bottom;
  return overlaps || isPage(area);
}

/** The places of a document where a game is played. */
export class PlayAreas {
  readonly #hub: Pick<Hub, 'members' | 'document'>;
  /** The members that may have a play area. */
  readonly #games = new Set<Element>();
  /** The roots that have our rules for canvases share this sheet. */
  #sheet: CSSStyleSheet | undefined;
  /** In a frame: how much of the game the pages around it show. Only an observer sees into another origin. */
  #shareShown = 1;
  readonly #frameObserver: IntersectionObserver | undefined;

  constructor(hub: Pick<Hub, 'members' | 'view' | 'document' | 'listeners'>) {
    const { view, document } = hub;
    this.#hub = hub;
    hub.members.observers.add((element) => this.#update(element));
    hub.listeners.whileActive((listen) => {
      listen(document, 'load', () => rankBelowPageLayers(document));
    });
    if (view.parent === view) return;
    const threshold = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
    this.#frameObserver = new view.IntersectionObserver(this.#noteShareShown, { threshold });
  }

  /** What the browser may do with a finger that has landed here, and that no control has taken. */
  gesturesAt({ path, copyTo }: Probe): Gestures {
    const { members, document } = this.#hub;
    const [top] = path;
    // The browser goes by the `touch-action` of the real target, not of the one that gets copies.
    if (copyTo && styleOf(copyTo).touchAction === 'none') return 'none';
    const areas = [...this.#games].flatMap((game) => members.get(game)!.playArea!() ?? []);
    if (!top || !areas[0] || isZoomedIn(document)) return 'any';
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
      this.#frameObserver?.observe(playArea() ?? element);
    } else this.#games.delete(element);
    if (this.#sheet) this.#sheet.disabled = !this.#games.size;
    if (!this.#games.size) this.#frameObserver?.disconnect();
  }

  #style(inRoot: Element): void {
    this.#sheet = adoptDefaults(inRoot.getRootNode() as ShadowRoot, CANVAS_RULES);
  }

  readonly #noteShareShown = (entries: IntersectionObserverEntry[]): void => {
    for (const { target, intersectionRatio } of entries) {
      // What the frame's own viewport hides is not the doing of the pages around it.
      const ownShare = target.ownerDocument.defaultView && shareOnScreen(target);
      if (ownShare) this.#shareShown = intersectionRatio / ownShare;
    }
  };
}
