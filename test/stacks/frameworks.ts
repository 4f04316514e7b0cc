// The same app in each framework. Its <output> shows its own state: the stick's x and y, and
// whether it is firing. The stick's radius is 50 px.
import assert from 'node:assert/strict';
import { before, beforeEach, describe, it } from 'node:test';
import { serve } from '../support/e2e.js';
import { useBrowser } from './page.js';
import { build } from './workspace.js';

export function drive(framework: string, mode: string) {
  describe(`the ${mode} build`, () => {
    let origin: string;
    before(async () => (origin = await serve(build(framework, mode))));
    const { browser, shows } = useBrowser();
    const stick = (dx = 0, dy = 0) => browser.centre('rg-joystick', dx, dy);
    const gone = (tag: string) => browser.until((tag) => !document.querySelector(tag), tag);
    beforeEach(async () => {
      await browser.goto(origin);
      await shows('0.00 0.00 false');
    });

    it('hears a stick and a button under two fingers', async () => {
      await browser.finger(1).drag(await stick(), await stick(0, -25));
      await browser.finger(2).down('rg-pressable');
      await shows('0.00 0.50 true');
      await browser.finger(1).up();
      await shows('0.00 0.00 true');
      await browser.finger(2).up();
      await shows('0.00 0.00 false');
    });

    it('binds numbers, booleans and arrays, and changes them', async () => {
      const settings = () =>
        browser.eval(() => {
          const { position, alwaysOnTop } = document.querySelector('rg-world-panel');
          return [document.querySelector('rg-joystick').deadZone, alwaysOnTop, position];
        });
      assert.deepEqual(await settings(), [0, false, [0, 0, 0]]);
      await browser.finger(1).drag(await stick(), await stick(25));
      await browser.finger(2).tap('#steady');
      await browser.until(() => document.querySelector('rg-joystick').deadZone);
      await browser.finger(1).move(await stick(37.5));
      await shows('0.50 0.00 false');
      assert.deepEqual(await settings(), [0.5, true, [0.5, 0, 0]]);
      await browser.finger(2).tap('#steady');
      await browser.until(() => !document.querySelector('rg-world-panel').alwaysOnTop);
    });

    it('keeps a drag that renders it again on every change', async () => {
      await browser.finger(1).down(await stick());
      for (const dx of [10, 20, 50, 30, -50, -10]) {
        await browser.finger(1).move(await stick(dx));
        await shows(`${(dx / 50).toFixed(2)} 0.00 false`);
        const running = await browser.eval(() => !!document.querySelector('rg-joystick.running'));
        assert.equal(running, Math.abs(dx) === 50);
      }
    });

    it('stops firing when the held button is unmounted, and keeps the stick', async () => {
      await browser.finger(1).drag(await stick(), await stick(50));
      await browser.finger(2).down('rg-pressable');
      await shows('1.00 0.00 true');
      await browser.finger(3).tap('#disarm');
      await gone('rg-pressable');
      await shows('1.00 0.00 false');
    });

    it('comes to rest when the whole component is unmounted, and works when it is back', async () => {
      await browser.finger(1).drag(await stick(), await stick(50));
      await browser.finger(2).down('rg-pressable');
      await shows('1.00 0.00 true');
      await browser.finger(3).tap('#quit');
      await gone('rg-joystick');
      await shows('0.00 0.00 false');
      await browser.releaseAll();
      await browser.finger(1).tap('#quit');
      await browser.until(() => !!document.querySelector('rg-joystick'));
      await browser.finger(1).drag(await stick(), await stick(-50));
      await shows('-1.00 0.00 false');
    });
  });
}
