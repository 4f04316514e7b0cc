// npm run check:size: gzipped sizes of the build, each against a ceiling that stops it creeping up.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { buildSync } from 'esbuild';
import { rollup } from 'rollup';

const entry = (name) => `dist/lib/entries/${name}.js`;
const sizeOf = (code) => gzipSync(code, { level: 9 }).length / 1024;

const bundle = (file, options) =>
  buildSync({
    entryPoints: [file],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    ...options,
  });
const byEsbuild = (file, options) => bundle(file, options).outputFiles[0].contents;

async function byRollup(input) {
  const built = await rollup({ input, plugins: [nodeResolve({ browser: true }), terser()] });
  return (await built.generate({})).output[0].code;
}

const stick = entry('joystick');
const rows = [
  ['`rg-controls/joystick` with Lit, by esbuild', byEsbuild(stick), 20],
  ['The same, by rollup', await byRollup(stick), 19.5],
  ['The same, by esbuild with every property renamed', byEsbuild(stick, { mangleProps: /./ })],
  ['`rg-controls/touch-controls`, by esbuild', byEsbuild(entry('touch-controls'))],
  ['`rg-controls/world`, by esbuild', byEsbuild(entry('world'))],
  ['`rg-controls`, by esbuild', byEsbuild(entry('index')), 55.5],
  ['`dist/rg-controls.min.js`', readFileSync('dist/rg-controls.min.js'), 54.5],
  ['nipplejs, by esbuild', byEsbuild('node_modules/nipplejs/dist/index.mjs')],
];

console.log('| Bundle | KB, gzipped | Ceiling |\n|---|---|---|');
for (const [title, code, ceiling] of rows) {
  const size = sizeOf(code);
  console.log(`| ${title} | ${size.toFixed(1)} | ${ceiling ?? ''} |`);
  if (size > ceiling) {
    console.error(`${title} has grown past its ceiling of ${ceiling} KB.`);
    process.exitCode = 1;
  }
}

const { inputs } = bundle(stick).metafile;
if (Object.keys(inputs).some((file) => /gl-matrix|scene|world|touch-controls/.test(file))) {
  console.error('A page with only a stick must load nothing of worlds, scenes or the overlay.');
  process.exitCode = 1;
}

/** Prints what an entry would weigh as the modules of one behaviour after another are left out. */
function printWithout(name, behaviours) {
  console.log(`\n| \`${name}\` without, in turn | KB, gzipped |\n|---|---|`);
  const external = [];
  for (const [behaviour, modules] of Object.entries(behaviours)) {
    external.push(...modules.split(' ').map((module) => `*/${module}.js`));
    console.log(`| ${behaviour} | ${sizeOf(byEsbuild(entry(name), { external })).toFixed(1)} |`);
  }
}

printWithout('joystick', {
  'Emitted keys': 'key-emitter key-codes',
  'Keyboard and screen readers': 'stick-access',
  'Dynamic and following modes': 'deferred-lane',
  'Checking settings': 'settings',
  'Keeping a contact from the page': 'page-guard touch-guard',
  'Noticing a loss of control': 'loss capture',
  'Measuring through transforms': 'measure',
});
printWithout('index', {
  '2D scenes': 'attach-scene pointer-router scene-node',
  '`snapshot()` and `perform()`': 'semantic-tree perform',
  'Worlds and their panels': 'world world-panel',
});
