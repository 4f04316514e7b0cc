import './bindings.js';
import { createGame, halt, isOver, step } from './game.js';
import { showStatus } from './hud.js';
import { players } from './input.js';
import { openMenu, togglePause } from './menu.js';
import { draw } from './render.js';

/** After a stall the game slows down, so that nothing jumps through anything else. */
const LONGEST_STEP = 1 / 20;

export let game = createGame();
document.getElementById('restart').addEventListener('click', () => {
  game = createGame();
});

function play(inputs, seconds) {
  step(game, inputs, seconds);
  for (const [index, ship] of game.ships.entries()) if (ship.wasHit) players()[index].rumble();
  if (isOver(game)) openMenu('score', `Game over: ${game.score} points`);
}

let before = performance.now();
function frame(now) {
  const seconds = Math.min(Math.max(now - before, 0) / 1000, LONGEST_STEP);
  before = now;
  const inputs = players().map((player) => player.poll());
  if (inputs.some(({ pause }) => pause.presses)) togglePause();
  if (RgControls.getCoordinator().paused) halt(game);
  else play(inputs, seconds);
  draw(game);
  showStatus(game);
  requestAnimationFrame(frame);
}

openMenu('title', 'Arena');
requestAnimationFrame(frame);
