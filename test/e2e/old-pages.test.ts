// The classic scripts, on pages written before today's globals and charsets, and in old browsers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';

const SCRIPTS = ['rg-controls', 'rg-touch-controls', 'rg-auto', 'rg-inspector'].map(
  (name) => `${name}.min.js`,
);

// WebKit's driver itself uses the page's `Map` and `Set`.
const GLOBALS = `<script>
  errors = [];
  onerror = (message) => errors.push(message);
  keys = [];
  onkeydown = (event) => keys.push(event.code);
  for (const name of ['Text', 'Node', 'Event', 'Animation']) window[name] = function () {};
  if (!/Apple/.test(navigator.vendor)) Map = Set = function () {};
</script>`;
const LOAD = SCRIPTS.map((file) => `<script src="/${file}"></script>`).join('');
const TAGS = `<input id="name"><rg-inspector></rg-inspector><rg-touch-controls id="controls" show="always">
  <rg-control id="jump" name="jump" emit="Space" keys="ArrowUp"></rg-control></rg-touch-controls>`;

// No old browser can be run here, so this one is made to answer as such a browser does.
const OLD_BROWSER = `<script>
  warnings = [];
  console.warn = (message) => warnings.push(message);
  CSS.supports = (condition) => !condition.includes(':state(');
  delete ElementInternals.prototype.states;
</script>`;

const origin = await serve('dist', {
  '/before': `<!doctype html>${GLOBALS}<canvas></canvas>${LOAD + TAGS}`,
  '/old': `<!doctype html>${OLD_BROWSER + GLOBALS}<canvas></canvas>${LOAD + TAGS}`,
  '/after': `<!doctype html>${LOAD + GLOBALS}<canvas></canvas>${TAGS}`,
});

it('the classic scripts are ASCII', () => {
  for (const file of SCRIPTS)
    assert.ok(
      readFileSync(`dist/${file}`).every((byte) => byte < 128),
      file,
    );
});

inEachEngine('a browser that is too old', (browser) => {
  it("gets one warning with the README's list of browsers, and nothing else", async () => {
    await browser.goto(`${origin}/old`);
    const [warnings, ...traces] = await browser.read(`[warnings, errors.length,
      document.querySelectorAll(':not(:defined)').length, document.adoptedStyleSheets.length,
      'RgControls' in window || 'RgInspector' in window]`);
    const [browsers] = /It needs Chrome .*Samsung Internet \d+/.exec(
      readFileSync('README.md', 'utf8'),
    )!;
    assert.deepEqual([warnings.length, ...traces], [1, 0, 3, 0, false]);
    assert.ok(warnings[0].includes(browsers), warnings[0]);
  });
});

inEachEngine("a page whose own globals replace the platform's", (browser) => {
  for (const when of ['before', 'after']) {
    it(`works if they come ${when} the scripts`, async () => {
      await browser.goto(`${origin}/${when}`);
      await browser.thumb.tap('#jump');
      await browser.waitFor(`keys.join() === 'Space'`);
      await browser.read(
        `RgControls.getCoordinator().perform({ id: 'name', action: 'setValue', value: 'A' })`,
      );
      const read = `[controls.poll().jump.presses, controls.actions.prompt('jump', 'keyboard'), errors]`;
      assert.deepEqual(await browser.read(read), [1, '↑', []]);
    });
  }
});
