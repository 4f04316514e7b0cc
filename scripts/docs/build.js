import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { downloadsPage } from './downloads.js';
import { layout } from './layout.js';
import { forSite, ROOT_PAGES } from './markdown.js';
import { sectionsOf } from './sections.js';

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
  eleventy.addTemplate('downloads.md', downloadsPage());
  eleventy.addPassthroughCopy({ 'docs/images': 'images', 'scripts/docs/assets': '.' });
}

/** Writes docs/ to `folder` as web pages, by Eleventy, and the list of sections that they search. */
export async function buildDocs(folder) {
  const eleventy = new Eleventy('docs', folder, { quietMode: true, config: configure });
  eleventy.disableLogger();
  const [, pages] = await eleventy.write();
  const sections = pages.flatMap(({ outputPath, content }) =>
    sectionsOf(basename(outputPath), content),
  );
  writeFileSync(`${folder}/sections.json`, JSON.stringify(sections));
}
