import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';
import { gameReader } from './kit.js';

inEachEngine(
  'the room',
  (browser, engine) => {
    const { read, until } = gameReader(browser, ['balloons', 'player', 'puzzle', 'scenery']);

    async function enter(width = 800, height = 600) {
      await browser.resize(width, height);
      // With reduced motion it draws only when something changes, which spares a slow machine.
      await browser.devtools('media', { 'prefers-reduced-motion': 'reduce' });
      await browser.goto(`${site}room/`);
      await until('goal.textContent');
      await browser.frames(2);
    }
    /** Puts the player somewhere, facing a point. */
    async function stand(x: number, z: number, facing: string) {
      await read(`(camera.position.set(${x}, 1.6, ${z}), camera.lookAt(${facing}))`);
      await browser.frames(2);
    }

    it('says so where there is no WebGL', async (t) => {
      await browser.goto(site);
      const able = await browser.eval(
        () => !!document.createElement('canvas').getContext('webgl2'),
      );
      if (able) return t.skip('this browser has it');
      await browser.goto(`${site}room/`);
      assert.match(await read('document.body.innerText'), /^\s*The room needs WebGL/);
      assert.deepEqual(await accessibilityFaults(browser), []);
    });

    if (engine !== 'chromium') return;

    it('hides the panels behind the pillar, and keeps the player in', async () => {
      await enter();
      await stand(-1.58, -0.75, '0, 1.6, -5');
      await until(`keypad.matches(':state(occluded)')`);
      await stand(1.5, -4.4, '1.5, 1.6, -9');
      await browser.keyboard.down('w');
      await until('camera.position.z < -4.45');
      await browser.frames(8);
      assert.ok((await read('camera.position.z')) > -4.7);
    });

    it('lets a player with a mouse open the editor', async () => {
      await enter();
      await browser.mouse.move([700, 500]);
      await browser.mouse.tap('#edit');
      await until(`document.querySelector('rg-controls-editor').open`);
      assert.equal(await read('document.pointerLockElement'), null);
    });

    it('is played with a locked mouse', async () => {
      await enter();
      await browser.mouse.tap([700, 500]);
      await until('!!document.pointerLockElement');
      const click = async () => (await browser.mouse.press(0), browser.mouse.up());
      await stand(0.6, 1, 'balloons[1].position');
      await click();
      await until('balloons[1].popped');

      await stand(0, -3.3, '-0.14, 1.32, -5');
      await until(`document.querySelector('#keypad [data-rg-hover]')?.value === '6'`);
      await click();
      await browser.keyboard.press('e');
      await until(`keypad.querySelector('output').value === '66··'`);

      await stand(-1.6, -3.3, '-1.6, 1.5, -5');
      await click();
      await browser.keyboard.press(...'wade', 'Enter');
      assert.deepEqual(await read('[locks.visitor, camera.position.z]'), ['wade', -3.3]);
      await browser.keyboard.down('s');
      await until('camera.position.z > -3.2');
    });

    it('is played by keyboard alone', async () => {
      await enter();
      await browser.keyboard.down('ArrowRight', 'w');
      await until('camera.rotation.y < -0.04 && camera.position.z < 1.9');
      await browser.releaseAll();
      for (let index = 0; index < 4; index++) {
        await stand(0.6, 1, `balloons[${index}].position`);
        await browser.keyboard.press('e');
        await until(`balloons[${index}].popped`);
      }
      const code = await read('clue.textContent');
      assert.match(code, /^\d{4}$/);

      await stand(0, -3.3, '-0.14, 1.32, -5');
      await browser.keyboard.press('e');
      await until(`keypad.querySelector('output').value === '6···'`);

      await stand(-0.6, -3.1, '-0.6, 1.6, -5');
      async function tabTo(selector: string) {
        const isBefore = `document.activeElement.compareDocumentPosition(document.querySelector('${selector}')) & 4`;
        for (let step = 0; step < 20; step++) {
          if (await read(`document.activeElement.matches('${selector}')`)) return;
          if (!(await read(isBefore))) await browser.keyboard.down('Shift');
          await browser.keyboard.press('Tab');
          await browser.releaseAll();
        }
        assert.fail(`Tab does not reach ${selector}`);
      }
      // The key with no value clears.
      for (const digit of ['', ...code]) {
        await tabTo(`#keypad [value="${digit}"]`);
        await browser.keyboard.press('Enter');
      }
      await tabTo('#visitor');
      await browser.keyboard.press(...'Ada', 'Enter');
      await until('door.position.x > 1.6');
    });
  },
  { timeout: 30_000 },
);
