import { devtools, expect, frames, mount, mouse, needs, record } from '../../support/index.js';
import { until } from '../../support/index.js';
import { full, MIDDLE, pan, panel, sphere, targets, world } from '../../support/world.js';

/** Takes longer than all the time that occlusion tests can have saved up. */
function dawdle() {
  const end = performance.now() + 15;
  while (performance.now() < end);
}

describe('a large world', () => {
  it('tests only the panel that has moved for occlusion', async () => {
    const { w, b } = await mount(world(panel('a', 'position="-2 0 0"') + panel('b')));
    const sides: number[] = [];
    w.addPicker(({ direction }) => void sides.push(Math.sign(direction[0])));
    await until(() => sides.length >= 2);
    await frames(3);
    sides.length = 0;
    b.position = '2 0 0';
    await until(() => sides.length);
    await frames(3);
    expect(sides).to.eql([1]);
  });

  it('spreads slow occlusion tests over frames', async () => {
    const { w } = await mount(world(panel('a')));
    let rays = 0;
    w.addPicker(() => {
      rays++;
      dawdle();
    });
    for (let frame = 1; frame <= 20; frame++) {
      pan(w, frame / 100);
      await frames();
    }
    expect(rays).to.be.within(1, 4);
  });

  it('gives a click to a panel that has come into the clear, though occlusion lags', async () => {
    const { w, a, b } = await mount(world(panel('a', '', full('button', 'b'))));
    let [walled, slow] = [true, false];
    w.addPicker((_, { opaqueOnly }) => {
      if (slow && opaqueOnly) for (let n = 0; n < 8; n++) dawdle();
      return walled ? { key: 'wall', distance: 1 } : null;
    });
    await until(() => a.matches(':state(occluded)'));
    slow = true;
    w.invalidate();
    await frames(2);
    [walled, slow] = [false, false];
    w.invalidate();
    const clicks = targets(b, 'click');
    await mouse.tap(MIDDLE);
    expect(clicks).to.eql(['click@b']);
  });

  it('hovers what invalidate(key) says has moved', async () => {
    const { w } = await mount(world());
    const shapes = Array.from({ length: 2000 }, (_, n) => sphere([9 + n, 0, 0], 0.4));
    shapes.forEach((shape, key) => w.addCollider(key, shape));
    const log = record(w.object(1234), 'rg-pointerenter');
    await mouse.move([390, 300], MIDDLE);
    shapes[1234].center[0] = 0;
    w.invalidate(1234);
    await frames(2);
    expect(log.types).to.eql(['rg-pointerenter']);
  });

  needs('devtools').it('lets go of an object with no listener and no collider', async () => {
    const { w } = await mount(world());
    const [liveKey, listener, listening] = [{}, () => {}, new AbortController()];
    const references = (() => {
      w.object('listened').addEventListener('rg-click', listener);
      w.addCollider('solid', sphere([0, 0, 0], 1));
      w.object('solid').enabled = false;
      w.object('removed').addEventListener('rg-click', listener);
      w.object('removed').removeEventListener('rg-click', listener);
      w.object('aborted').addEventListener('rg-click', listener, { signal: listening.signal });
      listening.abort();
      const remove = w.addCollider('gone', sphere([0, 0, 0], 1));
      const keys = ['listened', 'solid', 'removed', 'aborted', 'gone', 7, Symbol(), liveKey];
      const found = keys.map((key) => new WeakRef(w.object(key)));
      remove();
      return found;
    })();
    for (let tries = 0; tries < 5; tries++) await frames().then(() => devtools('collectGarbage'));
    expect(references.flatMap((reference) => reference.deref()?.key ?? [])).to.eql([
      'listened',
      'solid',
    ]);
    expect([w.object('solid').enabled, w.object(liveKey).key]).to.eql([false, liveKey]);
  });
});
