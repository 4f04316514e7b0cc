// How a page's dialogs and banners are told from the rest of it.
import { styleOf } from '../platform/tree.js';

/** An overlay's least `z-index`. Banners have a higher one. */
export const OVERLAY_LEVEL = 1000;

export const DIALOGS = 'dialog,:popover-open,[role=dialog],[role=alertdialog]';
/** How a computed colour with no opacity ends. */
const CLEAR = /^rgba\(.*, 0\)$|\/ 0\)$/;

export const levelOf = (element: Element): number => parseInt(styleOf(element).zIndex) || 0;

export function hasBackground(element: Element): boolean {
  const { backgroundColor, backgroundImage } = styleOf(element);
  const isPainted = !CLEAR.test(backgroundColor) || backgroundImage !== 'none';
  return isPainted && element.checkVisibility({ opacityProperty: true });
}
