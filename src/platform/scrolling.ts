import type { Grip } from '../core/contact.js';
import { pathOf, styleOf } from './tree.js';

/** Whether a box overflows, and lets the user scroll it, along the main axis of a movement. */
export function scrollsAlong(box: Element, deltaX: number, deltaY: number): boolean {
  const { overflowX, overflowY } = styleOf(box);
  return Math.abs(deltaX) > Math.abs(deltaY)
    ? /auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth
    : /auto|scroll/.test(overflowY) && box.scrollHeight > box.clientHeight;
}

/** If `element` is in a box that can scroll, says which touches pan along that box's axis. */
export function pansOf(element: Element): Grip['pans'] {
  let across = false;
  let down = false;
  for (const box of pathOf(element)) {
    // The page itself is not such a box: a button on a long page must not scroll it.
    if (box.matches('body,html')) break;
    across ||= scrollsAlong(box, 1, 0);
    down ||= scrollsAlong(box, 0, 1);
    // A touch on something fixed would scroll the page, not the boxes around it.
    if (styleOf(box).position === 'fixed') break;
  }
  return across || down ? (x, y) => (Math.abs(x) > Math.abs(y) ? across : down) : undefined;
}
