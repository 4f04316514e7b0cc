import assert from 'node:assert/strict';
import { afterEach } from 'node:test';
import { buildSync } from 'esbuild';
import { serve, type Browser } from '../../support/e2e.js';

const [bundle] = buildSync({
  entryPoints: ['test/e2e/r3f/app.jsx'],
  bundle: true,
  jsx: 'automatic',
  write: false,
}).outputFiles;

const origin = await serve('dist', {
  '/': `<!doctype html><meta name="viewport" content="width=device-width">
    <body style="margin: 0"><div id="app"></div><script src="app.js"></script>`,
  '/app.js': bundle.text,
});

/** Drives app.jsx. A warning that a test leaves in the page fails it. */
export function useApp(browser: Browser) {
  afterEach(async () => assert.deepEqual(await browser.read('warnings.splice(0)'), []));

  async function show(settings: object | null) {
    await browser.eval((settings) => window.show(settings), settings);
    await browser.frames(3);
  }
  return {
    show,
    /** Mounts the app afresh, in a page that is loaded once. */
    async start(settings: object) {
      if (!(await browser.read('!!window.show'))) await browser.goto(origin);
      await show(null);
      await browser.read('void (window.three = window.steered = log.length = 0)');
      await show(settings);
      await browser.waitFor('window.three');
      await browser.frames(3);
    },
    /** Waits for the handlers to have been called, and a little for any call too many. */
    async heard(...calls: string[]) {
      await browser.waitFor(`log.length >= ${calls.length}`).catch(() => {});
      await browser.frames(6);
      assert.deepEqual(await browser.read('log.splice(0)'), calls);
    },
  };
}
