// The docs' search. A right answer is known by its words, so that pages can be renamed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createSearch } from '../../site/docs/search.js';
import { inEachEngine, serve } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';

const sections = readFileSync('site/docs/sections.json', 'utf8');

describe("the docs' search", () => {
  const search = createSearch(JSON.parse(sections));
  const first = (query: string) => search(query, 1)[0];

  for (const query of ['how to rebind a key', 'remap keys', 'Remapping', 'rebinding', 'rebin']) {
    it(`finds a section on rebinding first for "${query}"`, () => {
      assert.match(first(query).heading, /rebind|remap/i);
    });
  }

  it('finds the downloads first for "download"', () => {
    for (const query of ['download', 'Where can I download the script?']) {
      assert.match(first(query).heading, /download/i, query);
    }
  });

  it("finds each element's guide or reference first, with or without its brackets", () => {
    const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
    const tags = modules.flatMap(({ declarations }) =>
      declarations.flatMap(({ tagName }) => tagName ?? []),
    );
    assert.ok(tags.includes('rg-joystick'));
    for (const tag of tags) {
      const { href, heading } = first(`<${tag}>`);
      assert.match(`${href} ${heading}`, new RegExp(tag.split('-').at(-1), 'i'), tag);
      assert.doesNotMatch(href, /^(index|changelog)/, tag);
      assert.equal(first(tag).href, href);
    }
  });

  it('finds nothing, and does not fail, for what is no word of the docs', () => {
    for (const query of ['', '  ', '<>', '"(', 'qqqqzzzz']) {
      assert.deepEqual(search(query, 5), [], query);
    }
  });
});

inEachEngine("the docs' search dialog", (browser) => {
  const STATUS = `document.querySelector('dialog [role=status]').textContent`;

  async function search(docs: string, query: string) {
    await browser.goto(docs);
    await browser.thumb.tap('#open-search');
    await browser.waitFor('document.activeElement.localName === "input"');
    await browser.keyboard.press(...query);
  }

  it('lists what it finds, as text, and asks no other host', async () => {
    await search(`${site}docs/`, 'rg-joystick');
    await browser.waitFor(`${STATUS}.includes('rg-joystick')`);
    assert.match(
      await browser.read(`document.querySelector('dialog ol').textContent`),
      /<rg-joystick>/,
    );
    assert.deepEqual(await accessibilityFaults(browser), []);
    const fromElsewhere = `performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith('${site}'))`;
    assert.deepEqual(await browser.read(fromElsewhere), []);
  });

  it('goes to the first result at Enter, on the same page too', async () => {
    await search(`${site}docs/downloads.html`, 'package');
    await browser.waitFor(`${STATUS}.includes('package')`);
    await browser.keyboard.press('Enter');
    await browser.waitFor(
      `location.hash === '#the-package' && !document.querySelector('dialog').open`,
    );
  });

  it('says that its data is cut off, and works once the data is back', async () => {
    const pages = { '/docs/sections.json': sections.slice(0, 1000) };
    await search(`${await serve('site', pages)}/docs/`, 'phase');
    await browser.waitFor(`${STATUS}.includes('could not be loaded')`);
    pages['/docs/sections.json'] = sections;
    await browser.keyboard.press('r');
    await browser.waitFor(`/phaser/i.test(document.querySelector('dialog li')?.textContent)`);
  });

  it('says that its code did not load', async () => {
    const noScript = `throw new Error('It did not arrive whole')`;
    await search(`${await serve('site', { '/docs/search.js': noScript })}/docs/`, 'key');
    await browser.waitFor(`${STATUS}.includes('could not be loaded')`);
  });
});
