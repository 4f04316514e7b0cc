// The overlay's layout alone, for a whole gamepad and five more buttons.
import { layOut } from '../../dist/lib/overlay/layout/layout.js';

const PHONES = [
  [844, 390],
  [568, 280],
  [320, 480],
];
const PLACES = 'south east west north l1 l2 r1 r2 select start menu'.split(' ');

const request = (id, kind, at = '') => {
  return { id, kind, at, label: id, action: id, priority: 50, size: 'medium', group: '' };
};
const REQUESTS = [
  ...['move', 'aim'].map((id) => request(id, 'stick')),
  ...PLACES.map((at) => request(at, 'button', at)),
  ...[...'abcde'].map((id) => request(id, 'button')),
];
const MIDDLE = { landscape: { at: '50% 70%' }, portrait: { at: '50% 70%' } };
const HEAP = Object.fromEntries(['move', 'south', 'east', ...'abc'].map((id) => [id, MIDDLE]));

Object.assign(globalThis, {
  /** With a `scale`, the player has also put six controls in one place. Returns how many buttons were laid out. */
  layOutOnPhones(scale, rounds) {
    let laidOut = 0;
    for (let round = 0; round < rounds; round++) {
      const [width, height] = PHONES[round % PHONES.length];
      const screen = { width, height, safe: { x: 0, y: 0, width, height }, scale: 1 };
      const { buttons, fan } = layOut(screen, REQUESTS, scale ? { scale, controls: HEAP } : {});
      laidOut += buttons.length + (fan?.buttons.length ?? 0);
    }
    return laidOut;
  },
});
