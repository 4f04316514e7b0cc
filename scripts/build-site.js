// Makes site/, a static folder that can be hosted under any path: the demos, the build and three.js.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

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

rmSync('site', { recursive: true, force: true });
for (const [from, to] of Object.entries(COPIES)) cpSync(from, to, { recursive: true });

const demos = readdirSync('demo').filter((name) => existsSync(`demo/${name}/index.html`));
const index = readFileSync('demo/index.html', 'utf8');
writeFileSync(
  'site/index.html',
  index.replace('<!-- demos -->', () => demos.map(card).join('\n')),
);
