import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';

inEachEngine('the balloon range', (browser) => {
  /** Takes source text, in which `game` is the game's state. */
  const until = (source: string) =>
    browser.until(
      `async () => { const { game } = await import('${site}twin-context/main.js'); return ${source} }`,
    );

  beforeEach(() => browser.goto(`${site}twin-context/`));

  it('plays by keyboard alone', async () => {
    const { keyboard } = browser;
    await until('Object.assign(game.balloons[0], { x: 0, y: 3.2, z: 20 })');
    await keyboard.press('f');
    await until('game.popped === 1');
    await keyboard.down('w', 'ArrowRight', 'z');
    await until('game.walker.z > 0.5 && game.camera.heading > 0.1 && game.camera.zoom > 1.1');
    await keyboard.up('ArrowRight', 'z');
    await keyboard.press('n', 'e');
    await until(`game.night && controls.context === 'rover' && game.rover.speed > 3`);
    await keyboard.press('e');
    await until(`controls.context === 'foot'`);
  });

  it('looks, pinches, and aims with the thumb that fires', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.finger(1).drag([450, 100], [500, 100]);
    await until('Math.abs(game.camera.heading - 0.2) < 1e-6');
    await browser.finger(2).drag([600, 100], [700, 100]);
    await until('Math.abs(game.camera.zoom - 2) < 1e-6');
    await browser.releaseAll();
    await browser.finger(1).drag('[name=fire]', await browser.centre('[name=fire]', -150));
    await until('game.shots > 1 && Math.abs(game.camera.heading + 0.1) < 1e-6');
  });

  it('keeps a thumb on the stick into the rover, and finds the night in the fan', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.resize(844, 390);
    await browser.finger(1).drag([150, 300], [150, 200]);
    await until('game.walker.z > 0.5');
    await browser.finger(2).tap('[name=drive]');
    await until('game.driving && game.rover.speed > 3');
    const { fan } = await browser.eval('() => controls.layout()');
    await browser.finger(2).tap([fan.cx, fan.cy]);
    await browser.finger(2).tap('[name=night]');
    await until('game.night');
    assert.deepEqual(await accessibilityFaults(browser), []);
  });
});
