import { draw } from './draw.js';
import { game, step } from './game.js';

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  forward: 'ArrowUp',
  fire: 'Space',
  shield: 'KeyX',
  pause: 'KeyP',
};
const LONGEST_STEP = 0.05;

const held = new Set();
addEventListener('keydown', (event) => {
  if (Object.values(KEYS).includes(event.code)) event.preventDefault();
  if (event.code === KEYS.pause && !event.repeat) game.paused = !game.paused;
  held.add(event.code);
});
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => held.clear());

const context = document.querySelector('canvas').getContext('2d');
let last = performance.now();
requestAnimationFrame(function frame(now) {
  const seconds = Math.min(Math.max(now - last, 0) / 1000, LONGEST_STEP);
  last = now;
  if (!game.paused) step(seconds, (action) => held.has(KEYS[action]));
  draw(context, game);
  requestAnimationFrame(frame);
});
