// Makes site/, a static folder that can be hosted under any path: the index, the demos, the docs,
// the build and the package.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildDocs } from './docs/build.js';
import { TARBALL } from './docs/downloads.js';
import { codeBlock } from './docs/markdown.js';

const COPIES = {
  demo: 'site',
  dist: 'site/lib',
  'node_modules/minisearch/LICENSE.txt': 'site/vendor/minisearch/LICENSE.txt',
  'node_modules/minisearch/dist/es/index.js': 'site/vendor/minisearch/index.js',
  'node_modules/stemmer/license': 'site/vendor/stemmer/license',
  'node_modules/stemmer/index.js': 'site/vendor/stemmer/index.js',
  'node_modules/three/LICENSE': 'site/vendor/three/LICENSE',
  'node_modules/three/build/three.core.js': 'site/vendor/three/three.core.js',
  'node_modules/three/build/three.module.js': 'site/vendor/three/three.module.js',
  'node_modules/three/examples/jsm/controls/OrbitControls.js':
    'site/vendor/three/addons/controls/OrbitControls.js',
};

/** The title and description are taken as HTML source, so they are already escaped. */
function card(name) {
  const file = `demo/${name}/index.html`;
  const html = readFileSync(file, 'utf8');
  const title = /<title>([^<]+)<\/title>/.exec(html)?.[1].replace(/\s*·\s*rg-controls\s*$/, '');
  const description = /<meta\s+name="description"\s+content="([^"]+)"/.exec(html)?.[1];
  if (!title || !description) {
    throw new Error(`${file} needs a <title> and a <meta name="description" content="…">`);
  }
  return `<li><h3><a href="${name}/">${title}</a></h3><p>${description.replaceAll('<', '&lt;')}</p></li>`;
}

/** A guide's first block of HTML or script, so that the index shows code that is tested. */
function firstExample(guide) {
  const [, language, code] = /^```(html|js|ts)\n(.*?)^```/ms.exec(readFileSync(guide, 'utf8'));
  return codeBlock(code, language, '');
}

/** Puts the package in the site. */
function pack() {
  // From a copy with no scripts: npm 10 would build it again, in spite of `--ignore-scripts`.
  const copy = '.build/package';
  for (const entry of readdirSync('.', { withFileTypes: true })) {
    if (!entry.isFile() && entry.name !== 'dist') continue;
    cpSync(entry.name, `${copy}/${entry.name}`, { recursive: true });
  }
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(`${copy}/package.json`, JSON.stringify({ ...manifest, scripts: {} }, null, 2));
  execSync('npm pack --silent --pack-destination ../../site', { cwd: copy });
}

function writeIndex() {
  const demos = readdirSync('demo').filter((name) => existsSync(`demo/${name}/index.html`));
  const parts = {
    demos: demos.map(card).join('\n'),
    paste: firstExample('docs/adding-touch.md'),
    write: firstExample('docs/actions.md'),
    install: codeBlock(`npm install ./${TARBALL}`, 'sh', ''),
  };
  const template = readFileSync('demo/index.html', 'utf8');
  writeFileSync(
    'site/index.html',
    template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
  );
}

if (!existsSync('dist')) {
  console.error('The site holds the library: run `npm run build`, which makes both.');
  process.exit(1);
}
for (const folder of ['site', '.build/package']) rmSync(folder, { recursive: true, force: true });
for (const [from, to] of Object.entries(COPIES)) cpSync(from, to, { recursive: true });
pack();
writeIndex();
await buildDocs('site/docs');
