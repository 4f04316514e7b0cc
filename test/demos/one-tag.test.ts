import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';
import { gameReader, tapControl } from './kit.js';

it('the one-tag demo has the script, and nothing else of this library', () => {
  const page = readFileSync('demo/one-tag/index.html', 'utf8');
  assert.deepEqual(page.match(/rg-(?!controls<)[\w.-]+/g), ['rg-auto.min.js']);
  for (const file of ['main.js', 'game.js', 'draw.js']) {
    assert.doesNotMatch(readFileSync(`demo/one-tag/${file}`, 'utf8'), /rg-|touch|pointer/i, file);
  }
});

inEachEngine('the one-tag demo', (browser) => {
  const { until } = gameReader(browser, ['game']);

  it("is played by touch, through controls with the game's own names", async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.goto(`${site}one-tag/`);
    await browser.finger(1).tap([400, 10]);
    await browser.waitFor('document.querySelector("rg-control[kind=stick]")');
    await browser.waitFor('document.querySelector("rg-touch-controls").shown');
    assert.deepEqual(
      await browser.read('[...document.querySelectorAll("rg-control")].map(({ label }) => label)'),
      ['Move', 'Fire', 'Shield', 'Pause', 'Keyboard'],
    );
    assert.deepEqual(await accessibilityFaults(browser), []);
    await browser.finger(1).drag([120, 480], [120, 380]);
    await until('game.thrusting');
    await tapControl(browser, 'KeyP', 2);
    await until('game.paused');
  });
});
