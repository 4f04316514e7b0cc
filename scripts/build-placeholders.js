// Writes dist/placeholders.css, which gives each element its box before its tag is defined. The
// rules are the elements' own, taken from the build, so the two cannot disagree.
import { writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as library from '../dist/lib/entries/index.js';

/** The shadow selectors that need no script, and what each adds to the tag outside. */
const OUTSIDE = { ':host': '', ':host([hidden])': '[hidden]', '::slotted(canvas)': '>canvas' };

/** Only a script can put these in their places. */
const UNPLACED = `
  rg-control:not(:defined), rg-joystick:not(:defined) > * { display: none }
  rg-world rg-world-panel:not(:defined) { position: absolute; visibility: hidden }`;

function rulesOf([name, { styles = [] }]) {
  const tag = name.replace(/\B[A-Z]/g, '-$&').toLowerCase();
  const css = [styles].flat().join('');
  const unconditional = css.replace(/@[^{]+\{(?:[^{}]*\{[^{}]*\})*\s*\}/g, '');
  return [...unconditional.matchAll(/([^{}]+)(\{[^{}]*\})/g)]
    .filter(([, selector]) => selector in OUTSIDE)
    .map(([, selector, block]) => `${tag}:not(:defined)${OUTSIDE[selector]}${block}`);
}

// In a layer they lose to the page's own rules, as `:host` rules do.
const css = `@layer rg-controls { ${Object.entries(library).flatMap(rulesOf).join('')} ${UNPLACED} }`;
writeFileSync('dist/placeholders.css', transformSync(css, { loader: 'css', minify: true }).code);
