// What is painted above what, among an overlay, its game and the rest of the page.
import { levelOf, OVERLAY_LEVEL } from '../../game/banners.js';
import { byDocumentOrder, isInside, pathOf, styleOf } from '../../platform/tree.js';
import { ancestorsOf } from '../../platform/boxes.js';

/** Browsers clamp a `z-index` to this. */
const HIGHEST_LEVEL = 2 ** 31 - 1;

/** With any of these, an element holds its fixed descendants in its own box. */
const CONTAINING = 'transform translate rotate scale perspective filter backdrop-filter contain';

/** An element and those of its ancestors that are not also around `other`. */
export const branchOf = (element: Element | undefined, other: Element): Element[] =>
  pathOf(element).filter((step) => !isInside(other, step));

/** The least `z-index` that puts an element above a game. */
function levelAbove(game: Element, element: Element): number {
  const branch = branchOf(game, element);
  const isPositioned = branch.some((step) => styleOf(step).position !== 'static');
  // Of two equal levels, the later element is above.
  const isLater = byDocumentOrder(element, game) < 0;
  return Math.max(0, ...branch.map(levelOf)) + Number(isPositioned && isLater);
}

export const levelFor = (overlay: Element, game: Element | undefined): number =>
  Math.max(OVERLAY_LEVEL, game ? levelAbove(game, overlay) : 0);

/** Whether no `z-index` of its own could bring an overlay above the game. */
export function isBuried(overlay: Element, game: Element): boolean {
  const wrapper = branchOf(ancestorsOf(overlay)[0], game).findLast((step) => {
    const { zIndex, position, opacity, isolation, transform } = styleOf(step);
    const isPlain = zIndex === 'auto' && opacity === '1' && isolation === 'auto';
    return !isPlain || position === 'fixed' || transform !== 'none';
  });
  return levelAbove(game, overlay) > (wrapper ? levelOf(wrapper) : HIGHEST_LEVEL);
}

/**
 * Whether CSS would place it in some other ancestor than its box, or than none.
 * @param known An ancestor whose transform is allowed for.
 */
export const isContained = (overlay: Element, box?: Element, known?: Element): boolean =>
  ancestorsOf(overlay).some((ancestor) => {
    if (ancestor === known || (box && isInside(box, ancestor))) return false;
    const style = styleOf(ancestor);
    const isSet = (name: string): boolean => !['none', ''].includes(style.getPropertyValue(name));
    const promised = style.willChange !== 'auto' || style.contentVisibility === 'auto';
    const holdsAbsolute = !!box && style.position !== 'static' && style.display !== 'contents';
    return holdsAbsolute || promised || CONTAINING.split(' ').some(isSet);
  });
