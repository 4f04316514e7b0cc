/**
 * Says that script will change an element's `transform` on every frame, until the result is
 * cancelled. A drag is slow on a large page in Chromium, because it sorts all that the page paints
 * into layers again for each such change, unless the element has an animation to come. So the element
 * gets one. It never starts, and needs no frames.
 */
export function expectMoves(element: Element): Animation {
  const animation = element.animate({ transform: ['none', 'none'] }, { delay: 1000 });
  animation.pause();
  return animation;
}
