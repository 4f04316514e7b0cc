// Makes site/, a static folder that can be hosted under any path: the index, the demos, the docs,
// the build and the package.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildDocs } from './docs/build.js';
import { codeBlock } from './docs/markdown.js';

const COPIES = {
  demo: 'site',
  dist: 'site/lib',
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

/** The README's first block in a language, so that the index shows code that is tested. */
function fromReadme(language) {
  const [, code] = readFileSync('README.md', 'utf8').split(`\`\`\`${language}\n`);
  return codeBlock(code.split('```')[0], language);
}

/** Puts the package in the site, and returns its file's name. */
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
  return `${manifest.name}-${manifest.version}.tgz`;
}

function writeIndex(tarball) {
  const demos = readdirSync('demo').filter((name) => existsSync(`demo/${name}/index.html`));
  const parts = {
    demos: demos.map(card).join('\n'),
    paste: fromReadme('html'),
    write: fromReadme('js'),
    install: codeBlock(`npm install ./${tarball}`, 'sh'),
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
writeIndex(pack());
await buildDocs('site/docs');
