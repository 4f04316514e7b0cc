// A React Three Fiber game on a phone held sideways. Its <output> shows the coins that were taken
// from the chest, and then the order: item, size, amount, and whether it is paid.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import type { Point } from '../support/devices.js';
import { serve } from '../support/e2e.js';
import { useBrowser } from './page.js';
import { build } from './workspace.js';

const STICK: Point = [120, 300];
const SKY: Point = [700, 60];

export function play(mode: string) {
  describe(`the ${mode} build`, () => {
    let origin: string;
    before(async () => (origin = await serve(build('r3f', mode))));
    const { browser, shows } = useBrowser();

    async function open(search: string, selector: string) {
      await browser.resize(844, 390);
      await browser.goto(`${origin}/${search}`);
      await browser.until((selector) => !!document.querySelector(selector), selector);
      await browser.frames(3);
    }
    /** Where three.js says that an object is seen, and where an element is in that same frame. */
    const seenAt = (name: string, selector = 'body'): Promise<[Point, Point]> =>
      browser.eval(
        (name, selector) => {
          const { scene, camera, size } = window.three();
          const point = scene.getObjectByName(name).getWorldPosition(camera.position.clone());
          const { x, y } = point.project(camera);
          const box = document.querySelector(selector).getBoundingClientRect();
          return [
            [((x + 1) * size.width) / 2, ((1 - y) * size.height) / 2],
            [box.x + box.width / 2, box.y + box.height / 2],
          ];
        },
        name,
        selector,
      );

    for (const search of ['', '?cutout']) {
      it(`walks, looks from a mesh, and taps it while walking, at /${search}`, async () => {
        await open(search, '#shop');
        const [chest] = await seenAt('chest');
        await browser.finger(1).tap(chest);
        await shows('1 nothing small 1 false');
        await browser.finger(1).drag(STICK, [STICK[0], STICK[1] - 20]);
        await browser.waitFor('three().camera.position.z < 4.98');
        await browser.finger(2).tap((await seenAt('chest'))[0]);
        await shows('2 nothing small 1 false');
        await browser.finger(2).drag(chest, [chest[0] + 30, chest[1]]);
        await browser.releaseAll();
        await browser.waitFor('three().camera.rotation.y < -0.1');
        await browser.frames(5);
        await shows('2 nothing small 1 false');
      });
    }

    it('keeps a name tag on a moving figure', async () => {
      await open('', '#tag');
      const places = new Set<number>();
      for (let look = 0; look < 4; look++) {
        const [[x, y], [tagX, tagY]] = await seenAt('head', '#tag');
        assert.ok(Math.hypot(x - tagX, y - tagY) < 1, `${x}, ${y} is not ${tagX}, ${tagY}`);
        places.add(x);
        await browser.frames(2);
      }
      assert.equal(places.size, 4);
    });

    for (const search of ['', '?cutout']) {
      it(`sells from a panel, which a wall hides, at /${search}`, async () => {
        await open(search, '#shop');
        const finger = browser.finger(1);
        await finger.tap('#item1');
        await shows('0 item1 small 1 false');

        await finger.tap('select');
        await browser.waitFor('document.querySelector("select").matches(":open")');
        // The browser's own list takes these keys, so the rig cannot wait for the page to get them.
        for (const key of ['ArrowDown', 'Enter']) await browser.raw.page.keyboard.press(key);
        await shows('0 item1 large 1 false');

        await finger.drag('.thumb', '#slider', await browser.centre('#slider', 55));
        await finger.up();
        await shows('0 item1 large 4 false');

        await finger.tap('#buy');
        await browser.waitFor('window.pay?.getBoundingClientRect().y > 0');
        await finger.tap('#pay');
        await shows('0 item1 large 4 true');
        await finger.tap('#buy');
        await browser.waitFor('window.pay');
        await browser.frames(3);
        await finger.tap(SKY);
        await browser.waitFor('!window.pay');

        await finger.drag('#item2', '#item1', '#item0');
        await finger.up();
        await browser.waitFor('list.scrollTop > 0');
        assert.equal(await browser.read('Math.abs(three().camera.rotation.y)'), 0);

        await browser.read('void three().camera.position.setZ(9)');
        await browser.waitFor('shop.matches(":state(occluded)")');
        await finger.tap('#slider');
        await browser.frames(5);
        await shows('0 item1 large 4 true');
      });
    }

    for (const controls of ['OrbitControls', 'CameraControls']) {
      it(`is drawn on demand with drei's ${controls}`, async () => {
        await open(`?${controls}`, '#label');
        await browser.finger(1).tap('rg-world');
        await shows('1');
        const [before] = await browser.centre('#label');
        await browser.finger(1).drag('rg-world', [440, 195], [470, 195]);
        await browser.finger(1).up();
        await browser.waitFor(`label.getBoundingClientRect().x > ${before}`);
        await browser.frames(3);
        await shows('1');
        await browser.finger(1).tap('button');
        await shows('0');
      });
    }

    it("runs the manual's example", async () => {
      await open('?example', 'button');
      const says = (text: string) =>
        browser.waitFor(`document.querySelector('button').textContent === '${text}'`);
      await browser.finger(1).tap('rg-world');
      await says('Reset 1');
      await browser.finger(1).tap('button');
      await says('Reset 0');
    });
  });
}
