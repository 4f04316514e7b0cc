import type { Frame } from '../controls/report.js';
import { identity, spaceOfQuad } from '../core/space.js';
import type { Point, Quad, Space } from '../core/space.js';
import { styleOf } from './tree.js';

type Box = Record<'left' | 'top' | 'width' | 'height', number>;

const MARKER_STYLE = 'position:absolute;visibility:hidden;';
const CORNERS = ['left:0;top:0', 'left:100%;top:0', 'left:100%;top:100%', 'left:0;top:100%'];

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** An invisible box over the element's padding box, with a point at each corner. */
function markersOf(element: Element): HTMLElement {
  const root = element.shadowRoot!;
  const add = (parent: ParentNode, tag: string, style: string): HTMLElement => {
    const marker = parent.appendChild(element.ownerDocument.createElement(tag));
    marker.style.cssText = MARKER_STYLE + style;
    return marker;
  };
  let box = root.querySelector<HTMLElement>('s');
  if (!box) {
    box = add(root, 's', 'pointer-events:none;inset:0;min-width:1px;min-height:1px');
    for (const corner of CORNERS) add(box, 'i', corner);
  }
  return box;
}

/**
 * The space of one of our elements, from its top left corner. No API gives an element's whole
 * transform, so it is worked out from where its corners are drawn. This forces layout.
 *
 * @param from The space in which points will be given, if not the client's.
 */
export function measure(
  element: Element,
  from: Space = identity,
): Pick<Frame, 'width' | 'height' | 'toLocal'> {
  const box = markersOf(element);
  const drawnAt = (marker: Element): Point => from(...centreOf(marker)) ?? [NaN, NaN];
  const corners = [...box.children].map(drawnAt);
  const innerWidth = parseFloat(styleOf(box).width) || 0;
  const innerHeight = parseFloat(styleOf(box).height) || 0;
  const inner = spaceOfQuad(corners as unknown as Quad, innerWidth, innerHeight);
  const { left, top, width, height } =
    styleOf(element).position === 'static'
      ? boxAround(inner(...drawnAt(element)), element as HTMLElement)
      : borderBox(innerWidth, innerHeight, element);
  return {
    width,
    height,
    toLocal(x, y) {
      const point = inner(x, y);
      return point && [point[0] - left, point[1] - top];
    },
  };
}

/** An element's border box, in the space of the markers that cover its padding box. */
function borderBox(innerWidth: number, innerHeight: number, element: Element): Box {
  const { borderLeftWidth, borderRightWidth, borderTopWidth, borderBottomWidth } = styleOf(element);
  // A box that has only the markers' least size has none.
  const outer = (length: number, before: string, after: string): number =>
    length > 1 ? length + parseFloat(before) + parseFloat(after) : 0;
  return {
    left: element.scrollLeft - element.clientLeft,
    top: element.scrollTop - element.clientTop,
    width: outer(innerWidth, borderLeftWidth, borderRightWidth),
    height: outer(innerHeight, borderTopWidth, borderBottomWidth),
  };
}

/** The same for an element that is not positioned: its markers are on an ancestor, in the same plane. */
function boxAround([x, y]: Point = [0, 0], element: HTMLElement): Box {
  const { offsetWidth: width, offsetHeight: height } = element;
  return { left: x - width / 2, top: y - height / 2, width, height };
}
