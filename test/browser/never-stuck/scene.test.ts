import '../../../src/entries/interface-host.js';
import { addButton, addNode, sceneOn } from '../scene/fixture.js';
import { neverStuck, PRESS } from './matrix.js';

/** A canvas says nothing when it is hidden or removed, so that is noticed a moment later. */
const LATER = { atOnce: false };

neverStuck([
  {
    name: 'a scene button',
    lifecycle: PRESS,
    html: (key) => `
      <rg-interface-host><canvas width="400" height="300" data-key="${key}"></canvas></rg-interface-host>`,
    setUp(cell, emit) {
      const element = cell.querySelector<HTMLElement>('[data-key]')!;
      const group = addNode(sceneOn(element).scene, [0, 0, 400, 300]);
      return { element, control: addButton(group, [150, 100, 100, 100], { emit }) };
    },
    except: {
      moveBefore: false,
      removed: LATER,
      'ancestor removed': LATER,
      're-inserted': LATER,
      hidden: LATER,
    },
  },
]);
