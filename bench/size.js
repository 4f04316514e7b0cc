// npm run check:size: gzipped sizes of the build, each against a ceiling that stops it creeping up.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { buildSync } from 'esbuild';
import { rollup } from 'rollup';

const entry = (name) => `dist/lib/entries/${name}.js`;

const byEsbuild = (file) =>
  buildSync({
    entryPoints: [file],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });

async function byRollup(input) {
  const bundle = await rollup({ input, plugins: [nodeResolve({ browser: true }), terser()] });
  return (await bundle.generate({})).output[0].code;
}

const stick = byEsbuild(entry('joystick'));
const rows = [
  ['`rg-controls/joystick` with Lit, by esbuild', stick.outputFiles[0].contents, 20],
  ['The same, by rollup', await byRollup(entry('joystick')), 19.5],
  ['`dist/rg-controls.min.js`', readFileSync('dist/rg-controls.min.js'), 54],
  [
    'nipplejs, by esbuild',
    byEsbuild('node_modules/nipplejs/dist/index.mjs').outputFiles[0].contents,
  ],
];

console.log('| Bundle | KB, gzipped | Ceiling |\n|---|---|---|');
for (const [title, code, ceiling] of rows) {
  const size = gzipSync(code, { level: 9 }).length / 1024;
  console.log(`| ${title} | ${size.toFixed(1)} | ${ceiling ?? ''} |`);
  if (size > ceiling) {
    console.error(`${title} has grown past its ceiling of ${ceiling} KB.`);
    process.exitCode = 1;
  }
}

const PARTS = {
  "Lit's `ReactiveElement`": /@lit/,
  'Native input, what the page sees, and loss of control':
    /dom\/(pointer|page-guard|touch-guard|capture|loss|tree|hub|element-port)/,
  'The router and its lanes': /core\/|dom\/(\w+-lane|probe|interactive)/,
  'Measuring through transforms': /geometry\/|measure|report/,
  'Emitted keys': /key-/,
  'Checking settings': /elements\/base/,
  'The stick, its looks and its accessibility': /stick/,
  'Worlds, scenes and the overlay': /gl-matrix|scene|world|touch-controls/,
};
const { inputs, bytes } = Object.values(stick.metafile.outputs)[0];
const shares = Object.fromEntries(Object.keys(PARTS).map((part) => [part, 0]));
for (const [file, { bytesInOutput }] of Object.entries(inputs)) {
  const part = Object.keys(PARTS).find((name) => PARTS[name].test(file)) ?? 'Other';
  shares[part] = (shares[part] ?? 0) + bytesInOutput;
}
console.log("\n| Part of the stick's bundle | Share, minified |\n|---|---|");
for (const [part, share] of Object.entries(shares)) {
  if (share) console.log(`| ${part} | ${Math.round((100 * share) / bytes)}% |`);
}
if (shares['Worlds, scenes and the overlay']) {
  console.error('A page with only a stick must load nothing of worlds, scenes or the overlay.');
  process.exitCode = 1;
}
