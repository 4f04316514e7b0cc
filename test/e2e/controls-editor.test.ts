import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';
import type { Browser } from '../support/e2e.js';
import { accessibilityFaults, pastDoubleTap } from '../support/site.js';

const page = (before = '') => `<!doctype html><html lang="en"><title>Game</title>
  <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${before}
  <script src="rg-touch-controls.min.js"></script>
  <main><h1>Game</h1><rg-touch-controls id="c" show="always">
    <rg-control name="move" kind="stick" label="Move" emit="wasd"></rg-control>
    <rg-control id="jump" name="jump" label="Jump" emit="Space"></rg-control>
    <rg-control name="type" label="Type" emit="keyboard" at="menu"></rg-control>
    <rg-controls-editor id="editor"></rg-controls-editor>
  </rg-touch-controls></main>`;

const strict = (policies: string) => ({
  headers: {
    'content-security-policy': `default-src 'self' data:; require-trusted-types-for 'script'; trusted-types ${policies}`,
  },
  body: page('<script src="watch.js"></script>'),
});

const origin = await serve('dist', {
  '/': page(),
  '/other': page(),
  '/index.html': page(),
  '/full': page(`<script>Storage.prototype.setItem = () => { throw new Error('full'); }</script>`),
  '/strict': strict('lit-html'),
  '/no-policies': strict("'none'"),
  '/watch.js': `var refused = [];
    addEventListener('securitypolicyviolation', (event) => refused.push(event.violatedDirective));`,
});

/** Taps the editor's button that has this name. */
async function tap(browser: Browser, name: string) {
  const at = await browser.eval((name: string) => {
    const button = [
      ...document.querySelector('#editor')!.shadowRoot!.querySelectorAll('button'),
    ].find((each) => (each.ariaLabel ?? each.textContent!.trim()) === name)!;
    button.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, name);
  await browser.thumb.tap(at);
  await pastDoubleTap(browser);
}

async function moveJump(browser: Browser, to: [number, number]) {
  await tap(browser, 'Edit controls');
  await browser.thumb.drag('#jump', to);
  await browser.thumb.up();
}

inEachEngine('the editor', (browser) => {
  const turn = async (width: number, height: number) => {
    await browser.resize(width, height);
    await browser.waitFor(`c.layout().width === ${width}`);
  };

  it('keeps a place for each way of holding the phone, on any screen, after a reload', async () => {
    await browser.goto(origin);
    await turn(844, 390);
    await moveJump(browser, [744, 250]);
    await turn(500, 700);
    assert.deepEqual(await browser.centre('#jump'), [420, 620]);
    await browser.thumb.drag('#jump', [400, 450]);
    await browser.thumb.up();
    await tap(browser, 'Done');
    await browser.goto(`${origin}/other`);
    assert.deepEqual(await browser.centre('#jump'), [420, 620]);
    await browser.goto(`${origin}/index.html`);
    const [x, y] = await browser.centre('#jump');
    assert.deepEqual([x, Math.round(y)], [400, 450]);
    await turn(667, 330);
    assert.deepEqual(await browser.centre('#jump'), [567, 190]);
    await browser.read('localStorage.clear()');
  });

  it('passes axe-core, in each of its views', async () => {
    await browser.goto(origin);
    assert.deepEqual(await accessibilityFaults(browser), []);
    const names = 'Edit controls,Move,Hide,Add a button,R,Options,Move,Share,General,Done,Type';
    for (const name of names.split(',')) {
      await browser.eval((name: string) => {
        const inEditor = document.querySelector('#editor')!.shadowRoot!.querySelectorAll('button');
        [...inEditor, ...document.querySelectorAll<HTMLElement>('[label=Type]')]
          .find((each) => (each.ariaLabel ?? each.textContent!.trim()) === name)!
          .click();
      }, name);
      assert.deepEqual(await accessibilityFaults(browser), [], name);
    }
    await browser.read('localStorage.clear()');
  });

  it('says that changes last for the visit when storage is full', async () => {
    await browser.goto(`${origin}/full`);
    await moveJump(browser, [600, 200]);
    assert.deepEqual(await browser.centre('#jump'), [600, 200]);
    assert.match(await browser.read('editor.shadowRoot.textContent'), /cannot be saved/);
  });

  it('works under a strict Content-Security-Policy', async () => {
    await browser.goto(`${origin}/strict`);
    await moveJump(browser, [600, 200]);
    assert.deepEqual(
      [await browser.centre('#jump'), await browser.read('refused')],
      [[600, 200], []],
    );
  });

  it("leaves the overlay working on a page that refuses Lit's policy", async () => {
    await browser.goto(`${origin}/no-policies`);
    await browser.thumb.down('#jump');
    assert.equal(await browser.read('jump.pressed'), true);
    browser.errors.length = 0;
  });

  it('enters and leaves fullscreen, and stays usable', async (t) => {
    // The other drivers resize the window for it, in their own time.
    if (!browser.can.devtools) return t.skip();
    await browser.goto(origin);
    await tap(browser, 'Edit controls');
    await tap(browser, 'Settings');
    await tap(browser, 'Fullscreen');
    await browser.waitFor('document.fullscreenElement');
    await browser.frames(2);
    await tap(browser, 'Fullscreen');
    await browser.waitFor('!document.fullscreenElement');
    await tap(browser, 'Done');
    await browser.waitFor('!editor.open');
  });
});
