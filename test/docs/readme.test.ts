// The examples of the README and of the pages that it starts with, pasted into pages and played.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inEachEngine, serve } from '../support/e2e.js';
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

const script = (file: string) => written('js').find(({ page }) => page === file)!.code;
const markup = (file: string, tag: string) =>
  written('html').find(({ page, code }) => page === file && code.includes(`<${tag}`))!.code;
const writtenGame = (code: string) => `<!doctype html>
  <script type="importmap">{ "imports": { "rg-controls": "/rg-controls.esm.js" } }</script>
  <script>player = { jumps: 0, walk: (x) => (player.x = x), jump: () => player.jumps++ }</script>
  <script type="module">${code}</script>`;
const origin = await serve('dist', {
  '/pasted.html': `<!doctype html><canvas width="640" height="480"></canvas>
    <script>heard = new Set(); onkeydown = (event) => heard.add(event.code)</script>
    ${markup('docs/adding-touch.md', 'rg-touch-controls')}`,
  '/written.html': writtenGame(script('README.md')),
  '/actions.html': writtenGame(script('docs/actions.md')),
  '/world.html': `<!doctype html>${markup('README.md', 'rg-world')}
    <script>clicks = 0; document.querySelector('button').onclick = () => clicks++</script>`,
});

inEachEngine("the README's examples", (browser) => {
  /** Pushes the stick right, and taps Jump with the other thumb. */
  async function walkAndJump(path: string) {
    await browser.goto(origin + path);
    await browser.frames(2);
    await browser.finger(1).drag([150, 450], [300, 450]);
    await browser.frames(2);
    // A fitted page patches `getBoundingClientRect()`, so that does not give the place on the screen.
    const { cx, cy } = await browser.eval(() =>
      document
        .querySelector('rg-touch-controls')
        .layout()
        .buttons.find(({ id }) => id === 'jump'),
    );
    await browser.finger(2).tap([cx, cy]);
  }

  it('let a keyboard game be played by touch, as pasted', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await walkAndJump('/pasted.html');
    await browser.waitFor('heard.has("ArrowRight") && heard.has("Space")');
  });

  for (const path of ['/written.html', '/actions.html']) {
    it(`give a new game touch and keys in one poll, in ${path}`, async (t) => {
      if (!browser.can.touch) return t.skip('no touch');
      await walkAndJump(path);
      await browser.waitFor('player.x === 1 && player.jumps === 1');
      await browser.finger(1).up();
      await browser.keyboard.down('a', ' ');
      await browser.waitFor('player.x === -1 && player.jumps === 2');
    });
  }

  it('show a button in 3D that can be clicked', async () => {
    await browser.goto(`${origin}/world.html`);
    await browser.frames(2);
    await browser.thumb.tap('button');
    await browser.waitFor('clicks === 1');
  });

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

  it('move a frog with a stick, which then comes to rest', async () => {
    const before = await start();
    await browser.thumb.drag('rg-joystick', await browser.centre('rg-joystick', 70));
    assert.equal(await browser.eval(() => document.querySelector('rg-joystick').valueX), 1);
    await browser.frames(5);
    assert.ok((await browser.screenshot()) !== before, 'The game did not answer.');
    await browser.thumb.up();
    assert.equal(await browser.eval(() => document.querySelector('rg-joystick').valueX), 0);
  });

  it('make the frog hop', async () => {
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
