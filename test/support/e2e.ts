// For tests that run in Node and drive whole pages.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { after, afterEach, before, describe } from 'node:test';
import sirv from 'sirv';
import { launch } from '../rig/launch.js';
import { chosenEngines } from '../rig/programs.js';
import { createDevices, type Point, type Step } from './devices.js';

type Page = string | { body: string; headers: Record<string, string> };
const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Serves the files in `folder` on loopback, and `pages` by path, such as '/index.html'. The server
 * lasts as long as the test file. Returns its origin.
 */
export async function serve(folder: string, pages: Record<string, Page> = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const path = request.url!.split('?')[0];
    const page = pages[path];
    if (page === undefined) return files(request, response);
    const { body, headers } = typeof page === 'string' ? { body: page, headers: {} } : page;
    const type = `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8`;
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The rig (see rig/launch.js), with devices that take a point or a CSS selector. */
export async function open(engine: string, options?: object) {
  const rig = await launch(engine, options);
  const centre = (selector: string, dx = 0, dy = 0): Promise<Point> =>
    rig.eval(
      (selector, dx, dy) => {
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return [x + width / 2 + dx, y + height / 2 + dy];
      },
      selector,
      dx,
      dy,
    );
  async function run(...steps: Step[]) {
    for (const [method, ...args] of steps) await rig[method](...args);
  }
  const frames = (count = 1) =>
    rig.eval(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  const devices = createDevices<string>(run, centre);
  return {
    ...rig,
    ...devices,
    /** A finger, or the mouse in an engine without touch. */
    thumb: rig.can.touch ? devices.finger() : devices.mouse,
    centre,
    frames,
    /** The value of an expression in the page, where an element's id names it. */
    read: (expression: string) => rig.eval(`() => (${expression})`),
    /** Waits until such an expression is truthy. */
    waitFor: (expression: string) => rig.until(`() => !!(${expression})`),
  };
}

export type Browser = Awaited<ReturnType<typeof open>>;

/**
 * Declares a suite for each engine. `browser` is filled in before the suite's first test. An
 * uncaught error in the page fails a test (not in WebKit), unless it empties `browser.errors`.
 */
export function inEachEngine(
  title: string,
  suite: (browser: Browser, engine: string) => void,
  options?: object,
) {
  for (const engine of chosenEngines()) {
    describe(`${title} in ${engine}`, () => {
      const browser = {} as Browser;
      before(async () => Object.assign(browser, await open(engine, options)));
      afterEach(async () => {
        await browser.reset();
        assert.deepEqual(browser.errors.splice(0), []);
      });
      after(() => browser.close?.());
      suite(browser, engine);
    });
  }
}
