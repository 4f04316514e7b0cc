import { readFileSync } from 'node:fs';
import Eleventy from '@11ty/eleventy';
import * as pagefind from 'pagefind';
import { layout } from './layout.js';
import { forSite, ROOT_PAGES } from './markdown.js';

function configure(eleventy) {
  eleventy.amendLibrary('md', (markdown) => markdown.use(forSite));
  // Braces in the pages' code are no template's.
  eleventy.addGlobalData('templateEngineOverride', 'md');
  eleventy.addTemplate('_includes/page.11ty.js', { render: layout });
  eleventy.addGlobalData('layout', 'page.11ty.js');
  // The pages are side by side, as in docs/, so every link is relative and any path can host them.
  eleventy.addGlobalData('eleventyComputed', {
    permalink: ({ page }) => `${page.filePathStem}.html`,
    source: ({ page, rootPage }) => rootPage ?? `docs${page.filePathStem}.md`,
  });
  for (const [file, name] of Object.entries(ROOT_PAGES)) {
    eleventy.addTemplate(`${name}.md`, readFileSync(file, 'utf8'), { rootPage: file });
  }
  eleventy.addPassthroughCopy({ 'docs/images': 'images', 'scripts/docs/docs.css': 'docs.css' });
}

async function indexForSearch(folder) {
  const succeeded = (result) => {
    if (result.errors.length) throw new Error(`Pagefind: ${result.errors.join('\n')}`);
    return result;
  };
  try {
    const { index } = succeeded(await pagefind.createIndex({ excludeSelectors: ['pre'] }));
    succeeded(await index.addDirectory({ path: folder }));
    succeeded(await index.writeFiles({ outputPath: `${folder}/pagefind` }));
  } finally {
    await pagefind.close();
  }
}

/** Writes docs/ to `folder` as web pages, by Eleventy, with a search, by Pagefind. */
export async function buildDocs(folder) {
  const eleventy = new Eleventy('docs', folder, { quietMode: true, config: configure });
  eleventy.disableLogger();
  await eleventy.write();
  await indexForSearch(folder);
}
