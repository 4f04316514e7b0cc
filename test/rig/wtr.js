// Runs @web/test-runner on the rig, and lets a test in the page ask for input.
import { v8ToIstanbul } from '@web/test-runner-coverage-v8';
import { launch } from './launch.js';

/**
 * Input needs the focused, visible page, so test files that run at once each have a browser. One
 * that is done with its file serves the next.
 */
export function launcher(engine, options) {
  let config, testFiles;
  const covering = () => config.coverage && engine === 'chromium';
  const drivers = [];
  /** By id: its `driver` and its `url`. */
  const sessions = new Map();
  const idle = [];

  async function takeDriver() {
    if (idle.length) return idle.pop();
    const driver = await launch(engine, options);
    drivers.push(driver);
    return driver;
  }

  return {
    name: engine,
    type: 'real-input',
    initialize(...args) {
      [config, testFiles] = args;
    },
    async startSession(id, url) {
      const driver = await takeDriver();
      sessions.set(id, { driver, url });
      await driver.resize(800, 600);
      if (covering()) {
        await driver.raw.page.coverage.startJSCoverage({ includeRawScriptCoverage: true });
      }
      await driver.goto(url);
    },
    async stopSession(id) {
      const { driver } = sessions.get(id);
      let testCoverage;
      if (covering()) {
        const { page } = driver.raw;
        const scripts = (await page.coverage.stopJSCoverage()).map((s) => s.rawScriptCoverage);
        const agent = await page.browser().userAgent();
        testCoverage = await v8ToIstanbul(config, testFiles, scripts.filter(Boolean), agent);
      }
      await driver.goto('about:blank');
      sessions.delete(id);
      idle.push(driver);
      return { testCoverage };
    },
    driverOf: (id) => sessions.get(id).driver,
    isActive: (id) => sessions.has(id),
    getBrowserUrl: (id) => sessions.get(id).url,
    startDebugSession: () => Promise.reject(new Error('The rig has no debug window')),
    async stop() {
      await Promise.all(drivers.map((driver) => driver.close()));
    },
  };
}

// The test server listens on every interface, so eval and goto are not offered.
const COMMANDS =
  /^((touch|mouse|pen|key)[A-Z]\w+|wheel|releaseAll|reset|blurAndRefocus|resize|screenshot|devtools)$/;

export const inputPlugin = () => ({
  name: 'real-input',
  async executeCommand({ command, payload, session }) {
    const driver = session.browser.driverOf(session.id);
    if (command === 'engine') return { engine: driver.engine, can: driver.can };
    if (command === 'seeds') return process.env.SEEDS ?? '';
    if (command !== 'input') return undefined;
    const results = [];
    for (const [method, ...args] of payload) {
      if (!COMMANDS.test(method)) throw new Error(`Unknown input command: ${method}`);
      results.push(await driver[method](...args));
    }
    return results;
  },
});
