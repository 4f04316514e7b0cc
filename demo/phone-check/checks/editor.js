// Whether the player can move a control in the editor, and then use it in its new place.
import { demand } from '../trial.js';

/** A drag of this many px is meant as one. */
const MOVED = 20;

export async function editor(trial) {
  const { overlay, witness, signal } = trial;
  const dialog = overlay.querySelector('rg-controls-editor');
  const button = trial.control('jump');
  const placeOfButton = () => overlay.layout().buttons.find(({ id }) => id === 'jump');
  const forget = () => {
    overlay.actions.profile = null;
  };
  forget();
  signal.addEventListener('abort', forget);
  const changes = trial.record(overlay.actions, 'rg-profile');

  trial.say('Tap the round button with sliders. Drag Jump to another place, and tap Done.');
  await trial.until(() => dialog.open);
  const before = placeOfButton();
  const fingersBefore = witness.fingers.length;
  // The person may close the editor by mistake, and open it again.
  const wasDragged = ({ target, travel }) => target === button && travel > MOVED;
  await trial.until(() => !dialog.open && witness.fingers.slice(fingersBefore).some(wasDragged));
  demand(changes.length && overlay.actions.profile.controls?.jump, 'The new place was not kept.');
  const hasMoved = () => placeOfButton().cx !== before.cx || placeOfButton().cy !== before.cy;
  await trial.expect(hasMoved, 'The button did not move.');

  trial.say('Now tap Jump in its new place.');
  await trial.expectJump('The button did not work in its new place.');
}
