// A held stick, 200 px across with its centre at (200, 400), and one listener.
import nipplejs from 'nipplejs';
import '../../dist/lib/entries/index.js';
import { leastStick } from './least-stick.js';
import { frames, html } from './page.js';

const PLACE = 'position:absolute;left:100px;top:300px;width:200px;height:200px';
let heard = 0;
let valueX = 0;
const hear = (x) => void ([heard, valueX] = [heard + 1, x]);

function ours(others) {
  const stick = `<rg-joystick dead-zone="0" style="${PLACE}"></rg-joystick>`;
  const crowd =
    '<rg-pressable style="padding:2px"></rg-pressable><rg-joystick style="width:6px;height:6px"></rg-joystick>';
  const host = html(`<rg-interface-host>${stick}${crowd.repeat(others / 2)}</rg-interface-host>`);
  host.firstChild.addEventListener('rg-change', (event) => hear(event.valueX));
}

const SIDES = {
  ours: () => ours(0),
  crowded: () => ours(1000),
  least: () => leastStick(PLACE).addEventListener('rg-change', (event) => hear(event.valueX)),
  nipplejs() {
    const zone = html(`<div style="${PLACE}"></div>`);
    const position = { left: '50%', top: '50%' };
    const manager = nipplejs.create({ zone, mode: 'static', position, size: 200, threshold: 0 });
    manager.on('move', (event) => hear(event.data.vector.x));
  },
  /** A stick with no promises to keep: it moves a knob, and tells one DOM listener. */
  bare() {
    const base = html(
      `<div style="${PLACE};touch-action:none"><div style="width:84px;height:84px;background:#888;will-change:transform"></div></div>`,
    );
    base.addEventListener('pointermove', ({ clientX, clientY }) => {
      const [x, y] = [clientX - 200, clientY - 400];
      base.firstChild.style.transform = `translate(${x}px,${y}px)`;
      base.dispatchEvent(
        new CustomEvent('change', { bubbles: true, composed: true, detail: x / 100 }),
      );
    });
    base.addEventListener('change', (event) => hear(event.detail));
  },
};

let target;
function send(type, clientX, clientY) {
  const pointer = {
    pointerId: 2,
    pointerType: 'touch',
    isPrimary: true,
    buttons: 1,
    pressure: 0.5,
  };
  const init = { bubbles: true, composed: true, cancelable: true, ...pointer, clientX, clientY };
  target.dispatchEvent(new PointerEvent(type, init));
}

Object.assign(globalThis, {
  async setUp(side) {
    SIDES[side]();
    await frames(3);
  },
  press() {
    target = document.elementFromPoint(200, 400);
    send('pointerdown', 200, 400);
  },
  /** Ends 50 px right of the centre. */
  move(count) {
    for (let i = count - 1; i >= 0; i--) send('pointermove', 250 - (i % 97), 400 + (i % 31));
  },
  result() {
    const result = { heard, valueX };
    heard = 0;
    return result;
  },
});
