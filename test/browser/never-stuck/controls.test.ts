import '../../../src/entries/interface-host.js';
import '../../../src/entries/joystick.js';
import '../../../src/entries/pressable.js';
import { keyboard } from '../../support/index.js';
import { neverStuck, PRESS, STICK, type Holder, type Kind } from './matrix.js';

/** A control of 100 × 100 px in the middle of its cell. */
const hosted = (tag: string, attributes: string) => `
  <rg-interface-host>
    <${tag} class="control" ${attributes}
      style="position: absolute; left: 150px; top: 100px; width: 100px; height: 100px"></${tag}>
  </rg-interface-host>`;

/** Pushed to the right, it emits `key`. */
const stick = (attributes: string) => (key: string) =>
  hosted('rg-joystick', `emit="KeyW KeyA KeyS ${key}" ${attributes}`);

const byKey = (key: string): Holder => ({
  hold: ({ element }) => (element.focus(), keyboard.down(key)),
  release: () => keyboard.up(key),
});

const setValue: Holder = {
  hold: ({ control }) => control.setValue(1, 0),
  release: ({ control }) => control.setValue(0, 0),
};

const OFF_CENTRE: Kind['path'] = [[240, 150]];
const DRAG: Kind['path'] = [
  [60, 60],
  [140, 60],
];

neverStuck([
  {
    name: 'a fixed stick',
    lifecycle: STICK,
    html: stick(''),
    path: OFF_CENTRE,
    holders: { setValue, keyboard: byKey('ArrowRight') },
  },
  { name: 'a dynamic stick', lifecycle: STICK, html: stick('mode="dynamic"'), path: DRAG },
  { name: 'a following stick', lifecycle: STICK, html: stick('mode="following"'), path: DRAG },
  {
    name: 'a latched value',
    lifecycle: { ...STICK, start: 'rg-start rg-change rg-end', cancel: 'rg-change', end: '' },
    html: stick('latch="x"'),
    path: OFF_CENTRE,
    lifts: true,
  },
  {
    name: 'a stick that waits for its hold delay',
    lifecycle: { ...STICK, start: '', cancel: '', end: '' },
    html: () => hosted('rg-joystick', 'hold-delay="600000"'),
    waits: true,
  },
  {
    name: 'a pressable',
    lifecycle: PRESS,
    html: (key) => hosted('rg-pressable', `emit="${key}"`),
    holders: { keyboard: byKey(' ') },
    shared: true,
  },
]);
