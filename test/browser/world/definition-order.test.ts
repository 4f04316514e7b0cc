// Only the world's own entries are loaded here, the panel's first.
import '../../../src/entries/world-panel.js';
import { centre, expect, frames, mount, mouse, record } from '../../support/index.js';
import { expectNear, panel, world } from '../../support/world-html.js';

it('a world that is defined after its panels places them, and hovers with no control about', async () => {
  const { w, a } = await mount(world(panel('a', 'position="2 1 0"')));
  await import('../../../src/entries/world.js');
  await frames();
  expectNear(centre(a), [600, 200], 1);
  w.addCollider('ball', { type: 'sphere', center: [0, 0, 0], radius: 1 });
  const log = record(w.object('ball'), 'rg-pointerenter rg-pointerleave');
  await frames(2);
  await mouse.move([400, 300], [100, 100]);
  expect(log.types).to.eql(['rg-pointerenter', 'rg-pointerleave']);
});
