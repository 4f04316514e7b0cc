import { draw } from './draw.js';
import { canPlayAgain, game, LEDGES, STEP, step } from './game.js';
import { endStep } from './keys.js';

const LONGEST_CATCH_UP_MS = 100;

/** Writes only what has changed, since a screen reader announces every write. */
function setText(id, text) {
  const element = document.getElementById(id);
  if (element.textContent !== text) element.textContent = text;
}

function message() {
  if (game.paused) return 'Paused';
  if (game.flies.length) return '';
  const result = `All caught in ${game.wonAt.toFixed(1)} s`;
  return canPlayAgain() ? `${result}\nJump to play again` : result;
}

let clock = performance.now();
function frame(now) {
  for (clock = Math.max(clock, now - LONGEST_CATCH_UP_MS); clock < now; clock += STEP * 1000) {
    step();
    endStep();
  }
  draw(game);
  setText('score', `${LEDGES.length - game.flies.length} of ${LEDGES.length} caught`);
  setText('message', message());
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
