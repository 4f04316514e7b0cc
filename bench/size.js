// npm run check:size: the gzipped size of each entry and script, against a ceiling that stops it
// creeping up, and what each must not pull in.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const { exports, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** In KB. An entry is bundled by esbuild with its dependencies, and without its peers. */
const CEILINGS = {
  'rg-controls': 119.5,
  'rg-controls/actions': 26.5,
  'rg-controls/controls-editor': 104.5,
  'rg-controls/coordinator': 7,
  'rg-controls/inspector': 22.5,
  'rg-controls/interface-host': 18.5,
  'rg-controls/joystick': 28.5,
  'rg-controls/navigation': 11,
  'rg-controls/pressable': 25.5,
  'rg-controls/r3f': 72,
  'rg-controls/react': 0.1,
  'rg-controls/scene': 21.5,
  'rg-controls/svelte': 0.1,
  'rg-controls/three': 25,
  'rg-controls/touch-controls': 83,
  'rg-controls/vue': 0.1,
  'rg-controls/world': 40.5,
  'rg-controls/world-panel': 21.5,
  'dist/rg-controls.esm.js': 117.5,
  'dist/rg-controls.min.js': 118,
  'dist/rg-inspector.min.js': 22,
  'dist/rg-touch-controls.min.js': 105,
};

/** Patterns for the paths of a kind of code, or for the names that it is imported by. */
const KINDS = {
  Lit: /node_modules\/(lit|@lit|lit-html)\//,
  React: /^(react|react-dom|@react-three)(\/|$)/,
  '3D code': /gl-matrix|^three(\/|$)|\/lib\/(world|adapters)\//,
  'the overlay': /\/lib\/overlay\//,
  '2D scenes': /\/lib\/scene\//,
  'pointer routing': /\/lib\/coordinator\/(pointers\/|lanes\/hit-tester|routing-hub)/,
  'play areas': /\/lib\/coordinator\/pointers\/play-area/,
  'hidden keys and modifiers': /\/lib\/devices\/(hidden-keys|modifiers)/,
};
const WITHOUT = {
  actions: ['Lit', '3D code', 'the overlay', 'pointer routing'],
  navigation: ['Lit', '3D code', 'the overlay', 'pointer routing'],
  scene: ['Lit', '3D code', 'the overlay', 'play areas'],
  'interface-host': ['3D code', 'the overlay', '2D scenes', 'play areas'],
  joystick: ['3D code', 'the overlay', '2D scenes', 'hidden keys and modifiers'],
  pressable: ['3D code', 'the overlay', '2D scenes', 'hidden keys and modifiers', 'play areas'],
  'touch-controls': ['3D code'],
  'touch-bundle': ['3D code'], // the source of rg-touch-controls.min.js
  world: ['the overlay'],
  'world-panel': ['the overlay', '2D scenes', 'play areas'],
};

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function bundle(file) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [file],
    bundle: true,
    minify: true,
    format: 'esm',
    external: Object.keys(peerDependencies),
    write: false,
    metafile: true,
  });
  const [{ inputs, imports }] = Object.values(metafile.outputs);
  const uses = [...Object.keys(inputs), ...imports.map(({ path }) => path)];
  return { code: outputFiles[0].contents, uses };
}

function report(name, code, ceiling) {
  const size = gzipSync(code, { level: 9 }).length / 1024;
  console.log(`| ${name} | ${size.toFixed(1)} | ${ceiling ?? ''} |`);
  return size;
}

function checkSize(name, code) {
  const ceiling = CEILINGS[name];
  const size = report(`\`${name}\``, code, ceiling);
  if (!ceiling) fail(`${name} needs a ceiling in bench/size.js.`);
  else if (size > ceiling)
    fail(`${name} is ${size.toFixed(2)} KB, past its ceiling of ${ceiling}.`);
}

function checkContents(entry, uses) {
  const unwanted = [...(WITHOUT[entry] ?? []), ...(entry === 'r3f' ? [] : ['React'])];
  for (const kind of unwanted) {
    const path = uses.find((path) => KINDS[kind].test(path));
    if (path) fail(`The ${entry} entry must not pull in ${kind}, but has ${path}.`);
  }
}

console.log('| Bundle | KB, gzipped | Ceiling |\n|---|---|---|');
for (const file of readdirSync('dist/lib/entries')) {
  const entry = file.replace(/\.js$/, '');
  const { code, uses } = bundle(`dist/lib/entries/${file}`);
  if (entry === 'index') checkSize('rg-controls', code);
  else if (`./${entry}` in exports) checkSize(`rg-controls/${entry}`, code);
  checkContents(entry, uses);
}
for (const file of readdirSync('dist').filter((file) => file.endsWith('.js'))) {
  checkSize(`dist/${file}`, readFileSync(`dist/${file}`));
}
report('nipplejs', bundle('node_modules/nipplejs/dist/index.mjs').code);
