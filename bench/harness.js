// Serves the pages in bench/pages to one Chromium, and measures the work of its main thread.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { launch } from '../test/rig/launch.js';

function bundle(name) {
  const entryPoints = [fileURLToPath(new URL(`pages/${name}.js`, import.meta.url))];
  return buildSync({ entryPoints, bundle: true, format: 'esm', write: false }).outputFiles[0].text;
}

export async function openBench() {
  const bundles = {};
  const server = createServer(({ url }, response) => {
    const [, name, script] = /^\/([\w-]+)(\.js)?$/.exec(url) ?? [];
    if (!name) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': script ? 'text/javascript' : 'text/html' });
    response.end(
      script
        ? (bundles[name] ??= bundle(name))
        : `<!doctype html><meta name="viewport" content="width=device-width">
           <body style="margin:0;overflow:hidden"><script type="module" src="${name}.js"></script>`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launch('chromium', { timeout: 60_000 });
  const { cdp, page } = browser.raw;

  async function metrics() {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  /** Calls one of the page's global functions. */
  const call = (name, ...args) =>
    browser.eval((name, args) => globalThis[name](...args), name, args);

  return {
    browser,
    call,
    version: await page.browser().version(),
    async open(name) {
      await browser.goto(`http://127.0.0.1:${server.address().port}/${name}`);
      await browser.devtools('collectGarbage');
      await cdp.send('Performance.enable');
    },
    /** A real touch, without the rig's wait for delivery, which would be measured too. */
    touch: (type, x, y) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ id: 1, x, y }] }),
    /** The main thread's processor time in ms, which other programs disturb less than the clock. */
    async measure(action) {
      const before = await metrics();
      const result = await action();
      const after = await metrics();
      const change = (name) => after[name] - before[name];
      return { time: change('ThreadTime') * 1000, layouts: change('LayoutCount'), result };
    },
    /** The most elements whose style was worked out in one go. */
    async mostRestyled(action) {
      await page.tracing.start({ categories: ['devtools.timeline'] });
      await action();
      const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
      const restyles = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree');
      return Math.max(...restyles.map(({ args }) => args.elementCount ?? 0));
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
