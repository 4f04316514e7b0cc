// Points and elements, through shadow roots and the frames of our own origin.
import type { Point } from '../core/space.js';
import { isInside, styleOf } from './tree.js';

export type View = Window & typeof globalThis;

/** A frame that has loaded another page leaves its old document with no window. */
export const viewOf = (element: Element): View => element.ownerDocument.defaultView ?? window;

/** The page in an element, if that is a frame of our origin. */
export const pageIn = (element: Element | undefined): Document | undefined =>
  (element as Partial<HTMLIFrameElement> | undefined)?.contentDocument ?? undefined;

/** Where a frame's viewport starts in the page around it, and how much it is magnified there. */
function placeOf(frame: Element): { x: number; y: number; scale: number } {
  const { x, y, width } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = styleOf(frame);
  const scale = width / (frame as HTMLElement).offsetWidth || 1;
  return {
    x: x + (frame.clientLeft + parseFloat(paddingLeft)) * scale,
    y: y + (frame.clientTop + parseFloat(paddingTop)) * scale,
    scale,
  };
}

export function intoFrame(frame: Element, [outerX, outerY]: Point): Point {
  const { x, y, scale } = placeOf(frame);
  return [(outerX - x) / scale, (outerY - y) / scale];
}

export function outOfFrame(frame: Element, [innerX, innerY]: Point): Point {
  const { x, y, scale } = placeOf(frame);
  return [x + innerX * scale, y + innerY * scale];
}

/** Converts a client point of `outer` to one of `inner`, which is that window or a frame in it. */
export function pointIn(inner: View, outer: View, point: Point): Point {
  const frame = inner !== outer && inner.frameElement;
  return frame ? intoFrame(frame, pointIn(viewOf(frame), outer, point)) : point;
}

/** The innermost element that a pointer would hit, if `ignored` were not there. */
export function elementAt(
  root: Document | ShadowRoot,
  point: Point,
  ignored: Element,
): Element | undefined {
  const top = root
    .elementsFromPoint(...point)
    .find((element) => root.contains(element) && !isInside(element, ignored));
  const page = pageIn(top);
  if (page) return elementAt(page, intoFrame(top!, point), ignored) ?? top;
  return (top?.shadowRoot && elementAt(top.shadowRoot, point, ignored)) ?? top;
}
