// Bundles what `tsc` wrote to .build/: modules for bundlers, and whole files for script tags.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';

/** A user's minifier cannot see into css`…` templates, so they ship minified. */
const minifyCss = {
  name: 'minify-css',
  transform: (code, id) =>
    id.includes('node_modules')
      ? null
      : code.replace(/\bcss ?`([^`$]*)`/g, (_, text) => {
          const minified = transformSync(text, { loader: 'css', minify: true }).code;
          // A CSS escape such as \2039 is not a valid one in a template.
          return `css\`${minified.trim().replaceAll('\\', '\\\\')}\``;
        }),
};

/** The adapters carry the parts of these that they use, so that an import map needs only `three`. */
const VENDORED = {
  'three-mesh-bvh': resolve('node_modules/three-mesh-bvh/build/index.module.js'),
  'its-fine': resolve('node_modules/its-fine/dist/index.js'),
};
const vendorOf = (id) => Object.keys(VENDORED).find((name) => VENDORED[name] === id);

const vendor = {
  name: 'vendor',
  resolveId: (name) => VENDORED[name],
  // A game may have its own copy of three-mesh-bvh, which would warn if ours made itself known.
  transform: (code, id) =>
    vendorOf(id) === 'three-mesh-bvh' ? code.replace('typeof window', "'undefined'") : null,
  generateBundle() {
    for (const name of Object.keys(VENDORED)) {
      const source = readFileSync(`node_modules/${name}/LICENSE`);
      this.emitFile({ type: 'asset', fileName: `vendor/${name}.LICENSE`, source });
    }
  },
};

/** A page may name no charset. Terser's own option leaves Lit's tagged templates as they are. */
const asciiOnly = {
  name: 'ascii-only',
  renderChunk: (code) =>
    code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
};

/** A classic script runs only in a browser that is new enough. */
const [banner, footer] = readFileSync('scripts/browser-guard.js', 'utf8').split('BUNDLE();');
const classic = (file, name) => ({ file, format: 'iife', name, extend: true, banner, footer });

const entries = readdirSync('src/entries').map((file) => file.replace(/\.ts$/, ''));
const built = (entry) => `.build/entries/${entry}.js`;
const bundle = (entry, ...output) => ({
  input: built(entry),
  plugins: [nodeResolve({ browser: true }), minifyCss],
  output: output.map((options) => ({
    ...options,
    intro: readFileSync('scripts/bundle-intro.js', 'utf8'),
    plugins: [terser({ ecma: 2022, compress: { passes: 2 } }), asciiOnly],
  })),
});

export default [
  {
    input: entries.map(built),
    external: /^(lit|@lit|gl-matrix|tabbable|three|react|react-dom|@react-three)(\/|$)/,
    plugins: [minifyCss, vendor],
    output: {
      dir: 'dist/lib',
      preserveModules: true,
      preserveModulesRoot: '.build',
      entryFileNames: ({ facadeModuleId: id }) =>
        vendorOf(id) ? `vendor/${vendorOf(id)}.js` : '[name].js',
      // React Server Components need to be told where hooks begin.
      banner: ({ name }) => (name === 'entries/r3f' ? "'use client';" : ''),
    },
  },
  bundle('index', classic('dist/rg-controls.min.js', 'RgControls'), {
    file: 'dist/rg-controls.esm.js',
  }),
  bundle('touch-bundle', classic('dist/rg-touch-controls.min.js', 'RgControls')),
  bundle('auto-bundle', classic('dist/rg-auto.min.js', 'RgControls')),
  bundle('inspector', classic('dist/rg-inspector.min.js', 'RgInspector')),
];
