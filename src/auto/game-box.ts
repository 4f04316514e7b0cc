// Which element of a page is the game, to be fitted to the screen.
import { encloses } from '../game/fit-geometry.js';
import { largestOf } from '../game/game-finder.js';
import { areaOf } from '../platform/boxes.js';
import { pageIn } from '../platform/frames.js';

const OURS = 'rg-touch-controls';
/** A canvas with less area than this, in px², is a part of a game that is made of elements. */
const SMALLEST_SCREEN = 150 * 150;
/** What a player may have to reach or see. A fitted page cannot be scrolled to it. */
const NEEDED = 'button,input[type=button],[onclick],canvas';
/** For those, the game may be drawn this much smaller. For a button that starts it, any smaller. */
const LEAST_SCALE = 0.6;
const STARTS = /play|start|begin|new game/i;

/** The largest canvas, or frame of our origin. */
export function screenOf(document: Document): Element | undefined {
  const screens = [...document.querySelectorAll('canvas,iframe')];
  const screen = largestOf(screens.filter((one) => one.localName === 'canvas' || pageIn(one)));
  return screen && areaOf(screen) >= SMALLEST_SCREEN ? screen : undefined;
}

const isAround = (outer: Element, inner: Element): boolean =>
  encloses(outer.getBoundingClientRect(), inner.getBoundingClientRect());

function fittedScaleOf(element: Element): number {
  const { width, height } = element.getBoundingClientRect();
  return Math.min(innerWidth / width, innerHeight / height);
}

/** The canvas, or the nearest box around it that also has the buttons and canvases beside it. */
function boxAround(screen: Element): Element {
  const needed = [...screen.ownerDocument.querySelectorAll(NEEDED)].filter(
    (element) => areaOf(element) && !element.closest(OURS),
  );
  let best = screen;
  for (let box = screen.parentElement; box?.parentElement; box = box.parentElement) {
    const gained = needed.filter((one) => isAround(box, one) && !isAround(best, one));
    const isCheap = fittedScaleOf(box) >= fittedScaleOf(screen) * LEAST_SCALE;
    const isWorthIt = gained.some(
      (one) => isCheap || STARTS.test((one as HTMLInputElement).value || one.textContent),
    );
    if (isWorthIt && isAround(box, screen)) best = box;
  }
  return best;
}

/** A game that is made of elements is the largest thing that has a width of its own. */
function boardIn(parent: Element): Element | undefined {
  const child = largestOf([...parent.children].filter((element) => !element.matches(OURS)));
  if (!child || areaOf(child) < SMALLEST_SCREEN) return undefined;
  const isWrapper = child.clientWidth >= parent.ownerDocument.body.clientWidth;
  return isWrapper ? boardIn(child) : child;
}

export function gameBoxOf(document: Document): Element | undefined {
  const screen = screenOf(document);
  return screen ? boxAround(screen) : boardIn(document.body);
}

/** A selector for an element, which is given no attribute for that. */
export function selectorOf(element: Element): string {
  const { id, localName, parentElement } = element;
  const simple = id ? `#${CSS.escape(id)}` : localName;
  if (!parentElement || element.ownerDocument.querySelectorAll(simple).length === 1) return simple;
  const index = [...parentElement.children].indexOf(element);
  return `${selectorOf(parentElement)}>:nth-child(${index + 1})`;
}

/** Whether all of a game is on screen. One made of elements may be long, and be scrolled as any page. */
export function fitsAlready(box: Element): boolean {
  const { right, bottom } = box.getBoundingClientRect();
  const { width, height } = visualViewport!;
  const mayBeLong = !screenOf(box.ownerDocument);
  return right + scrollX <= width + 1 && (mayBeLong || bottom + scrollY <= height + 1);
}
