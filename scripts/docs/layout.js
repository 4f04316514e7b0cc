// The HTML around each page of the docs.
import { readFileSync } from 'node:fs';
import { addressOf } from './markdown.js';

/** A row of the README's table of pages: its topic, if it starts one, then its link. */
const ROW = /^\|([^|]*)\| \[(.+?)\]\((.+?\.md)\)/gm;

const pages = [...readFileSync('README.md', 'utf8').split('## Documentation')[1].matchAll(ROW)].map(
  ([, topic, title, file]) => ({ topic: topic.trim(), title, file }),
);

const FIRST_PAGES = [
  { title: 'Overview', file: 'README.md' },
  { title: 'Download', file: 'docs/downloads.md' },
];

function menu(source) {
  return [...FIRST_PAGES, ...pages]
    .map(({ topic, title, file }) => {
      const current = file === source ? ' aria-current="page"' : '';
      return `${topic ? `<h2>${topic}</h2>` : ''}<a href="${addressOf(file)}"${current}>${title}</a>`;
    })
    .join('\n');
}

export function layout({ content, source }) {
  const title = /<h1[^>]*>(.*?)<\/h1>/.exec(content)[1].replace(/<[^>]+>/g, '');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} · rg-controls docs</title>
    <link rel="icon" href="../shared/icon.svg" />
    <link rel="stylesheet" href="../shared/page.css" />
    <link rel="stylesheet" href="../shared/code.css" />
    <link rel="stylesheet" href="docs.css" />
    <script src="search-dialog.js" type="module"></script>
    <script src="../shared/copy.js" type="module"></script>
  </head>
  <body>
    <header>
      <a href="../">rg-controls</a>
      <button id="open-search">Search</button>
      <button popovertarget="pages">Pages</button>
    </header>
    <main>${content}</main>
    <nav id="pages" popover aria-label="Pages">${menu(source)}</nav>
    <dialog id="search-dialog" aria-label="Search the docs">
      <form>
        <input type="search" aria-label="Words to find" placeholder="Search the docs" autocapitalize="none" />
        <button type="button">Close</button>
      </form>
      <p role="status"></p>
      <ol></ol>
    </dialog>
  </body>
</html>`;
}
