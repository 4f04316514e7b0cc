// Every link leads somewhere, in the repository and in the built site.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, it } from 'node:test';
import { pages } from './blocks.js';

const read = (file: string) => readFileSync(file, 'utf8');
const isRelative = (link: string) => !URL.canParse(link);
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);

describe('links', () => {
  it('in Markdown name files of the repository', () => {
    const broken = [...pages, 'CONTRIBUTING.md', 'CHANGELOG.md'].flatMap((page) =>
      found(read(page).replace(/^```[^]*?^```/gm, ''), /\]\(([^)#\s]+)/g)
        .filter((link) => isRelative(link) && !existsSync(posix.join(page, '..', link)))
        .map((link) => `${page}: ${link}`),
    );
    assert.deepEqual(broken, []);
  });

  it("in the README's table lead to every page of docs/, as the site's menu then does", () => {
    const table = read('README.md').split('## Documentation')[1];
    const missing = pages.filter((page) => page !== 'README.md' && !table.includes(`](${page})`));
    assert.deepEqual(missing, []);
  });

  it('in the site name its files, and headings that they have', () => {
    function leadsNowhere(page: string, link: string) {
      const [, path, id] = /^([^?#]*)[^#]*#?(.*)$/.exec(link)!;
      const file = path ? posix.join(page, '..', path).replace(/\/$/, '/index.html') : page;
      if (path.startsWith('/') || !existsSync(file)) return true;
      return !!id && !read(file).includes(` id="${decodeURIComponent(id)}"`);
    }
    const broken = readdirSync('site', { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.html'))
      .map((file) => `site/${file.replaceAll('\\', '/')}`)
      .flatMap((page) =>
        found(read(page), /<\w[^<>]*\s(?:href|src)="([^"]*)"/g)
          .filter((link) => isRelative(link) && leadsNowhere(page, link))
          .map((link) => `${page}: ${link}`),
      );
    assert.deepEqual(broken, []);
  });
});
