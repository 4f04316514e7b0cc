import { devtools, expect, frames, keyboard, mount, spy } from '../../support/index.js';
import { mouse, needs, until } from '../../support/index.js';
import { full, MIDDLE, pan, panel, sphere, world } from '../../support/world.js';

const many = (attributes = '') =>
  Array.from({ length: 30 }, (_, n) =>
    panel(
      '',
      `position="${n - 15} 2 ${-n}" rotation="0 ${n * 9} 0" ${attributes}`,
      '<button>B</button>',
    ),
  ).join('');

describe('a world', () => {
  for (const [title, content] of [
    ['panels', many()],
    ['billboards', many('billboard')],
    ['panels in a wrapper', `<div>${many()}</div>`],
  ]) {
    needs('devtools').it(`lays nothing out as the camera moves over ${title}`, async () => {
      const { w } = await mount(world(content));
      w.addCollider('pillar', sphere([0, 0.4, 3], 0.5));
      await mouse.move([10, 580], [20, 580]);
      await frames(3);
      const before = await devtools('layoutCount');
      for (let step = 0; step < 12; step++) {
        pan(w, step / 2 - 3);
        await frames();
      }
      expect((await devtools('layoutCount')) - before).to.equal(0);
    });
  }

  needs('devtools').it('is not sorted into layers again as the camera moves', async () => {
    const { w } = await mount(
      world(panel('a') + panel('b', 'position="1 0 -2" rotation="0 30 0"')),
    );
    pan(w, 0.1);
    await frames(3);
    await devtools('countLayerings');
    for (let step = 2; step < 12; step++) {
      pan(w, step / 10);
      await frames();
    }
    expect(await devtools('layeringCount')).to.equal(0);
    // This shows that the count can be other than zero.
    await devtools('countLayerings');
    w.lastElementChild.remove();
    await frames(2);
    expect(await devtools('layeringCount')).to.be.above(0);
  });

  it('runs nothing while nothing changes, even if it is told the same again', async () => {
    const { w, a } = await mount(world(panel('a', 'billboard', full('rg-pressable', 'p'))));
    const camera = {
      view: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -5, 1],
      projection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0],
    };
    w.setCamera(camera);
    await mouse.tap(MIDDLE);
    const calls = spy(
      [window, 'requestAnimationFrame'],
      [window, 'queueMicrotask'],
      [window, 'setTimeout'],
    );
    w.addPicker(() => void calls.push('picker'));
    await frames(4);
    expect(calls.splice(0)).to.include.members(['picker', 'queueMicrotask']);
    for (let frame = 0; frame < 5; frame++) {
      w.setCamera(camera);
      a.position = [0, 0, 0];
      await frames();
    }
    expect(calls).to.eql([]);
  });

  needs('devtools').it('leaves nothing behind once it is removed', async () => {
    await mouse.move([10, 10]);
    await frames(2);
    const listeners = await devtools('listenerCount');
    async function play() {
      const root = document.body.appendChild(document.createElement('div'));
      root.innerHTML = world(
        panel('a', '', full('input', 'field')) +
          panel('b', 'position="0 2.2 0"', full('rg-pressable', 'p')),
      );
      const w: any = root.firstElementChild;
      const key = {};
      w.addCollider(key, sphere([3, 0, 0], 1));
      for (const type of ['rg-click', 'rg-pointerenter'])
        w.object(key).addEventListener(type, () => {});
      for (const at of [[700, 300], [400, 80], MIDDLE]) await mouse.tap(at as any);
      await keyboard.press('a', 'Escape');
      w.pointer = 'crosshair';
      await mouse.tap([20, 20]);
      const references = [key, w.object(key), ...root.querySelectorAll('rg-world,rg-world-panel')];
      root.remove();
      return references.map((object) => new WeakRef(object));
    }
    const references = await play();
    // The browser itself remembers what was last clicked and typed in.
    const { other } = await mount('<input id="other">');
    await mouse.tap(other);
    await keyboard.press('a');
    for (let tries = 0; tries < 5; tries++) await frames().then(() => devtools('collectGarbage'));
    await until(() => references.every((reference) => !reference.deref()), 100);
    expect(await devtools('listenerCount')).to.eql(listeners);
  });

  needs('devtools').it('lets go of removed panels and colliders while it stays', async () => {
    const { w } = await mount(world());
    const references = await (async () => {
      w.insertAdjacentHTML('beforeend', panel('', '', '<button>B</button>'));
      const [key, added] = [{}, w.lastElementChild];
      const remove = w.addCollider(key, sphere([0, 0, 2], 1));
      w.object(key).addEventListener('rg-pointerenter', () => {});
      await mouse.move([390, 300], MIDDLE);
      remove();
      added.remove();
      return [new WeakRef(key), new WeakRef(added)];
    })();
    await mouse.move([10, 10]);
    for (let tries = 0; tries < 5; tries++) await frames().then(() => devtools('collectGarbage'));
    expect(references.map((reference) => !!reference.deref())).to.eql([false, false]);
  });
});
