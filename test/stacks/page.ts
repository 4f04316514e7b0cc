// What the suites ask of the page that an app has drawn.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { open, type Browser } from '../support/e2e.js';

/** What Lit says in any development build, React Three Fiber's clock, and software WebGL. */
const NOT_OURS = /^Lit is in dev mode|^THREE\.Clock: |GL Driver Message/;

/** A Chromium for one suite. Whatever is left in `complaints` after a test fails it. */
export function useBrowser() {
  const browser = {} as Browser;
  const complaints: string[] = [];
  before(async () => {
    Object.assign(browser, await open('chromium'));
    browser.raw.page.on('console', (message) => {
      if (NOT_OURS.test(message.text())) return;
      if (['error', 'warn'].includes(message.type())) complaints.push(message.text());
    });
  });
  afterEach(async () => {
    await browser.reset();
    assert.deepEqual([...browser.errors.splice(0), ...complaints.splice(0)], []);
  });
  after(() => browser.close?.());

  /** Waits until the app's `<output>` says `text`. */
  async function shows(text: string) {
    const output = () => browser.eval(() => document.querySelector('output')?.textContent);
    await browser
      .until((text) => document.querySelector('output')?.textContent === text, text)
      .catch(async () => assert.equal(await output(), text));
  }
  return { browser, complaints, shows };
}
