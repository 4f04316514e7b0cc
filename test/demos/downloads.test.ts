// Each built file that a page of the site names can be downloaded from that page.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { it } from 'node:test';

const built = readdirSync('dist').filter((name) => /\.(js|css)$/.test(name));
const read = (page: string) => readFileSync(`site/${page}`, 'utf8');
const docs = readdirSync('site/docs').filter((name) => name.endsWith('.html'));

/** The site's files to which a page has a link that downloads. */
const offeredBy = (page: string) =>
  [...read(page).matchAll(/<a href="([^"]+)" download/g)].map(([, href]) =>
    posix.join(page, '..', href),
  );

it('a page that names a built file links to it', () => {
  const pages = ['index.html', 'playground/index.html', ...docs.map((name) => `docs/${name}`)];
  const named = pages.flatMap((page) => {
    // A name that is the text of a link to another page stays that link.
    const text = read(page).replace(/<a href="[^"]*">.*?<\/a>|<[^>]+>/gs, '');
    return built.filter((file) => text.includes(file)).map((file) => ({ page, file }));
  });
  assert.ok(named.length > built.length);
  assert.deepEqual(
    named.filter(({ page, file }) => !offeredBy(page).includes(`lib/${file}`)),
    [],
  );
});

it('the download page offers every built file, and the package', () => {
  const offered = offeredBy('docs/downloads.html');
  for (const file of built) assert.ok(offered.includes(`lib/${file}`), file);
  assert.ok(offered.some((file) => file.endsWith('.tgz')));
});
