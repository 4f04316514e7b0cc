import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults } from '../support/site.js';
import { roomPlayer } from './room-kit.js';

/** A loaded machine may take so long over a tap that it is no longer one. */
const TRIES_PER_TAP = 9;

inEachEngine(
  'the room, as npm start serves it,',
  (browser, engine) => {
    const { read, until, enter, walk, walkToWall, face, assertKeypadIsClear } = roomPlayer(browser);
    const goal = () => read('goal.textContent');
    const skip = engine !== 'chromium' && 'no WebGL or no touch';

    it('is played from start to finish by touch', { skip, timeout: 180_000 }, async (t) => {
      const env = { ...process.env, HOST: '127.0.0.1', PORT: '0' };
      const server = spawn(process.execPath, ['scripts/serve.js'], { env });
      t.after(() => server.kill());
      const [announcement] = await once(server.stdout, 'data');
      await enter(`${/http:\S+/.exec(String(announcement))![0]}room/`, 360, 640);

      await walkToWall();
      await assertKeypadIsClear();
      await walk([0, -1], 'camera.position.z > 0.5', await browser.centre('#keypad [value="9"]'));

      for (let index = 0; index < 4; index++) {
        await face(`balloons[${index}].position`);
        for (let tries = 0; tries < TRIES_PER_TAP; tries++) {
          await browser.finger().tap([180, 320]);
          if (await read(`balloons[${index}].popped`)) break;
        }
      }
      const [, ...code] = /^Enter (\d) (\d) (\d) (\d)/.exec(await goal())!;

      await face('{ x: 0, y: 1.6, z: -5 }');
      await walkToWall();
      for (const digit of code) await browser.finger().tap(`#keypad [value="${digit}"]`);
      assert.match(await goal(), /sign the visitors’ book/);

      await face('mounts.book.position');
      await browser.finger().tap('#visitor');
      // These stand for the phone's own keyboard.
      await browser.keyboard.press('Backspace');
      await browser.finger().tap('#book button');
      assert.equal(await read(`book.querySelector('output').value`), 'Write your name first.');
      await browser.keyboard.press(...'<b>');
      await browser.finger().tap('#book button');
      assert.match(await goal(), /Walk out/);

      await face('{ x: 0, y: 1.6, z: -5 }');
      await walk([0.5, 0], 'camera.position.x > 1.1');
      await face('{ x: 1.5, y: 1.6, z: -5.5 }');
      await walk([0, 1], 'camera.position.z < -6');
      await until(`goal.textContent.startsWith('You are out')`);
      assert.match(await read('banner.innerText'), /Well done, <b>!/);
      assert.deepEqual(await accessibilityFaults(browser), []);
    });
  },
  { timeout: 30_000 },
);
