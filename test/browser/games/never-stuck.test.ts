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
