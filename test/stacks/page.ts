// What the suites ask of the page that an app has drawn.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { open, type Browser } from '../support/e2e.js';

/** A Chromium for one suite. Whatever is left in `complaints` after a test fails it. */
export function useBrowser() {
  const browser = {} as Browser;
  const complaints: string[] = [];
  before(async () => {
    Object.assign(browser, await open('chromium'));
    browser.raw.page.on('console', (message) => {
      // Lit says this once in any development build.
      if (message.text().startsWith('Lit is in dev mode.')) return;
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
