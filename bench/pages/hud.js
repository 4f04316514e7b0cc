// A dynamic stick in a HUD of 100 elements, over a page of 5,000; and many pressables.
import '../../dist/lib/entries/index.js';
import { frames, html } from './page.js';

let host;
let starts = 0;

Object.assign(globalThis, {
  async setUp() {
    html(`<div style="font-size:4px">${'<span><b>x </b></span>'.repeat(2500)}</div>`);
    const hud =
      '<div style="font-size:4px"><b>Score</b> <i>10</i> <button>Go</button></div>'.repeat(25);
    host = html(
      `<rg-interface-host><rg-joystick mode="dynamic"></rg-joystick>${hud}</rg-interface-host>`,
    );
    host.firstChild.addEventListener('rg-start', () => starts++);
    await frames(3);
  },
  tap(count) {
    for (let i = 0; i < count; i++) {
      for (const type of ['pointerdown', 'pointerup']) {
        const at = { clientX: 400 + (i % 50), clientY: 300 };
        const init = { bubbles: true, pointerId: 2, pointerType: 'touch', ...at };
        document.body.dispatchEvent(new PointerEvent(type, init));
      }
    }
  },
  starts: () => starts,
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
