import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { site } from '../support/site.js';
import { PAD, plugGamepad } from './kit.js';
import { roomPlayer } from './room-kit.js';

/** How far the crosshair is from a point or an element, across and down: in radians, or about that. */
const toPoint = (point: string) => `((to) => [
  camera.rotation.y - Math.atan2(-to.x, -to.z),
  camera.rotation.x - Math.atan2(to.y, Math.hypot(to.x, to.z)),
])(camera.position.clone().negate().add(${point}))`;
const toElement = (selector: string) => `(({ x, y, width, height }) => [
  (x + width / 2 - innerWidth / 2) / innerHeight,
  (y + height / 2 - innerHeight / 2) / innerHeight,
])(document.querySelector('${selector}').getBoundingClientRect())`;

inEachEngine(
  'the room',
  (browser, engine) => {
    const { read, enter } = roomPlayer(browser);
    const skip = engine !== 'chromium' && 'no WebGL';

    /** Leans on the right stick, less as the crosshair gets near, with the page's own frames for reflexes. */
    const aim = (offset: string) =>
      read(`(async () => {
        const lean = (angle) => Math.abs(angle) < 0.02 ? 0 : Math.sign(angle) * Math.min(1, 0.2 + 3 * Math.abs(angle));
        for (let still = 0; still < 3; ) {
          const [x, y] = ${offset}.map(lean);
          pads[0].axes = [0, 0, x, y];
          still = x || y ? 0 : still + 1;
          await new Promise(requestAnimationFrame);
        }
      })()`);

    // It reads where things are, and changes nothing but through the pad.
    it('is played from start to finish by gamepad alone', { skip, timeout: 240_000 }, async () => {
      await enter(`${site}room/`, 480, 280);
      const pad = await plugGamepad(browser);
      async function use(offset: string) {
        await aim(offset);
        await pad.press(PAD.south);
      }
      async function walk(towards: string, arrived: string) {
        await aim(toPoint(towards));
        await read(`(async () => {
          pads[0].axes = [0, -1, 0, 0];
          while (!(${arrived})) await new Promise(requestAnimationFrame);
          pads[0].axes = [0, 0, 0, 0];
        })()`);
      }

      await walk('{ x: 0, y: 1.6, z: -5 }', 'camera.position.z < 0.6');
      for (let index = 0; index < 4; index++) await use(toPoint(`balloons[${index}].position`));
      const [, ...code] = /^Enter (\d) (\d) (\d) (\d)/.exec(await read('goal.textContent'))!;

      await walk('{ x: 0, y: 1.6, z: -5 }', 'camera.position.z < -3.1');
      for (const digit of code) await use(toElement(`#keypad [value="${digit}"]`));
      await aim(toPoint('mounts.book.position'));
      await use(toElement('#book button'));
      assert.match(await read('goal.textContent'), /Walk out/);

      await walk('{ x: 1.5, y: 1.6, z: -3.1 }', 'camera.position.x > 1.3');
      await walk('{ x: 1.5, y: 1.6, z: -9 }', '!end.hidden');
      assert.match(await read('banner.innerText'), /Well done, Guest!/);
      // Following the link would end the script that presses the button.
      await read(`end.addEventListener('click', (event) => {
        event.preventDefault();
        window.chosen = event.target.textContent;
      })`);
      await pad.press(PAD.south);
      assert.equal(await read('window.chosen'), 'Play again');
    });
  },
  { timeout: 60_000 },
);
