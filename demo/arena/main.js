import { createGame, step } from './game.js';
import { showStatus } from './hud.js';
import { readInput } from './input.js';
import { openMenu, whenRestarted } from './menu.js';
import { draw } from './render.js';

const coordinator = RgControls.getCoordinator();

export let game = createGame();
whenRestarted(() => (game = createGame()));

let before = performance.now();
requestAnimationFrame(function frame(now) {
  // After a stall the game slows down, so that nothing jumps through anything else.
  const seconds = Math.min(Math.max(now - before, 0) / 1000, 1 / 20);
  before = now;
  const input = readInput();
  if (!coordinator.paused) {
    step(game, input, seconds);
    if (game.ship.hull <= 0) openMenu({ finalScore: game.score });
  }
  draw(game);
  showStatus(game);
  requestAnimationFrame(frame);
});
