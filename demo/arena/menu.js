// The pause and game-over menu: a native button and a native dialog.
const coordinator = RgControls.getCoordinator();
const dialog = document.querySelector('dialog');
const title = document.getElementById('menu-title');
const resume = document.getElementById('resume');
const restart = document.getElementById('restart');

export const isMenuOpen = () => coordinator.paused;

function open(text, canResume) {
  // This lets go of every stick, button and key, even under a finger that stays down.
  coordinator.paused = true;
  title.textContent = text;
  resume.hidden = !canResume;
  dialog.showModal();
  // Space fires, and the player may still be pressing it. On a button it would dismiss the score.
  (canResume ? resume : title).focus();
}

function close() {
  dialog.close();
  coordinator.paused = false;
  // Focus would return to the pause button, where the next Space would pause again.
  document.querySelector('canvas').focus();
}

const pause = () => open('Paused', true);

export const showGameOver = (score) => open(`Game over: ${score} points`, false);

export function whenRestarted(listener) {
  restart.addEventListener('click', listener);
}

/** Works the menu from a player's keys or gamepad. */
export function operateMenu(input) {
  if (isMenuOpen()) {
    if (input.restart) restart.click();
    else if (input.pause && !resume.hidden) close();
  } else if (input.pause) {
    pause();
  }
}

document.getElementById('pause').addEventListener('click', pause);
for (const button of [resume, restart]) button.addEventListener('click', close);
// A phone's back gesture closes the dialog by itself.
dialog.addEventListener('close', () => {
  if (!dialog.open && isMenuOpen()) close();
});
