import { full, panel, sphere, world } from '../../support/world.js';
import { neverStuck, PRESS, STICK } from './matrix.js';

const inWorld = (content = '') => world(content, '', 'position: absolute; inset: 0');
const onPanel = (control: string) => inWorld(panel('', 'rotation="0 20 0"', control));

neverStuck([
  {
    name: 'a pressable in a panel',
    lifecycle: PRESS,
    html: (key) => onPanel(full('rg-pressable', '', `class="control" emit="${key}"`)),
    setUp: (cell) => ({ element: cell.querySelector('rg-world-panel')! }),
    shared: true,
  },
  {
    name: 'a stick in a panel',
    lifecycle: STICK,
    html: () => onPanel(full('rg-joystick', '', 'class="control"')),
    path: [[230, 150]],
  },
  {
    name: 'a collider',
    lifecycle: PRESS,
    html: () => inWorld(),
    setUp(cell) {
      const element: any = cell.querySelector('rg-world');
      element.addCollider('ball', sphere([0, 0, 0], 1));
      const control = element.object('ball');
      return { control, element, disable: (disabled) => (control.enabled = !disabled) };
    },
    except: { 'host disabled': false },
  },
]);
