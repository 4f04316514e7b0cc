// What is drawn is what is hit: each test finds a painted dot in a screenshot, and presses it.
import type { Point } from '../../support/devices.js';
import { expect, frames, mount, pointers, record, screenshot } from '../../support/index.js';
import { addButton, sceneOn } from './fixture.js';

const canvas = (style = '') =>
  `<canvas id="canvas" width="200" height="100" style="${style}"></canvas>`;
const inside = (style: string, inner = canvas()) => `<div style="${style}">${inner}</div>`;
const BOX = 'padding: 10px 30px 20px 50px; border: solid; border-width: 3px 9px 5px 14px;';
const SIZE = 'width: 360px; height: 300px;';

const LAYOUTS = {
  stretched: canvas(SIZE),
  'padded and bordered': canvas(SIZE + BOX),
  'sized by its border box': canvas(`${SIZE + BOX} box-sizing: border-box`),
  'scaled by a transform': canvas(`${BOX} transform: scale(1.5, 2); transform-origin: 0 0`),
  'turned and skewed': canvas(`${BOX} transform: rotate(35deg) skewX(10deg)`),
  'turned and scaled by properties': inside(
    'width: 300px; rotate: 90deg; scale: 1.5 1',
    canvas(BOX),
  ),
  mirrored: canvas('scale: -1 1'),
  'flipped about an axis': inside('width: 300px; rotate: x 180deg', canvas('rotate: 1 1 0 30deg')),
  zoomed: canvas(`${BOX} zoom: 1.5`),
  'in something zoomed and turned': inside('zoom: 1.4; rotate: 20deg; width: 300px', canvas(BOX)),
  'in a span, whose transform does nothing': `<span style="rotate: 90deg">${canvas()}</span>`,
  letterboxed: canvas(`${SIZE} object-fit: contain`),
  cropped: canvas('width: 300px; height: 200px; object-fit: cover; object-position: right'),
  'placed from the far edges': canvas(
    `${SIZE} object-fit: none; object-position: right 9px bottom 30px`,
  ),
  scrolled: inside('height: 200px; overflow: hidden', canvas('margin: 900px 0')),
  'in a dialog that escapes a transform': inside('rotate: 90deg', `<dialog>${canvas()}</dialog>`),
};

async function findRed(): Promise<Point> {
  const pixel = await screenshot();
  const found: Point[] = [];
  for (let x = 0; x < 800; x += 3) {
    for (let y = 0; y < 600; y += 3) {
      const [red, green] = pixel([x, y]);
      if (red > 200 && green < 80) found.push([x + 0.5, y + 0.5]);
    }
  }
  return [0, 1].map((axis) => found.reduce((sum, at) => sum + at[axis], 0) / found.length) as Point;
}

describe('a scene maps input on a canvas that is', () => {
  Object.entries(LAYOUTS).forEach(([layout, html], index) => {
    it(layout, async () => {
      const { root, canvas } = await mount(
        inside('position: absolute; left: 150px; top: 150px', html),
      );
      root.querySelector('dialog')?.showModal();
      const context = canvas.getContext('2d');
      context.fillStyle = 'red';
      context.fillRect(150, 20, 20, 20);
      // The scene's space is neither the bitmap's nor the box's, and does not start at zero.
      const { scene } = sceneOn(canvas, [-100, 50, 400, 400]);
      const log = record(addButton(scene, [200, 130, 40, 80]), 'rg-click');
      if (layout === 'scrolled') canvas.scrollIntoView();
      await frames();
      await pointers[index % pointers.length].tap(await findRed());
      expect(log.types).to.eql(['rg-click']);
      const [{ x, y, localX, localY }] = log.events;
      expect(x).to.be.closeTo(220, 4);
      expect(y).to.be.closeTo(170, 8);
      expect(localX).to.be.closeTo(x - 200, 1e-6);
      expect(localY).to.be.closeTo(y - 130, 1e-6);
    });
  });
});
