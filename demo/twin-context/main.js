import { createGame, RESTART_SECONDS, step } from './game.js';
import { render } from './render.js';

const controls = document.getElementById('controls');
const editor = document.querySelector('rg-controls-editor');
const night = document.querySelector('[name=night]');
const restart = document.querySelector('[name=restart]');
const status = document.getElementById('status');
const canvas = document.querySelector('canvas');

export const game = createGame();

// A tap in one of the overlay's zones is a click here too.
canvas.addEventListener('click', ({ pointerType }) => {
  if (pointerType !== 'touch' && !document.pointerLockElement) canvas.requestPointerLock();
});
// The editor's own button is drawn only for touch.
document.getElementById('edit').addEventListener('click', () => {
  editor.open = true;
});

let last = performance.now();
function frame(now) {
  step(game, controls.poll(), Math.min(Math.max(now - last, 0) / 1000, 0.1));
  last = now;
  controls.context = game.driving ? 'rover' : 'foot';
  game.night = night.checked;
  const text = game.restartHeld ? 'Restarting…' : `${game.popped} popped`;
  if (status.textContent !== text) status.textContent = text;
  restart.style.setProperty('--held', game.restartHeld / RESTART_SECONDS);
  render(canvas, game);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
