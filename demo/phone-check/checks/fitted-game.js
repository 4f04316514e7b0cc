// Whether a game of a fixed size is fitted to the screen, and still reads its taps in the right place.
import { demand, NotApplicable } from '../trial.js';

/** While a game is fitted, the page's own method gives the size that the game had before. */
const { getBoundingClientRect: drawnRect } = Element.prototype;
/** The part of the screen's width or height that the game must fill. A notch takes some. */
const FILL = { least: 0.8, most: 1.02 };
/** A phone gives a target a finger that misses it by this many px on the screen. */
const NEAR_MISS = 20;

function isFitted(game) {
  const { width, height } = drawnRect.call(game);
  const fill = Math.max(width / visualViewport.width, height / visualViewport.height);
  return fill > FILL.least && fill < FILL.most;
}

/** The usual ways in which a game finds where it was tapped, each as a point in the game. */
function readingsOf(event, game) {
  const { left, top } = game.getBoundingClientRect();
  const { clientX, clientY, pageX, pageY } = event.changedTouches?.[0] ?? event;
  return {
    clientX: [clientX - left, clientY - top],
    pageX: [pageX - game.offsetLeft, pageY - game.offsetTop],
  };
}

/** The browser has chosen the event's target, so each reading must lie on that target. */
function misreadingsOf(event, game) {
  const { offsetLeft, offsetTop, offsetWidth, offsetParent } = event.target;
  // The target is centred on its offset, by `translate`.
  const centreX = offsetParent.offsetLeft - game.offsetLeft + offsetLeft;
  const centreY = offsetParent.offsetTop - game.offsetTop + offsetTop;
  const scale = (drawnRect.call(game).width * visualViewport.scale) / game.offsetWidth;
  const reach = offsetWidth / 2 + NEAR_MISS / scale;
  return Object.entries(readingsOf(event, game))
    .filter(([, [x, y]]) => Math.hypot(x - centreX, y - centreY) > reach)
    .map(([name]) => `${name} of ${event.type}`);
}

export async function fittedGame(trial) {
  if (!matchMedia('(pointer: coarse)').matches) {
    throw new NotApplicable('A game is fitted only on a touch screen.');
  }
  const { stage, signal } = trial;
  const game = stage.parentElement;
  const misreadings = new Set();
  for (const target of stage.querySelectorAll('.target')) {
    for (const type of ['pointerdown', 'touchstart', 'click']) {
      const read = (event) => misreadingsOf(event, game).forEach((name) => misreadings.add(name));
      target.addEventListener(type, read, { signal, passive: true });
    }
    target.addEventListener('click', () => target.classList.add('done'), { signal });
  }

  trial.say('Tap each of the three yellow circles.');
  await trial.untilLifted();
  await trial.expect(() => isFitted(game), 'The game was not fitted to the screen.');
  await trial.until(() => misreadings.size || !stage.querySelector('.target:not(.done)'));
  demand(
    !misreadings.size,
    `The game read a tap in the wrong place, by ${[...misreadings].join(', ')}.`,
  );
  demand(isFitted(game), 'The game did not stay fitted.');
}
