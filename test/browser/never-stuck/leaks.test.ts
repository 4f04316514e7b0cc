// Nothing outlives a removed element.
import {
  afterTest,
  devtools,
  expect,
  frames,
  mount,
  needs,
  pointers,
} from '../../support/index.js';
import { box, dispatch, game, pressable, stick } from './game.js';

const KINDS = [
  stick('emit="wasd"'),
  stick('mode="following"'),
  stick('latch="both"'),
  stick('hold-delay="600000"'),
  pressable('emit="Space" slide'),
];

/** Wraps a method until the end of the test. */
function wrap(
  object: any,
  name: string,
  wrapper: (real: any, self: any, ...args: any[]) => unknown,
) {
  const real = object[name];
  object[name] = function (...args) {
    return wrapper((...given) => real.apply(this, given), this, ...args);
  };
  afterTest(() => (object[name] = real));
}

/** Returns a function that lists what src/ has set going and not yet stopped. */
function trackResources(outlivers: EventTarget[]) {
  const live = new Map<unknown, string>();
  const caller = () =>
    new Error()
      .stack!.split('\n')
      .slice(0, 7)
      .find((line) => /\/src\//.test(line));
  const note = (key: unknown, what: string) => caller() && live.set(key, `${what} ${caller()}`);
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    wrap(window, start, (real, _, callback, delay) => {
      const id = real(
        (time) => (start === 'setInterval' || live.delete(start + id), callback(time)),
        delay,
      );
      note(start + id, start);
      return id;
    });
    wrap(window, stop, (real, _, id) => (live.delete(start + id), real(id)));
  }
  for (const { prototype, name } of [MutationObserver, ResizeObserver, IntersectionObserver]) {
    wrap(prototype, 'observe', (real, self, ...args) => (note(self, name), real(...args)));
    wrap(prototype, 'disconnect', (real, self) => (live.delete(self), real()));
  }
  wrap(EventTarget.prototype, 'addEventListener', (real, self, type, listener, options) => {
    if (outlivers.includes(self)) note(listener, `${type} listener`);
    options?.signal?.addEventListener('abort', () => live.delete(listener));
    real(type, listener, options);
  });
  wrap(EventTarget.prototype, 'removeEventListener', (real, _, type, listener, options) => {
    live.delete(listener);
    real(type, listener, options);
  });
  return () => [...live.values()];
}

/** Waits, for a while, until `read` gives `expected`. */
async function settlesTo(expected: unknown, read: () => unknown) {
  for (let tries = 0; tries < 40; tries++) {
    if (JSON.stringify(await read()) === JSON.stringify(expected)) return;
    await frames(2);
  }
  expect(await read()).to.eql(expected);
}

describe('when the last element leaves', () => {
  for (const pointer of pointers) {
    it(`so does every listener, observer and timer, after a ${pointer.type}`, async () => {
      const { root, canvas } = await mount(`<canvas id="canvas" ${box(0, 0, 800, 600)}></canvas>`);
      const live = trackResources([
        window,
        document,
        visualViewport!,
        screen.orientation,
        root,
        canvas,
      ]);
      for (const html of KINDS) {
        root.insertAdjacentHTML('beforeend', `<rg-interface-host>${html}</rg-interface-host>`);
        await frames();
        const at: [number, number] = html.includes('pressable') ? [650, 450] : [190, 450];
        await pointer.tap(at);
        await pointer.down(at);
        expect(live()).not.to.eql([]);
        root.lastChild.remove();
        await pointer.up();
        await settlesTo([], live);
      }
    });
  }

  needs('devtools').it('the browser counts no more listeners than before', async () => {
    await frames(2);
    const before = await devtools('listenerCount');
    const { host, stick: held } = await game(stick() + pressable());
    held.setValue(1, 0);
    const during = await devtools('listenerCount');
    expect(during.window).to.be.above(before.window);
    host.remove();
    await settlesTo(before.window, async () => (await devtools('listenerCount')).window);
  });
});

needs('devtools').it('1,000 controls that were added, used and removed are collected', async () => {
  // Not `game`, whose log of events would keep their targets.
  const { host } = await mount(
    `<rg-interface-host id="host">${stick('', 'stays', 300)}</rg-interface-host>`,
  );
  let used = 0;
  for (const type of ['rg-start', 'rg-press']) host.addEventListener(type, () => used++);
  function use(index: number) {
    host.insertAdjacentHTML('beforeend', KINDS[index % KINDS.length]);
    const control = host.lastElementChild;
    const at = { clientX: control.id === 'press' ? 650 : 190, clientY: 450 };
    const init = { ...at, pointerType: index % 2 ? 'mouse' : 'touch' };
    dispatch(control, 'pointerdown', init);
    // One in three is removed while it is held.
    if (index % 3) dispatch(control, 'pointerup', init);
    control.remove();
    dispatch(host, 'pointerup', init);
    return new WeakRef(control);
  }
  const controls = Array.from({ length: 1000 }, (_, index) => use(index));
  expect(used, 'all but those with a hold delay started').to.equal(800);
  await settlesTo(0, async () => {
    await devtools('collectGarbage');
    return controls.filter((control) => control.deref()).length;
  });
});
