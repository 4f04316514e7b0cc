import { getCoordinator } from '../../src/entries/index.js';
import {
  can,
  devtools,
  expect,
  frames,
  mount,
  mouse,
  needs,
  pointers,
  record,
  spy,
  until,
} from '../support/index.js';
import { game, padAt650x450, stickAt200x400 } from '../support/markup.js';

describe('a move during a drag', () => {
  for (const pointer of pointers.filter(({ type }) => type !== 'pen')) {
    for (const held of ['fixed', 'following', 'pressable']) {
      it(`of a ${pointer.type} on a ${held} control neither hit-tests nor lays out`, async () => {
        const { stick, pad } = await mount(
          game(
            stickAt200x400(`emit="wasd" mode="${held === 'fixed' ? held : 'following'}"`) +
              padAt650x450(),
          ),
        );
        const control = held === 'pressable' ? pad : stick;
        await pointer.drag(control, [350, 400]);
        await frames(2);
        const log = record(control, 'rg-change rg-pointermove');
        const layouts = async () => can.devtools && (await devtools('layoutCount'));
        const before = await layouts();
        const calls = spy(
          [Document.prototype, 'elementFromPoint'],
          [Document.prototype, 'elementsFromPoint'],
          [ShadowRoot.prototype, 'elementsFromPoint'],
          [Element.prototype, 'getBoundingClientRect'],
        );
        await pointer.move([400, 200], [100, 100], [210, 410], [650, 250], [700, 550]);
        await frames(2);
        expect([calls, await layouts(), log.events.length]).to.eql([[], before, 5]);
      });
    }
  }
});

describe('a held stick', () => {
  const STICKS = {
    fixed: game(stickAt200x400()),
    following: game(stickAt200x400('mode="following"')),
    overlay: `<rg-touch-controls show="always">
      <rg-control id="stick" name="move" kind="stick"></rg-control></rg-touch-controls>`,
  };
  for (const [kind, markup] of Object.entries(STICKS)) {
    needs('devtools').it(`that is ${kind} moves without the page being layered again`, async () => {
      await mount(markup);
      await mouse.drag([200, 400], [230, 390], [400, 300]);
      await frames(3);
      await devtools('countLayerings');
      for (let step = 1; step <= 10; step++) await mouse.move([400 + step * 5, 300 - step * 9]);
      await frames(2);
      expect(await devtools('layeringCount')).to.equal(0);
    });

    it(`that is ${kind} runs no animation, and leaves none behind`, async () => {
      const { stick } = await mount(markup);
      const states = () => [...new Set(stick.shadowRoot.getAnimations().map((a) => a.playState))];
      for (const letGo of [() => {}, () => getCoordinator().cancelAll()]) {
        await mouse.drag([200, 400], [230, 390]);
        expect(states()).to.eql(['paused']);
        letGo();
        await mouse.up();
        expect(states()).to.eql([]);
      }
    });
  }
});

describe('an idle page', () => {
  it('runs no frame callback, timer or animation of ours', async () => {
    const { pad } = await mount(
      game(
        `${stickAt200x400('mode="dynamic" emit="wasd"')}${padAt650x450('emit="Space"')}<never-defined></never-defined>`,
      ),
    );
    const keys = record(window, 'keyup');
    await mouse.drag([400, 200], [500, 200]);
    await mouse.up();
    await mouse.tap(pad);
    await until(() => keys.events.length === 2);
    await frames(2);
    const wait = requestAnimationFrame.bind(window);
    const calls = spy(
      [window, 'requestAnimationFrame'],
      [window, 'setTimeout'],
      [window, 'setInterval'],
    );
    for (let i = 0; i < 10; i++) await new Promise(wait);
    expect([calls, document.getAnimations()]).to.eql([[], []]);
  });
});
