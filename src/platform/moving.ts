/**
 * Says that script will change an element's `transform` on every frame, until the result is
 * cancelled. Chromium sorts all that the page paints into layers again for each such change, unless
 * the element has an animation to come. This one never starts, so it needs no frames.
 */
export function expectMoves(element: Element): Animation {
  const animation = element.animate({ transform: ['none', 'none'] }, { delay: 1000 });
  animation.pause();
  return animation;
}
