import { createGame, RESTART_SECONDS, step } from './game.js';
import { showHelp } from './help.js';
import { render } from './render.js';

/** In seconds. After a stall the game slows down, and does not leap. */
const LONGEST_STEP = 0.1;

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
document.getElementById('edit').addEventListener('click', ({ target }) => {
  // Otherwise the focus would come back to this button, and Space would open the editor again.
  target.blur();
  editor.open = true;
});

function setContext(context) {
  if (controls.context === context) return;
  controls.context = context;
  showHelp();
}

let last = performance.now();
function frame(now) {
  const seconds = Math.min(Math.max(now - last, 0) / 1000, LONGEST_STEP);
  last = now;
  const input = controls.poll();
  if (!editor.open) step(game, input, seconds);
  setContext(game.driving ? 'rover' : 'foot');
  game.night = night.checked;
  const text = game.restartHeld ? 'Restarting…' : `${game.popped} popped`;
  if (status.textContent !== text) status.textContent = text;
  restart.style.setProperty('--held', game.restartHeld / RESTART_SECONDS);
  render(canvas, game);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
