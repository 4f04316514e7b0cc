import '../../../src/entries/interface-host.js';
import { fakeGamepads, getCoordinator, keyboard } from '../overlay/kit.js';
import { neverStuck, type Holder, type Kind } from './matrix.js';

const overlay = (attributes: string) => `
  <rg-interface-host><rg-touch-controls show="always">
    <rg-control class="control" name="it" ${attributes}></rg-control>
  </rg-touch-controls></rg-interface-host>`;

let pad: ReturnType<ReturnType<typeof fakeGamepads>['plug']> | undefined;
afterEach(() => (pad = undefined));

/** Every cell has the same HTML, so a holder binds its own control as it takes it. */
const holders = (keys: string, gamepad: string, push: (on: boolean) => unknown) =>
  ({
    keyboard: {
      hold: ({ control }) => ((control.keys = keys), keyboard.down('d')),
      release: () => keyboard.up('d'),
    },
    gamepad: {
      hold({ control }) {
        pad ??= fakeGamepads(control.ownerDocument.defaultView).plug();
        control.gamepad = gamepad;
        return push(true);
      },
      release: () => push(false),
    },
  }) satisfies Record<string, Holder>;

const drag = (x: number, y: number): Kind['path'] => [
  [x, y],
  [x + 60, y],
];

const buttonLifecycle: Kind['lifecycle'] = {
  start: 'rg-press',
  cancel: 'rg-release',
  end: 'rg-release',
  isHeld: ({ pressed }) => pressed,
};

neverStuck([
  {
    name: "the overlay's stick",
    lifecycle: {
      start: 'rg-change',
      cancel: 'rg-change',
      end: 'rg-change',
      isHeld: ({ valueX }) => valueX !== 0,
    },
    html: (key) => overlay(`kind="stick" emit="KeyI KeyO KeyP ${key}"`),
    setUp: (cell) => ({ host: cell.querySelector('rg-interface-host') }),
    path: drag(60, 220),
    resumes: true,
    holders: holders('wasd', 'left-stick', (on) => pad!.axes(+on)),
  },
  {
    name: 'an overlay button',
    lifecycle: buttonLifecycle,
    html: (key) => overlay(`emit="${key}"`),
    path: [[320, 220]],
    holders: holders('d', 'south', (on) => pad!.button(0, on)),
  },
  {
    name: 'an overlay button that slides',
    lifecycle: buttonLifecycle,
    html: (key) => overlay(`slide emit="${key}"`),
    path: [[320, 220]],
  },
  {
    name: "the overlay's drag",
    lifecycle: {
      start: 'rg-change',
      cancel: '',
      end: '',
      isHeld: (control) =>
        getCoordinator(control.ownerDocument).contacts.some(({ owner }) => owner === control),
    },
    html: () => overlay('kind="drag"'),
    path: drag(220, 100),
  },
]);
