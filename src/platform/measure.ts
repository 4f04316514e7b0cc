import type { Frame } from '../controls/report.js';
import { identity, spaceOfQuad } from '../core/space.js';
import type { Point, Quad, Space } from '../core/space.js';
import { styleOf } from './tree.js';

const MARK = 'position:absolute;visibility:hidden;';

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** An invisible box over the element's padding box, with a point at each corner. */
function markersOf(element: Element): HTMLElement {
  const root = element.shadowRoot!;
  const add = (parent: ParentNode, tag: string, style: string): HTMLElement => {
    const marker = parent.appendChild(element.ownerDocument.createElement(tag));
    marker.style.cssText = MARK + style;
    return marker;
  };
  let box = root.querySelector<HTMLElement>('s');
  if (!box) {
    box = add(root, 's', 'pointer-events:none;inset:0;min-width:1px;min-height:1px');
    for (const [x, y] of ['00', '10', '11', '01']) add(box, 'i', `left:${x}00%;top:${y}00%`);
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
  const style = styleOf(box);
  let width = parseFloat(style.width) || 0;
  let height = parseFloat(style.height) || 0;
  const inner = spaceOfQuad(corners as unknown as Quad, width, height);
  const { clientLeft, clientTop, scrollLeft, scrollTop } = element;
  let [left, top] = [scrollLeft - clientLeft, scrollTop - clientTop];
  // A box that has only the markers' least size has none.
  width = width > 1 ? width + 2 * clientLeft : 0;
  height = height > 1 ? height + 2 * clientTop : 0;
  if (styleOf(element).position === 'static') {
    // The markers may be on an ancestor's corners, in the same plane.
    const [x = 0, y = 0] = inner(...drawnAt(element)) ?? [];
    ({ offsetWidth: width, offsetHeight: height } = element as HTMLElement);
    [left, top] = [x - width / 2, y - height / 2];
  }
  return {
    width,
    height,
    toLocal(x, y) {
      const point = inner(x, y);
      return point && [point[0] - left, point[1] - top];
    },
  };
}
