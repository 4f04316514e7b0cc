// All that the overlay emits is let go with its control, whatever the cause.
import '../../../src/entries/interface-host.js';
import { CAUSES, type Held } from '../never-stuck/causes.js';
import {
  batch,
  can,
  control,
  emitted,
  expect,
  frames,
  IN_DRAG,
  IN_STICK,
  listen,
  mount,
  record,
  spy,
  thumb,
  until,
} from './kit.js';

const by = can.touch ? 'touch' : 'mouse';
const EVERYTHING = 'arrows mouse-look mouse-right pad-left-stick pad-south';

async function game(attributes: string) {
  const { cell, host, it } = await mount(`
    <div id="cell" style="position: absolute; width: 800px; height: 600px">
      <canvas width="800" height="600"></canvas>
      <rg-interface-host id="host">
        <rg-touch-controls show="always">${control('it', attributes)}</rg-touch-controls>
      </rg-interface-host>
    </div>`);
  const disable = (disabled: boolean) => (it.disabled = disabled);
  const held: Held = { control: it, element: it, cell, host, by, disable };
  return held;
}

/** What a game would believe is held, from what it has been sent and what it can poll. */
function believer() {
  const down = new Set<string>();
  const names = { key: 'code', mouse: 'button', pointer: 'pointerType' };
  for (const [family, field] of Object.entries(names)) {
    for (const type of ['down', 'up', 'cancel']) {
      const note = (event: any) =>
        event.isTrusted || down[type === 'down' ? 'add' : 'delete'](`${family} ${event[field]}`);
      listen(document, family + type, note);
    }
  }
  return () => {
    const [pad] = navigator.getGamepads();
    const axes = pad?.axes.some(Boolean) ? ['pad axis'] : [];
    const buttons = pad?.buttons.some(({ pressed }) => pressed) ? ['pad button'] : [];
    return [...down, ...axes, ...buttons];
  };
}

describe('emitted keys, repeats, mouse and pad are let go on', () => {
  for (const cause of CAUSES.filter(({ reaches }) => reaches?.(by) ?? true)) {
    it(cause.name, async () => {
      const held = await game(`kind="stick" emit="${EVERYTHING}"`);
      const believed = believer();
      const log = emitted(window, 'mousemove click auxclick');
      await thumb.drag(IN_STICK, [230, 450]);
      await until(() => believed().includes('pad button'));
      expect(believed()).to.eql([
        'key ArrowRight',
        'pointer mouse',
        'mouse 2',
        'pad axis',
        'pad button',
      ]);
      const applied = cause.apply([held], document);
      const undo = applied instanceof Promise ? await applied : applied;
      if (!cause.atOnce) await frames(2);
      expect(believed()).to.eql([]);
      expect(log.types().filter((type) => type !== 'mousemove')).to.eql([]);
      log.clear();
      undo?.();
      await frames(5);
      await batch(['releaseAll']);
      expect([believed(), log.types()]).to.eql([[], []]);
    });
  }
});

describe('a tap that is being passed on is let go, and does not click, on', () => {
  const everywhere = ['page hidden', 'page unloaded', 'orientation', 'pause', 'cancelAll'];
  for (const cause of CAUSES.filter(({ name }) => everywhere.includes(name))) {
    it(cause.name, async () => {
      const held = await game('kind="drag"');
      const believed = believer();
      const log = emitted(window, 'click');
      const seen: string[][] = [];
      const lose = () => {
        seen.push(believed());
        void cause.apply([held], document);
        seen.push(believed());
      };
      listen(window, 'mousedown', ({ isTrusted }) => isTrusted || queueMicrotask(lose));
      await thumb.tap(IN_DRAG);
      await until(() => seen.length);
      await frames(8);
      expect([...seen, log.types()]).to.eql([['mouse 0'], [], []]);
    });
  }
});

describe('an emitted key goes up, and the next tap works, if its control is moved by', () => {
  const deeds = {
    'the control': (it: Element) => it.parentElement!.prepend(it),
    'its overlay': (it: Element) => it.closest('#cell')!.append(it.parentElement!),
  };
  for (const type of ['keydown', 'rg-press', 'rg-release', 'keyup']) {
    for (const [what, deed] of Object.entries(deeds)) {
      it(`a listener of ${type} that moves ${what}`, async () => {
        const { element } = await game('emit="Space"');
        const keys = emitted(window, 'keydown keyup');
        const edges = record(element, 'rg-press rg-release');
        listen(window, type, () => deed(element), { once: true });
        for (const count of [2, 4]) {
          await thumb.tap(element);
          await until(() => keys.types().length === count);
        }
        expect(keys.types().join(' ')).to.equal('keydown keyup keydown keyup');
        expect(edges.types.join(' ')).to.match(/^(rg-press rg-release ?)+$/);
      });
    }
  }
});

it('a key goes up after its repeat, for every listener, if the first of them cancels', async () => {
  const { element } = await game('emit="Space"');
  listen(document, 'keydown', ({ repeat }) => repeat && element.remove());
  const log = record(window, 'keydown keyup');
  await thumb.down(element);
  await until(() => log.events.length === 3);
  expect(log.types).to.eql(['keydown', 'keydown', 'keyup']);
});

it('a press while the frame has no page yet throws nothing, and the next one arrives', async () => {
  const { frame, jump } = await mount(`<iframe id="frame" width="800" height="600"></iframe>
    <rg-touch-controls show="always">${control('jump', 'emit="Space mouse-left"')}</rg-touch-controls>`);
  const errors = spy([console, 'error']);
  const root = frame.contentDocument.documentElement;
  root.remove();
  jump.click();
  await frames(8);
  frame.contentDocument.append(root);
  const log = emitted(frame.contentDocument, 'keyup');
  jump.click();
  await log.next('keyup');
  expect(errors).to.eql([]);
});
