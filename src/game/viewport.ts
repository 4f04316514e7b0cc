/** The part of a window that is seen, in true client coordinates. */
export function visibleRect(view: Window): DOMRect {
  const { pageLeft, pageTop, width, height } = view.visualViewport!;
  // On a zoomed page in Safari, the viewport's `offsetLeft` would be counted twice, because client
  // coordinates there start at the visual viewport. So does its `scrollX`, which makes this
  // difference right in every browser.
  return new DOMRect(pageLeft - view.scrollX, pageTop - view.scrollY, width, height);
}

/**
 * The `left` and `top` that put a fixed element at a true client point. On a zoomed page in Safari
 * the point itself would put it too far up and left, because client coordinates there start at the
 * visual viewport, and fixed ones at the layout viewport. So the distance between the two is added.
 */
export function fixedOffset(view: Window, { x, y }: DOMRect): [left: number, top: number] {
  const { offsetLeft, offsetTop } = view.visualViewport!;
  const visible = visibleRect(view);
  return [x - visible.x + offsetLeft, y - visible.y + offsetTop];
}
