// Runs @web/test-runner on the rig, and lets a test in the page ask for input.
import { v8ToIstanbul } from '@web/test-runner-coverage-v8';
import { launch } from './launch.js';

export function launcher(engine, options) {
  let config, testFiles, active, currentUrl;
  const covering = () => config.coverage && engine === 'chromium';
  return {
    name: engine,
    type: 'real-input',
    concurrency: 1, // input needs the one focused, visible page
    driver: undefined,
    initialize(...args) {
      [config, testFiles] = args;
    },
    async startSession(id, url) {
      this.driver ??= await launch(engine, options);
      [active, currentUrl] = [id, url];
      await this.driver.resize(800, 600);
      if (covering()) {
        await this.driver.raw.page.coverage.startJSCoverage({ includeRawScriptCoverage: true });
      }
      await this.driver.goto(url);
    },
    async stopSession() {
      let testCoverage;
      if (covering()) {
        const { page } = this.driver.raw;
        const scripts = (await page.coverage.stopJSCoverage()).map((s) => s.rawScriptCoverage);
        const agent = await page.browser().userAgent();
        testCoverage = await v8ToIstanbul(config, testFiles, scripts.filter(Boolean), agent);
      }
      await this.driver.goto('about:blank');
      active = undefined;
      return { testCoverage };
    },
    isActive: (id) => id === active,
    getBrowserUrl: () => currentUrl,
    startDebugSession: () => Promise.reject(new Error('The rig has no debug window')),
    async stop() {
      await this.driver?.close();
    },
  };
}

// The test server listens on every interface, so eval and goto are not offered.
const COMMANDS =
  /^((touch|mouse|pen|key)[A-Z]\w+|wheel|releaseAll|reset|blurAndRefocus|resize|screenshot|devtools)$/;

export const inputPlugin = () => ({
  name: 'real-input',
  async executeCommand({ command, payload, session }) {
    const { driver } = session.browser;
    if (command === 'engine') return { engine: driver.engine, can: driver.can };
    if (command !== 'input') return undefined;
    const results = [];
    for (const [method, ...args] of payload) {
      if (!COMMANDS.test(method)) throw new Error(`Unknown input command: ${method}`);
      results.push(await driver[method](...args));
    }
    return results;
  },
});
