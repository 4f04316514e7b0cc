import type { Grip } from '../core/contact.js';
import { pathOf, styleOf } from './tree.js';

/** If `element` is in a box that can scroll, says which touches pan along that box's axis. */
export function pansOf(element: Element): Grip['pans'] {
  const scrolls = (overflow: string): boolean => overflow === 'auto' || overflow === 'scroll';
  let across = false;
  let down = false;
  for (const box of pathOf(element)) {
    // The page itself is not such a box: a button on a long page must not scroll it.
    if (box.matches('body,html')) break;
    const { overflowX, overflowY, position } = styleOf(box);
    across ||= scrolls(overflowX) && box.scrollWidth > box.clientWidth;
    down ||= scrolls(overflowY) && box.scrollHeight > box.clientHeight;
    // A touch on something fixed would scroll the page, not the boxes around it.
    if (position === 'fixed') break;
  }
  return across || down ? (x, y) => (Math.abs(x) > Math.abs(y) ? across : down) : undefined;
}
