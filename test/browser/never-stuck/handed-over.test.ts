import '../../../src/entries/interface-host.js';
import '../../../src/entries/joystick.js';
import { panel, world } from '../../support/world.js';
import { neverStuck, STICK } from './matrix.js';

const wall = panel('', 'position="0 0 3" data-hit-test="opaque"', '');

neverStuck([
  {
    name: 'a stick that a swipe from a panel was handed to',
    lifecycle: STICK,
    html: (key) => `${world(wall, '', 'position: absolute; inset: 0')}
      <rg-interface-host>
        <rg-joystick class="control" mode="dynamic" emit="KeyW KeyA KeyS ${key}"></rg-joystick>
      </rg-interface-host>`,
    path: [
      [200, 150],
      [280, 150],
    ],
    pointers: ['touch'],
    handedOver: true,
  },
]);
