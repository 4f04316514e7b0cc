import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';
import { gameReader, PAD, plugGamepad } from './kit.js';

const { south, east, west, l1, start, down, left, right } = PAD;

inEachEngine(
  'the arena',
  (browser) => {
    const { read, until } = gameReader(browser, ['main']);
    const title = () => read(`menu.open && menu.querySelector('h2').textContent`);

    // It reads the game, and changes nothing but through the pads.
    it(
      'is played from its title to its score by gamepad alone',
      { timeout: 180_000 },
      async (t) => {
        t.after(() => read('localStorage.clear()'));
        // A small screen spares a slow machine.
        await browser.resize(568, 320);
        await browser.goto(`${site}arena/`);
        const [first, second] = [await plugGamepad(browser), await plugGamepad(browser)];
        assert.deepEqual(await accessibilityFaults(browser), []);
        await first.press(east);
        assert.equal(await title(), 'Arena');

        // Controls, and then along the first row to Fire's gamepad button.
        await first.press(right, south, right, right, right, south, west);
        assert.equal(await read('document.activeElement.textContent'), 'X');
        await first.press(east, left, south);
        await until('!menu.open && game.time > 0');
        assert.equal(await read('game.started'), false, 'choosing Play fired');

        await first.hold(west);
        await until('game.score > 0');
        await first.hold(west, false);
        await first.press(l1);
        assert.ok(await read('game.ships[0].lance.charge < 1'));

        await second.press(west);
        assert.equal(await read('game.ships.length'), 2);
        await second.unplug();
        assert.equal(await title(), 'Gamepad 2 has gone');
        await first.press(start);
        await until('!menu.open && game.ships.length === 1');

        // With its guns silent, the ship is soon lost.
        await until('game.ships[0].hull < 3');
        await until('menu.open');
        assert.match(await title(), /^Game over: [1-9]\d+ points/);
        assert.deepEqual(await read('[...new Set(rumbles)]'), [first.index]);
        await first.press(south, east, start);
        assert.match(await title(), /^Game over/);
        await first.press(down, left, south);
        await until('!menu.open && game.score === 0');
      },
    );
  },
  { timeout: 60_000 },
);
