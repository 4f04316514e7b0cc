import type { Grip } from '../core/contact.js';
import { isPage, outermost, pathOf, styleOf } from './tree.js';

/** Whether a box overflows, and lets the user scroll it, along the main axis of a movement. */
export function scrollsAlong(box: Element, deltaX: number, deltaY: number): boolean {
  const { overflowX, overflowY } = styleOf(box);
  return Math.abs(deltaX) > Math.abs(deltaY)
    ? /auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth
    : /auto|scroll/.test(overflowY) && box.scrollHeight > box.clientHeight;
}

export const scrolls = (box: Element): boolean =>
  scrollsAlong(box, 1, 0) || scrollsAlong(box, 0, 1);

/** If `element` is in a box that can scroll, says which touches pan along that box's axis. */
export function pansOf(element: Element): Grip['pans'] {
  let across = false;
  let down = false;
  for (const box of pathOf(element)) {
    // The page itself is not such a box: a button on a long page must not scroll it.
    if (isPage(box)) break;
    across ||= scrollsAlong(box, 1, 0);
    down ||= scrollsAlong(box, 0, 1);
    // A touch on something fixed would scroll the page, not the boxes around it.
    if (styleOf(box).position === 'fixed') break;
  }
  return across || down ? (x, y) => (Math.abs(x) > Math.abs(y) ? across : down) : undefined;
}

/** Whether the user can scroll the page itself. */
export function pageScrolls({ documentElement: root, body, scrollingElement }: Document): boolean {
  // The viewport takes the body's `overflow` if the root has none.
  const source = body && styleOf(root).overflow === 'visible' ? body : root;
  const { overflowX, overflowY } = styleOf(source);
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = scrollingElement ?? root;
  return (
    (scrollWidth > clientWidth && !/hidden|clip/.test(overflowX)) ||
    (scrollHeight > clientHeight && !/hidden|clip/.test(overflowY)) ||
    (!!body && source !== body && scrolls(body))
  );
}

/** Whether the user has pinched the page, or the one of the same origin around it, larger. */
export function isZoomedIn(view: Window): boolean {
  const { visualViewport, document } = outermost(view);
  // Not `scale`, which starts below 1 on a page that was made for a desktop.
  return visualViewport!.width < document.documentElement.clientWidth - 1;
}

/** How much of an element's box is in the visible part of its own viewport, from 0 to 1. */
export function shareOnScreen(element: Element): number {
  const box = element.getBoundingClientRect();
  const { offsetLeft, offsetTop, width, height } =
    element.ownerDocument.defaultView!.visualViewport!;
  const across = Math.min(box.right, offsetLeft + width) - Math.max(box.left, offsetLeft);
  const down = Math.min(box.bottom, offsetTop + height) - Math.max(box.top, offsetTop);
  return across > 0 && down > 0 ? (across * down) / (box.width * box.height) : 0;
}
