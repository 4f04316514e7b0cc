// The pause and game-over menu: a native button and a native dialog.
import { onKey } from './keys.js';

const coordinator = RgControls.getCoordinator();
const dialog = document.querySelector('dialog');
const title = document.getElementById('menu-title');
const resume = document.getElementById('resume');

export function openMenu({ finalScore } = {}) {
  if (dialog.open) return;
  // This lets go of every stick and button, even under a finger that stays down.
  coordinator.paused = true;
  const over = finalScore !== undefined;
  title.textContent = over ? `Game over: ${finalScore} points` : 'Paused';
  resume.hidden = over;
  dialog.returnValue = '';
  dialog.showModal();
}

export function whenRestarted(restart) {
  dialog.addEventListener('close', () => {
    if (dialog.returnValue === 'restart' || resume.hidden) restart();
  });
}

dialog.addEventListener('close', () => {
  coordinator.paused = dialog.open; // this event comes late, so it may be open again
  // Focus would return to the pause button, where the next Space would pause again.
  document.querySelector('canvas').focus();
});

document.getElementById('pause').addEventListener('click', () => openMenu());
onKey(['KeyP'], () => openMenu());
