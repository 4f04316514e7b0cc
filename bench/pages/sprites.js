// A game whose sprites are small canvases, with or without an overlay.
import '../../dist/lib/entries/touch-controls.js';
import { frames, html, random } from './page.js';

const [KEPT, REPLACED] = [500, 50];
const next = random();
let stage;

function addSprite() {
  const sprite = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  sprite.style.cssText = `position:absolute;left:${next() * 700}px;top:${next() * 500}px`;
  stage.append(sprite);
}

Object.assign(globalThis, {
  start(hasOverlay) {
    html('<canvas width="800" height="600"></canvas>');
    stage = html('<div></div>');
    for (let count = 0; count < KEPT; count++) addSprite();
    if (!hasOverlay) return;
    html(`<rg-touch-controls fit="canvas">
      <rg-control name="jump" emit="Space"></rg-control></rg-touch-controls>`);
  },
  isShown: () => !!document.querySelector('rg-touch-controls')?.shown,
  async play(frameCount) {
    for (let frame = 0; frame < frameCount; frame++) {
      for (let count = 0; count < REPLACED; count++) {
        stage.firstChild.remove();
        addSprite();
      }
      await frames(1);
    }
  },
});
