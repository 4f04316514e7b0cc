import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';

const policy = "default-src 'self'; require-trusted-types-for 'script'";
const page = (scripts: string) => ({
  headers: { 'content-security-policy': policy },
  body: `<!doctype html><link rel="stylesheet" href="page.css"><link rel="icon" href="page.css">
    <rg-world id="w"><canvas></canvas>
      <rg-world-panel id="a"><button id="b">Open</button></rg-world-panel>
    </rg-world>
    <script src="before.js"></script><script src="rg-controls.min.js"></script>${scripts}`,
});

const origin = await serve('dist', {
  '/once': page(''),
  '/twice': page('<script type="module" src="rg-controls.esm.js"></script>'),
  '/page.css': 'body { margin: 0 } rg-world { height: 600px } button { padding: 30px }',
  '/before.js': `window.log = [];
    addEventListener('securitypolicyviolation', (event) => log.push(event.violatedDirective));
    b.addEventListener('click', () => log.push('click'));
    w.orthoHeight = 6;
    w.cameraPosition = '1 0 5';
    w.cameraTarget = [1, 0, 0];
    a.matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 1, 0, 1];`,
});

inEachEngine('a world under a strict Content-Security-Policy', (browser) => {
  for (const times of ['once', 'twice']) {
    it(`takes properties from before it was defined, with the library loaded ${times}`, async () => {
      await browser.goto(`${origin}/${times}`);
      await browser.frames(2);
      assert.deepEqual((await browser.centre('#b')).map(Math.round), [600, 200]);
      await browser.mouse.tap([600, 200]);
      assert.deepEqual(await browser.eval('() => log'), ['click']);
    });
  }
});
