import assert from 'node:assert/strict';
import { afterEach } from 'node:test';
import { buildSync } from 'esbuild';
import type { Point } from '../../support/devices.js';
import { serve, type Browser } from '../../support/e2e.js';

/** Serves one of the apps in this folder. Returns its address. */
export function serveApp(file: string) {
  const [bundle] = buildSync({
    entryPoints: [`test/e2e/r3f/${file}`],
    bundle: true,
    jsx: 'automatic',
    logLevel: 'error',
    write: false,
  }).outputFiles;
  // The folder has a font, without which drei's `Text` would fetch one from another host.
  return serve('node_modules/three-oldest/examples/fonts/ttf', {
    '/': `<!doctype html><meta name="viewport" content="width=device-width">
      <body style="margin: 0"><div id="app"></div><script src="app.js"></script>`,
    '/app.js': bundle.text,
  });
}

/** Options for a test that draws. Headless Firefox has no WebGL. */
export const withWebGL = (engine: string) => ({ skip: engine === 'firefox' });

async function readPixels(png: string, points: Point[]) {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  return points.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)]);
}

/** Drives an app. A warning that a test leaves in the page fails it. */
export function useApp(browser: Browser, origin: string) {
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
    /** Waits until an element's centre is within a pixel of a point. */
    isAt: (selector: string, [x, y]: Point) =>
      browser.until(
        (selector, x, y) => {
          const box = document.querySelector(selector)?.getBoundingClientRect();
          return !!box && Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 1;
        },
        selector,
        x,
        y,
      ),
    /** Names each pixel by its strong channels, such as `g` or `rb`. */
    async colours(...points: Point[]) {
      const pixels: number[][] = await browser.eval(readPixels, await browser.screenshot(), points);
      const name = (pixel: number[]) => pixel.map((n, i) => (n > 90 ? 'rgb'[i] : '')).join('');
      return pixels.map(name).join(' ');
    },
    /** Waits for the handlers to have been called, and a little for any call too many. */
    async heard(...calls: string[]) {
      await browser.waitFor(`log.length >= ${calls.length}`).catch(() => {});
      await browser.frames(6);
      assert.deepEqual(await browser.read('log.splice(0)'), calls);
    },
  };
}
