// Bundles what `tsc` wrote to .build/: modules for bundlers, and whole files for script tags.
import { readdirSync } from 'node:fs';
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
          return `css\`${minified.trim()}\``;
        }),
};

const entries = readdirSync('src/entries').map((file) => file.replace(/\.ts$/, ''));
const built = (entry) => `.build/entries/${entry}.js`;
const bundle = (entry, ...output) => ({
  input: built(entry),
  plugins: [nodeResolve({ browser: true }), minifyCss],
  output: output.map((options) => ({
    ...options,
    // Lit's browser build extends this as it loads, and a server may import the bundle too.
    intro: 'const HTMLElement = globalThis.HTMLElement ?? class {};',
    plugins: [terser({ ecma: 2022, compress: { passes: 2 } })],
  })),
});

export default [
  {
    input: entries.map(built),
    external: /^(lit|@lit|gl-matrix|three|react|react-dom|@react-three)(\/|$)/,
    plugins: [minifyCss],
    output: { dir: 'dist/lib', preserveModules: true, preserveModulesRoot: '.build' },
  },
  bundle(
    'index',
    { file: 'dist/rg-controls.min.js', format: 'iife', name: 'RgControls', extend: true },
    { file: 'dist/rg-controls.esm.js' },
  ),
  bundle('touch-bundle', {
    file: 'dist/rg-touch-controls.min.js',
    format: 'iife',
    name: 'RgControls',
    extend: true,
  }),
  bundle('inspector', { file: 'dist/rg-inspector.min.js', format: 'iife', name: 'RgInspector' }),
];
