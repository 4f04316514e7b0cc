// The title screen, the pause menu and the score are one native dialog.
import { first, second } from './input.js';

const coordinator = RgControls.getCoordinator();
const menu = document.getElementById('menu');

export function openMenu(screen, title) {
  // This lets go of every stick, button and key, even under a finger that stays down.
  coordinator.paused = true;
  menu.dataset.screen = screen;
  menu.querySelector('h2').textContent = title;
  menu.showModal();
  // The player may still be pressing Fire as the game ends. On a button it would dismiss the score.
  menu.querySelector(screen === 'score' ? 'h2' : 'button').focus();
}

/** Opens the menu, or closes the top dialog. Only New game leaves the score. */
export function togglePause() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1);
  if (!top) openMenu('pause', 'Paused');
  else if (top.dataset.screen !== 'score') top.close();
}

for (const dialog of document.querySelectorAll('dialog')) RgControls.navigate(dialog);
document.getElementById('pause').addEventListener('click', togglePause);
menu.addEventListener('rg-back', (event) => {
  if (menu.dataset.screen !== 'pause') event.preventDefault();
});
menu.addEventListener('close', () => {
  coordinator.paused = menu.open;
  // Focus would return to the pause button, where the next Space would pause again.
  document.querySelector('canvas').focus();
});
for (const [index, player] of [first, second].entries()) {
  player.addEventListener('rg-disconnect', () => {
    if (!menu.open) openMenu('pause', `Gamepad ${index + 1} has gone`);
  });
}
