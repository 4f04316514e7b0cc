// Each recipe of the docs, run as it is written.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';
import { written } from './blocks.js';

const NAMES = ['hold', 'charge', 'buffer', 'step', 'replay', 'join', 'rebind'];
const recipes = written('js').filter(({ page }) => page === 'docs/recipes.md');
assert.equal(recipes.length, NAMES.length);

/** `player` and `game` note their calls. `skip` moves the clock, and `press` works a stand-in pad. */
const page = (code: string) => `<!doctype html><meta charset="utf-8"><div id="list"></div>
  <script type="importmap">{ "imports": { "rg-controls/actions": "/rg-controls.esm.js" } }</script>
  <script>
    calls = [];
    const noter = (names) => Object.fromEntries(names.map((name) => [name, (...args) => calls.push([name, ...args])]));
    player = noter(['open', 'repair', 'shoot', 'jump']);
    game = noter(['step', 'join', 'waitFor']);
    let now = 0;
    performance.now = () => now;
    skip = (ms) => (now += ms);
    pads = [];
    navigator.getGamepads = () => pads;
    press = (index, at) => {
      for (const value of [1, 0]) {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === at && !!value, value: i === at ? value : 0 }));
        pads[index] = { index, id: 'Pad ' + index, mapping: 'standard', axes: [], buttons };
        dispatchEvent(new Event('gamepadconnected'));
      }
    };
  </script>
  <script type="module">${code}
    window.run = (code) => eval(code);
  </script>`;

const origin = await serve(
  'dist',
  Object.fromEntries(NAMES.map((name, i) => [`/${name}`, page(recipes[i].code)])),
);

inEachEngine('the recipe for', (browser) => {
  const { stringify } = JSON;
  const run = (code: string) => browser.read(`run(${stringify(code)}) ?? null`);
  const calls = () => browser.read('calls.splice(0)');
  async function open(name: string) {
    await browser.goto(`${origin}/${name}`);
    await browser.waitFor('window.run');
  }

  it('a tap against a hold does one or the other, once', async () => {
    await open('hold');
    await browser.keyboard.press('e');
    await run('update()');
    await browser.keyboard.down('e');
    await run('update(); skip(450); update(); skip(50); update()');
    await browser.keyboard.up('e');
    await run('update()');
    assert.deepEqual(await calls(), [['open'], ['repair']]);
  });

  it('a charged shot fires on a release, and not on a blur', async () => {
    await open('charge');
    await browser.keyboard.down(' ');
    assert.equal(await run('skip(500); update(); skip(250); player.glow'), 0.5);
    await browser.keyboard.up(' ');
    await run('update()');
    await browser.keyboard.down(' ');
    await run('skip(500); update(); dispatchEvent(new Event("blur")); update()');
    assert.deepEqual([await calls(), await run('player.glow')], [[['shoot', 0.75]], 0]);
  });

  it('a jump buffer keeps a press for a moment, and no longer', async () => {
    await open('buffer');
    for (const [fall, expected] of [
      [0.05, [['jump']]],
      [0.2, []],
    ]) {
      await browser.keyboard.press(' ');
      await run(`player.isOnGround = false; update(0.01); update(${fall});
        player.isOnGround = true; update(0.01); update(0.01)`);
      assert.deepEqual(await calls(), expected);
    }
  });

  it('a fixed step sees a press once, and turns evenly', async () => {
    await open('step');
    await browser.keyboard.down('ArrowRight');
    await browser.keyboard.press(' ');
    await run('update(0.005); update(0.06)');
    const steps = (await calls()).map(([, { look, jump }]) => `${look.deltaX} ${jump.presses}`);
    assert.deepEqual(steps, ['12 1', '12 0', '12 0']);
  });

  it('a replay gives a new game the same steps', async () => {
    await open('replay');
    await browser.keyboard.press('d', ' ');
    await run('update(0.02); update(0.03)');
    const played = await calls();
    await run('playReplay(saveReplay(), game)');
    assert.deepEqual([played[0][1].move.x, played[0][1].fire.clicks], [1, 1]);
    assert.deepEqual(await calls(), played);
  });

  it('joining numbers the players as they press, and notices a pad that goes', async () => {
    await open('join');
    await run(`press(1, 0); press(0, 3); pads[1] = null;
      dispatchEvent(new Event('gamepaddisconnected')); press(1, 0)`);
    const heard = await browser.read('calls.map(([name, pad]) => name + pad)');
    assert.deepEqual(heard, ['join1', 'join2', 'waitFor1', 'join1']);
  });

  it('a rebinding screen shows an exchange, a cancel and the device in use', async () => {
    const shows = (text: string) =>
      browser.waitFor(
        `[...list.children].map((it) => it.textContent).join() === ${stringify(text)}`,
      );
    await open('rebind');
    await browser.mouse.tap('button');
    await shows('jump: press one…,fire: Left click');
    await browser.mouse.tap([400, 300]);
    await shows('jump: Left click,fire: Space');
    await browser.mouse.tap('button');
    await browser.keyboard.press('Escape');
    await shows('jump: Left click,fire: Space');
    await run('press(0, 3); list.firstChild.click(); press(0, 2)');
    await shows('jump: X,fire: RT');
    await run('localStorage.clear()');
  });
});
