// The HTML around each page of the docs.
import { readFileSync } from 'node:fs';
import { addressOf } from './markdown.js';

/** A row of the README's table of pages: its topic, if it starts one, then its link. */
const ROW = /^\|([^|]*)\| \[(.+?)\]\((.+?\.md)\)/gm;

const pages = [...readFileSync('README.md', 'utf8').split('## Documentation')[1].matchAll(ROW)].map(
  ([, topic, title, file]) => ({ topic: topic.trim(), title, file }),
);

function menu(source) {
  return [{ title: 'Overview', file: 'README.md' }, ...pages]
    .map(({ topic, title, file }) => {
      const current = file === source ? ' aria-current="page"' : '';
      return `${topic ? `<h2>${topic}</h2>` : ''}<a href="${addressOf(file)}"${current}>${title}</a>`;
    })
    .join('\n');
}

export function layout({ content, source }) {
  const title = /<h1[^>]*>(.*?)<\/h1>/.exec(content)[1].replace(/<[^>]+>/g, '');
  return `<!doctype html>
<html lang="en" data-pf-theme="dark">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} · rg-controls docs</title>
    <link rel="icon" href="../shared/icon.svg" />
    <link rel="stylesheet" href="pagefind/pagefind-component-ui.css" />
    <link rel="stylesheet" href="../shared/page.css" />
    <link rel="stylesheet" href="../shared/code.css" />
    <link rel="stylesheet" href="docs.css" />
    <script src="pagefind/pagefind-component-ui.js" defer></script>
    <script src="../shared/copy.js" type="module"></script>
  </head>
  <body>
    <header>
      <a href="../">rg-controls</a>
      <pagefind-modal-trigger hide-shortcut placeholder="Search"></pagefind-modal-trigger>
      <pagefind-modal></pagefind-modal>
      <button popovertarget="pages">Pages</button>
    </header>
    <main data-pagefind-body>${content}</main>
    <nav id="pages" popover aria-label="Pages">${menu(source)}</nav>
  </body>
</html>`;
}
