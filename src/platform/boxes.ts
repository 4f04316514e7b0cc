import { pathOf, styleOf } from './tree.js';

export const areaOf = (element: Element): number => {
  const { width, height } = element.getBoundingClientRect();
  return width * height;
};

export const ancestorsOf = (element: Element): Element[] => pathOf(element).slice(1);

/** The ancestors that could be an overlay's box, innermost first. The page as a whole is none. */
export const positionedAncestorsOf = (overlay: Element): Element[] =>
  ancestorsOf(overlay).filter((ancestor) => {
    const { position, transform, display } = styleOf(ancestor);
    const positioned = display !== 'contents' && (position !== 'static' || transform !== 'none');
    return positioned && !ancestor.matches('body,html');
  });

/** What an overlay covers, unless that is the visual viewport. */
export const boxOf = (overlay: Element): Element | undefined =>
  positionedAncestorsOf(overlay).find(areaOf);
