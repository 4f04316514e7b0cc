import type { Browser } from './e2e.js';

/**
 * Source text for where an element is really drawn, as `[x, y, width, height]` in px of the screen.
 * A fitted page is not told that, so it uses the method of a fresh frame, which nothing has patched.
 */
export const DRAWN = `((element) => {
  const frame = document.head.appendChild(document.createElement('iframe'));
  const { x, y, width, height } = frame.contentWindow.Element.prototype.getBoundingClientRect.call(element);
  frame.remove();
  const { offsetLeft, offsetTop, scale } = visualViewport;
  return [x - offsetLeft, y - offsetTop, width, height].map((length) => length * scale);
})`;

export const drawnRect = (browser: Browser, selector: string): Promise<number[]> =>
  browser.read(`${DRAWN}(document.querySelector(${JSON.stringify(selector)}))`);

/** Source text for whether the element `game` is whole on screen, and as large as fits. */
export const IS_FITTED = `(() => {
  if (!document.getElementById('game')) return false;
  const [x, y, w, h] = ${DRAWN}(game);
  const [width, height] = [visualViewport.width, visualViewport.height].map((n) => n * visualViewport.scale);
  const isWhole = x > -2 && y > -2 && x + w < width + 2 && y + h < height + 2;
  const isPlaced = Math.abs(2 * x + w - width) < 4 && (width > height || y < 2);
  return isWhole && isPlaced && Math.max(w / width, h / height) > 0.99;
})()`;

export const PASTED = `<script src="rg-touch-controls.min.js"></script>
  <rg-touch-controls id="c" fit="#game">
    <rg-control name="move" kind="stick" emit="arrows"></rg-control>
    <rg-control name="jump" emit="Space"></rg-control>
    <rg-controls-editor id="editor"></rg-controls-editor>
  </rg-touch-controls>`;
