import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, outOfView, site } from '../support/site.js';
import { PHONES, visitEditor } from './kit.js';
import { roomPlayer } from './room-kit.js';

inEachEngine(
  'the room on a phone',
  (browser, engine) => {
    const { read, until, enter, walk, walkToWall, assertKeypadIsClear } = roomPlayer(browser);
    const skip = engine !== 'chromium' && 'no WebGL or no touch';

    // The walk from start to finish checks the same upright.
    for (const [width, height] of PHONES.filter(([width, height]) => width > height)) {
      it(
        `shows the whole keypad at the wall, and lets the player leave, at ${width} × ${height}`,
        { skip },
        async () => {
          await enter(`${site}room/`, width, height);
          await walkToWall();
          await assertKeypadIsClear();
          await browser.finger().tap('#keypad [value="0"]');

          await browser
            .finger()
            .drag('#keypad [value="8"]', await browser.centre('#keypad [value="8"]', -20));
          await browser.finger().up();
          await until('camera.rotation.y > 0.05');
          await walk([0, -1], 'camera.position.z > -3');
          assert.equal(await read(`keypad.querySelector('output').value`), '0···');
        },
      );
    }

    it(
      'walks from the name field, fits a long name, and ends with a large link',
      { skip },
      async () => {
        await enter(`${site}room/`, 844, 340);
        await walkToWall();
        await walk([0, -1], 'camera.position.z > -3.1', await browser.centre('#visitor'));
        await read(
          `visitor.value = 'W'.repeat(20), locks.code = true, visitor.form.requestSubmit()`,
        );
        await read('camera.position.set(1.5, 1.6, -5.8).z');
        await until('!end.hidden');
        const overflows = '[book, banner].some((panel) => panel.scrollWidth > panel.clientWidth)';
        assert.equal(await read(overflows), false);
        assert.deepEqual(await outOfView(browser, ['#banner', '#end a']), []);
        assert.ok((await read('end.getBoundingClientRect().height')) >= 44);
      },
    );

    it('has the editor', { skip }, async () => {
      await enter(`${site}room/`, 568, 280);
      await visitEditor(browser, async () => {
        assert.deepEqual(await accessibilityFaults(browser), []);
      });
      await walk([0, 1], 'camera.position.z < 1.9');
    });
  },
  { timeout: 30_000 },
);
