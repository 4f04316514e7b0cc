import { createGame, isOver, step } from './game.js';
import { showStatus } from './hud.js';
import { readInputs } from './input.js';
import { isMenuOpen, operateMenu, showGameOver, whenRestarted } from './menu.js';
import { showPrompts } from './prompts.js';
import { draw } from './render.js';

/** After a stall the game slows down, so that nothing jumps through anything else. */
const LONGEST_STEP = 1 / 20;

export let game = createGame();
whenRestarted(() => {
  game = createGame();
});

let before = performance.now();
function frame(now) {
  const seconds = Math.min(Math.max(now - before, 0) / 1000, LONGEST_STEP);
  before = now;
  const inputs = readInputs();
  inputs.forEach(operateMenu);
  if (!isMenuOpen()) {
    step(game, inputs, seconds);
    if (isOver(game)) showGameOver(game.score);
  }
  draw(game);
  showStatus(game);
  requestAnimationFrame(frame);
}

showPrompts();
requestAnimationFrame(frame);
