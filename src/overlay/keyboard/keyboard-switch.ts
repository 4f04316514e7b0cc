import type { ActionListener } from '../../actions/model/declared-action.js';
import type { RgControl } from '../control/control.js';

/** Opens or closes the drawn keyboard when the player lets go of a button with `emit="keyboard"`. */
export function keyboardSwitch(control: RgControl): ActionListener {
  let wasHeld = false;
  return {
    changed({ reason }) {
      const isHeld = control.pressed;
      const isReleased = wasHeld && !isHeld && !reason;
      wasHeld = isHeld;
      if (isReleased && control.opensKeyboard) control.overlay!.view.toggleKeyboard(control);
    },
  };
}
