import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';

it('the keyboard game has no code for this library, or for touch', () => {
  for (const file of ['game.js', 'draw.js']) {
    const source = readFileSync(`demo/keyboard-game/${file}`, 'utf8');
    assert.doesNotMatch(source, /\brg-|RgControls|touch|pointer|gamepad/i);
  }
});

inEachEngine('the keyboard game', (browser) => {
  /** Takes source text, in which `game` is the game's state. */
  const until = (source: string) =>
    browser.until(
      `async () => { const { game } = await import('${site}keyboard-game/game.js'); return ${source} }`,
    );

  beforeEach(() => browser.goto(`${site}keyboard-game/`));

  it('plays by keyboard alone', async () => {
    await browser.keyboard.down('ArrowRight', ' ');
    await until('game.hero.x > 520 && game.jumps === 1');
    await browser.keyboard.down('x');
    await until('game.dashes === 1');
  });

  it('plays with two thumbs', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.resize(844, 390);
    await browser.finger(1).drag([160, 280], [80, 280]);
    await until('game.hero.x < 450');
    await browser.finger(2).tap('[name=jump]');
    await until('game.jumps === 1');
    await browser.finger(2).tap('[name=dash]');
    await until('game.dashes === 1');
    await browser.finger(1).up();
    await until('Math.abs(game.hero.speedX) < 1');
    assert.deepEqual(await accessibilityFaults(browser), []);
  });

  it('counts a firefly that is caught', async () => {
    await until('Object.assign(game.hero, game.flies[0])');
    await browser.until(`() => score.textContent.startsWith('1 caught')`);
  });
});
