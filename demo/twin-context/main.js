import { createGame, step } from './game.js';
import { render } from './render.js';

const controls = document.getElementById('controls');
const status = document.getElementById('status');
const canvas = document.querySelector('canvas');

export const game = createGame();

// Touches never get here, since the overlay's zones take them. A mouse does.
canvas.addEventListener('click', ({ pointerType }) => {
  if (pointerType !== 'touch' && !document.pointerLockElement) canvas.requestPointerLock();
});
controls.subscribe('night', ({ control }) => (game.night = control.checked));

let last = performance.now();
function frame(now) {
  step(game, controls.poll(), Math.min(Math.max(now - last, 0) / 1000, 0.1));
  last = now;
  controls.context = game.driving ? 'rover' : 'foot';
  const text = `${game.driving ? 'In the rover' : 'On foot'} · ${game.popped} popped`;
  if (status.textContent !== text) status.textContent = text;
  render(canvas, game);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
