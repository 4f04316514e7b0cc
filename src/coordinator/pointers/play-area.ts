// A browser that is panning gives new fingers no pointer events, so looking around would stop walking.
// While a game is on the page, this decides what a finger that no control takes may make the browser do.
import { adoptDefaults, rankBelowPageLayers } from '../../platform/layers.js';
import { overrideStyle } from '../../platform/sheets.js';
import { pageScrolls, isZoomedIn, scrolls, shareOnScreen } from '../../platform/scrolling.js';
import { isTextField, styleOf } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import { claimsTouches } from '../lanes/interactive.js';
import type { Probe } from '../lanes/probe.js';

/** `pan` is one finger's scrolling or dragging, and `pinch` is zooming with two. */
export type Gestures = 'any' | 'pan' | 'pinch' | 'none';

/** With less of a game on screen, the player must be able to scroll the rest into view. */
const LEAST_ON_SCREEN = 0.9;

/** iOS has no event for a long press or a double tap, so only CSS keeps them from selecting and zooming. */
const CANVAS_RULES =
  'canvas{touch-action:var(--_rg-touch,manipulation);' +
  '-webkit-user-select:none;user-select:none;-webkit-touch-callout:none}';

/** Styles canvases for as long as there is a game. */
export function styleCanvases(hub: Pick<Hub, 'members' | 'document' | 'listeners'>): void {
  const { members, document } = hub;
  const games = new Set<Element>();
  members.observers.add((element) => {
    if (members.get(element)?.playArea) {
      games.add(element);
      adoptDefaults(element.getRootNode() as ShadowRoot, CANVAS_RULES);
    } else if (!games.delete(element)) return;
    adoptDefaults(document, CANVAS_RULES).disabled = !games.size;
  });
  hub.listeners.whileActive((listen) => {
    listen(document, 'load', () => rankBelowPageLayers(document));
  });
}

/** Whether the page has given a canvas a `touch-action`. */
function hasOwnTouchAction(canvas: Element): boolean {
  // It may be in a shadow root that holds no control.
  adoptDefaults(canvas.getRootNode() as ShadowRoot, CANVAS_RULES);
  const withoutOurs = overrideStyle(canvas, '--_rg-touch', 'auto');
  const { touchAction } = styleOf(canvas);
  withoutOurs.cancel();
  return touchAction !== 'auto';
}

/** Whether a finger that moves on an element is of use to it. */
export const usesDrags = (element: Element): boolean =>
  !element.matches('body,html') &&
  (element.matches('input[type=range]') ||
    isTextField(element as HTMLElement) ||
    scrolls(element) ||
    claimsTouches(element));

function overlap(first: Element, second: Element): boolean {
  const a = first.getBoundingClientRect();
  const b = second.getBoundingClientRect();
  return b.left < a.right && a.left < b.right && b.top < a.bottom && a.top < b.bottom;
}

export function gesturesAt(
  { members, document }: Pick<Hub, 'members' | 'document'>,
  { path, copyTo }: Probe,
): Gestures {
  const [top] = path;
  // The browser goes by the `touch-action` of the real target, not of the one that gets copies.
  if (copyTo && styleOf(copyTo).touchAction === 'none') return 'none';
  const areas = [...members.values()].flatMap((member) => member.playArea?.() ?? []);
  if (!top || !areas[0] || isZoomedIn(document)) return 'any';
  const world = members.find(path, 'world');
  const onCanvas = top.matches('canvas') && areas.some((area) => overlap(area, top));
  const game = world ?? (onCanvas ? top : undefined);
  if (game) {
    if (shareOnScreen(game) < LEAST_ON_SCREEN) return 'any';
    if (onCanvas && hasOwnTouchAction(top)) return world ? 'pan' : 'any';
    return path.slice(0, path.indexOf(game)).some(usesDrags) ? 'pan' : 'none';
  }
  const wholeGame = areas.every((area) => shareOnScreen(area) >= LEAST_ON_SCREEN);
  return wholeGame && !pageScrolls(document) && !path.some(usesDrags) ? 'pinch' : 'any';
}
