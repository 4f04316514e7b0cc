// The docs as web pages, under a path of their host.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, outOfView, site } from '../support/site.js';

const docs = `${site}docs/`;
const pages = readdirSync('site/docs').filter((file) => file.endsWith('.html'));

inEachEngine("the docs' site", (browser, engine) => {
  const fromElsewhere = `performance.getEntriesByType('resource').map(({ name }) => name)
    .filter((name) => !name.startsWith('${site}'))`;

  it('opens its list of pages on a narrow screen', async () => {
    await browser.goto(docs);
    await browser.thumb.tap('[popovertarget]');
    await browser.waitFor('pages.matches(":popover-open")');
    assert.deepEqual(await outOfView(browser, ['nav [href="actions.html"]']), []);
  });

  it('passes axe-core, with code, tables and a picture', async () => {
    await browser.resize(1200, 600);
    await browser.goto(docs);
    assert.deepEqual(await accessibilityFaults(browser), []);
  });

  if (engine !== 'chromium') return;
  it('fits every page to 320 px, and loads all of it from the site', async () => {
    await browser.resize(320, 480);
    for (const page of pages) {
      await browser.goto(docs + page);
      assert.equal(await browser.read('document.documentElement.scrollWidth'), 320, page);
      assert.deepEqual(await browser.read(fromElsewhere), [], page);
    }
  });
});
