// An overlay that is given many controls.
import '../../dist/lib/entries/touch-controls.js';
import { html } from './page.js';

Object.assign(globalThis, {
  /** Adds `count` buttons and hides each in turn, `rounds` times. Returns how many were laid out. */
  addAndHide(count, rounds) {
    let laidOut = 0;
    for (let round = 0; round < rounds; round++) {
      const overlay = html('<rg-touch-controls show="always"></rg-touch-controls>');
      const controls = Array.from({ length: count }, (_, i) => overlay.add({ name: `b${i}` }));
      const { buttons, fan } = overlay.layout();
      laidOut += buttons.length + fan.buttons.length;
      for (const control of controls) control.hidden = true;
      laidOut -= overlay.layout().buttons.length;
      overlay.remove();
    }
    return laidOut;
  },
});
