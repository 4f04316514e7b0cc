import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { site } from '../support/site.js';

inEachEngine('the panels demo', (browser) => {
  // These take source text, in which an element's id names it.
  const read = (source: string) => browser.eval(`() => ${source}`);
  const until = (source: string) => browser.until(`() => ${source}`);
  const facing = (axis: number) =>
    until(
      `world.cameraPosition[${axis}] > 7 && Math.abs(world.cameraPosition[${2 - axis}]) < 1e-6`,
    );

  beforeEach(async () => {
    await browser.goto(`${site}panels/`);
    await facing(2);
  });

  it('is played by keyboard alone, and typing does not turn the camera', async () => {
    await browser.keyboard.press('Tab', 'a', 'd');
    assert.deepEqual(await read('[tag.textContent, world.cameraPosition[0]]'), ['ad', 0]);
    await browser.keyboard.press('Tab', 'ArrowRight');
    await facing(0);
    assert.equal(await read(`globe.style.getPropertyValue('--hue')`), '196');
    await browser.keyboard.down('d');
    await until('world.cameraPosition[2] < -1');
  });

  it('turns with a drag, until the planet hides the far panel', async () => {
    await read(`(size.value = 1.6, size.dispatchEvent(new Event('input', { bubbles: true })))`);
    await browser.mouse.drag([100, 300], [100, 206]);
    await browser.mouse.up();
    await until(`launch.parentNode.matches(':state(occluded)')`);
  });

  it('brings a panel round, whose button then works', async () => {
    await browser.mouse.tap('#next');
    await browser.mouse.tap('#next');
    await until('world.cameraPosition[2] < 0 && Math.abs(world.cameraPosition[0]) < 1e-6');
    await (browser.can.touch ? browser.finger() : browser.mouse).tap('#launch');
    await until(`probes.value === '1'`);
  });
});
