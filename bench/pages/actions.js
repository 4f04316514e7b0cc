// Many actions, half of them held by keys.
import { createActions } from '../../dist/lib/entries/actions.js';

let input;

globalThis.setUp = (count) => {
  const declarations = Array.from({ length: count }, (_, i) => [
    `action${i}`,
    i % 4 < 2
      ? { keys: i % 2 ? 'KeyD' : 'KeyF' }
      : { kind: 'stick', keys: i % 2 ? 'wasd' : 'arrows' },
  ]);
  input = createActions(Object.fromEntries(declarations));
  document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyD', bubbles: true }));
};

/** Returns how many actions the last poll found held or pushed. */
globalThis.poll = (times) => {
  for (let i = 1; i < times; i++) input.poll();
  return Object.values(input.poll()).filter(({ held, x }) => held || x).length;
};

/** Returns how many frames and timers were asked for while it waited with nothing held. */
globalThis.idle = async (milliseconds) => {
  const wait = new Promise((resolve) => setTimeout(resolve, milliseconds));
  document.body.dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyD', bubbles: true }));
  let requests = 0;
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const request = globalThis[name];
    globalThis[name] = (...args) => (requests++, request(...args));
  }
  await wait;
  return requests;
};
