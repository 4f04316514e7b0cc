// What the site adds to markdown-it, so that pages written for a repository work as web pages.
import { posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import highlighter from 'highlight.js';
import { downloads, downloadsIn } from './downloads.js';

highlighter.registerAliases(['vue', 'svelte'], { languageName: 'xml' });

/** Inline code that fits any line, and so is not broken at its hyphens. */
const SHORT_NAME = /^\S{1,24}$/;

/** The pages outside docs/, and the name of each in the site's docs folder. */
export const ROOT_PAGES = {
  'README.md': 'index',
  'CONTRIBUTING.md': 'contributing',
  'CHANGELOG.md': 'changelog',
};

/**
 * A block of code, as HTML, with a link to each script that it names. `root` is the way from its
 * page to the top of the site. demo/shared/copy.js gives it a button.
 */
export function codeBlock(code, language, root = '../') {
  const known = highlighter.getLanguage(language) ? language : 'text';
  const { value } = highlighter.highlight(code.trimEnd(), { language: known });
  const links = downloadsIn(code).map(
    (file) => `<a href="${root}lib/${file}" download>Download ${file}</a>`,
  );
  return `<div class="code"><pre tabindex="0"><code>${value}</code></pre>${links.join('')}</div>\n`;
}

/** Where a file of the repository is, from the site's docs folder. Undefined if it is not there. */
export function addressOf(file) {
  if (file in ROOT_PAGES) return `${ROOT_PAGES[file]}.html`;
  if (file.startsWith('docs/')) return file.slice('docs/'.length).replace(/\.md$/, '.html');
  if (file.startsWith('demo/')) return `../${file.slice('demo/'.length)}`;
  if (file.startsWith('dist/')) return `../lib/${file.slice('dist/'.length)}`;
  return undefined;
}

/** The attributes of a link for code that is the name of a built file. */
function linkForFile(code) {
  const file = code.replace(/^(rg-controls\/)?(dist\/)?/, '');
  if (downloads().includes(file)) return `href="../lib/${file}" download`;
  // A module imports others, so it is of no use without the rest of the package.
  if (/^dist\/lib\/.+\.js$/.test(code)) return 'href="downloads.html#the-package"';
  return undefined;
}

/** Inline code, as a link if it names a built file and is not in a link already. */
function inlineCode(tokens, index, escape) {
  const { content } = tokens[index];
  const code = `<code${SHORT_NAME.test(content) ? ' class="name"' : ''}>${escape(content)}</code>`;
  const isInLink = tokens.slice(0, index).findLast(({ tag }) => tag === 'a')?.type === 'link_open';
  const link = !isInLink && linkForFile(content);
  return link ? `<a ${link}>${code}</a>` : code;
}

/** Points links and pictures at the site's files. A link to any other file is left as its text. */
function relink(tokens, source) {
  for (const token of tokens) {
    const attribute = { link_open: 'href', image: 'src' }[token.type];
    if (!attribute) continue;
    const [, path, hash] = /^([^#]*)(.*)$/.exec(token.attrGet(attribute));
    if (!path || URL.canParse(path)) continue;
    const address = addressOf(posix.join(source, '..', path));
    token.attrs = token.attrs.filter(([name]) => name !== attribute);
    if (address) token.attrSet(attribute, address + hash);
  }
}

const textOf = ({ children }) => children.map(({ content }) => content).join('');

/** Gives headings the ids that GitHub does, so that one link to a section serves both. */
function nameHeadings(tokens) {
  const slugger = new GithubSlugger();
  tokens.forEach((token, index) => {
    if (token.type !== 'heading_open') return;
    token.attrSet('id', slugger.slug(textOf(tokens[index + 1])));
  });
}

/** The corner of a table that compares things is empty, and so heads nothing. */
function demoteEmptyHeaders(tokens) {
  tokens.forEach((token, index) => {
    if (token.type !== 'th_open' || tokens[index + 1].content) return;
    token.tag = 'td';
    tokens[index + 2].tag = 'td';
  });
}

/** Gives each cell its column's heading, to show beside it where a row is stacked. */
function labelCells(tokens) {
  let headings, column;
  tokens.forEach((token, index) => {
    if (token.type === 'table_open') headings = [];
    if (token.type === 'tr_open') column = 0;
    if (token.type === 'th_open') headings.push(textOf(tokens[index + 1]));
    if (token.type !== 'td_open') return;
    token.attrSet('data-heading', headings[column]);
    column++;
  });
}

/** A markdown-it plugin. `env.source` is the page's path in the repository. */
export function forSite(markdown) {
  markdown.core.ruler.push('site', ({ tokens, env }) => {
    nameHeadings(tokens);
    demoteEmptyHeaders(tokens);
    labelCells(tokens);
    for (const { children } of tokens) relink(children ?? [], env.source);
  });
  Object.assign(markdown.renderer.rules, {
    fence: (tokens, index) => codeBlock(tokens[index].content, tokens[index].info.trim()),
    code_inline: (tokens, index) => inlineCode(tokens, index, markdown.utils.escapeHtml),
    // A wide table scrolls by itself, also from the keyboard.
    table_open: () => '<div class="table" tabindex="0"><table>',
    table_close: () => '</table></div>',
  });
}
