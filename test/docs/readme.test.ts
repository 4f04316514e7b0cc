// The README's script-tag example, pasted into a file and played.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inEachEngine } from '../support/e2e.js';
import { written } from './blocks.js';

const SCRIPT = 'dist/rg-controls.min.js';
const example = written('html').find(
  ({ page, code }) => page === 'README.md' && code.includes(SCRIPT),
);
assert.ok(example, `The README has no example that loads ${SCRIPT}.`);

const folder = mkdtempSync(join(tmpdir(), 'rg-readme-'));
const page = join(folder, 'index.html');
cpSync(SCRIPT, join(folder, SCRIPT));
writeFileSync(page, example.code);
after(() => rmSync(folder, { recursive: true }));

inEachEngine("the README's example", (browser) => {
  /** Loads it with the controls made clear, so that only the game can change the picture. */
  async function start() {
    await browser.goto(pathToFileURL(page).href);
    await browser.eval(() => {
      for (const { style } of document.querySelectorAll('rg-joystick, rg-pressable'))
        style.opacity = '0';
    });
    await browser.frames(2);
    const picture = await browser.screenshot();
    await browser.frames(5);
    assert.ok((await browser.screenshot()) === picture, 'The game moves by itself.');
    return picture;
  }

  it('moves its game with the stick, which then comes to rest', async () => {
    const before = await start();
    await browser.thumb.drag('rg-joystick', await browser.centre('rg-joystick', 70));
    assert.equal(await browser.eval(() => document.querySelector('rg-joystick').valueX), 1);
    await browser.frames(5);
    assert.ok((await browser.screenshot()) !== before, 'The game did not answer.');
    await browser.thumb.up();
    assert.equal(await browser.eval(() => document.querySelector('rg-joystick').valueX), 0);
  });

  it('answers its button', async () => {
    const before = await start();
    // An animation is stopped halfway, so that a slow screenshot cannot miss it.
    await browser.eval(() =>
      addEventListener('rg-press', () => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = animation.effect.getComputedTiming().endTime / 2;
        }
      }),
    );
    await browser.thumb.down('rg-pressable');
    await browser.frames(2);
    assert.ok((await browser.screenshot()) !== before, 'The game did not answer.');
  });
});
