// A dynamic stick in a HUD of 100 elements, over a page of 5,000; and many pressables.
import '../../dist/lib/entries/index.js';
import { frames, html } from './page.js';

let host;
let startedAt;

Object.assign(globalThis, {
  async setUp() {
    html(`<div style="font-size:4px">${'<span><b>x </b></span>'.repeat(2500)}</div>`);
    const hud =
      '<div style="font-size:4px"><b>Score</b> <i>10</i> <button>Go</button></div>'.repeat(25);
    host = html(
      `<rg-interface-host><rg-joystick mode="dynamic"></rg-joystick>${hud}</rg-interface-host>`,
    );
    host.firstChild.addEventListener('rg-start', () => (startedAt = performance.now()));
    await frames(3);
  },
  /** The mean time in ms from a Down to its `rg-start`, with a frame between one tap and the next. */
  async tap(count) {
    let total = 0;
    for (let i = 0; i < count; i++) {
      const at = { clientX: 400 + (i % 50), clientY: 300 };
      const init = { bubbles: true, pointerId: 2, pointerType: 'touch', ...at };
      const down = performance.now();
      startedAt = NaN;
      document.body.dispatchEvent(new PointerEvent('pointerdown', init));
      total += startedAt - down;
      document.body.dispatchEvent(new PointerEvent('pointerup', init));
      await frames(2);
    }
    return total / count;
  },
  async connect(count) {
    host = html(
      `<rg-interface-host>${'<rg-pressable>Go</rg-pressable>'.repeat(count)}</rg-interface-host>`,
    );
    await host.lastChild.updateComplete;
    const connected = host.querySelectorAll('[role=button]').length;
    // Painting so many is the browser's work, and the same for any element.
    host.hidden = true;
    return connected;
  },
});
