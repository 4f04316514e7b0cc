import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { outOfView, site } from '../support/site.js';

inEachEngine('the panels demo', (browser) => {
  const facing = (axis: number) =>
    browser.waitFor(
      `world.cameraPosition[${axis}] > 7 && Math.abs(world.cameraPosition[${2 - axis}]) < 1e-6`,
    );

  beforeEach(async () => {
    await browser.goto(`${site}panels/`);
    await facing(2);
  });

  it('is played by keyboard alone, and typing does not turn the camera', async () => {
    await browser.keyboard.press('Tab', 'a', 'd');
    assert.deepEqual(await browser.read('[tag.textContent, world.cameraPosition[0]]'), ['ad', 0]);
    await browser.keyboard.press('Tab', 'ArrowRight');
    await facing(0);
    assert.equal(await browser.read(`globe.style.getPropertyValue('--hue')`), '196');
    await browser.keyboard.down('d');
    await browser.waitFor('world.cameraPosition[2] < -1');
  });

  it('turns with a drag, until the planet hides the far panel', async () => {
    await browser.read(
      `(size.value = 1.6, size.dispatchEvent(new Event('input', { bubbles: true })))`,
    );
    await browser.mouse.drag([100, 300], [100, 206]);
    await browser.mouse.up();
    await browser.waitFor(`launch.parentNode.matches(':state(occluded)')`);
  });

  it('gives the planet a tap where it hides a slider, on a phone', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.resize(390, 720);
    await browser.finger().tap('#previous');
    await browser.waitFor(
      'world.cameraPosition[0] < -7 && Math.abs(world.cameraPosition[2]) < 1e-6',
    );
    // A corner of its panel still shows, so the slider is there, behind the planet.
    await browser.waitFor('size.checkVisibility({ visibilityProperty: true })');
    await browser.finger().tap(await browser.centre('#size', 15, 0));
    await browser.waitFor('hue.value !== "195"');
    assert.deepEqual(await browser.read('[hue.value, size.value]'), ['242', '1.1']);
  });

  it('keeps its buttons off the front panel, on a phone held sideways', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.resize(667, 330);
    await browser.frames(2);
    assert.deepEqual(await outOfView(browser, ['.card', 'nav']), []);
    const edge = (selector: string, side: string) =>
      browser.read(`document.querySelector('${selector}').getBoundingClientRect().${side}`);
    assert.ok((await edge('.card', 'right')) < (await edge('nav', 'left')));
  });

  it('brings a panel round, whose button then works', async () => {
    await browser.mouse.tap('#next');
    await browser.mouse.tap('#next');
    await browser.waitFor(
      'world.cameraPosition[2] < 0 && Math.abs(world.cameraPosition[0]) < 1e-6',
    );
    await browser.thumb.tap('#launch');
    await browser.waitFor(`probes.value === '1'`);
  });

  it('shows a planet that agrees with its fields after Back, with no page cache', async () => {
    const keys = { christen: 'x', hue: 'ArrowRight', size: 'ArrowRight', flat: ' ' };
    for (const [id, key] of Object.entries(keys)) {
      await browser.read(`${id}.focus()`);
      await browser.keyboard.press(key);
    }
    assert.deepEqual(await browser.read('[hue.value, size.value, flat.checked]'), [
      '196',
      '1.15',
      true,
    ]);
    // A page that listens for `unload` is not cached.
    await browser.read(`addEventListener('unload', () => {})`);
    await browser.goto(`${site}404.html`);
    await browser.read('void setTimeout(() => history.back())');
    // A question that is asked as the page goes fails, so it is asked again.
    const isBack = () => browser.waitFor(`window.hue && document.readyState === 'complete'`);
    await isBack().catch(isBack);
    await browser.waitFor(`globe.style.getPropertyValue('--hue') === hue.value &&
      Math.abs(tag.position[1] - size.value - 0.35) < 1e-6 &&
      tag.textContent === christen.value &&
      world.orthoHeight > 0 === flat.checked`);
  });
});
