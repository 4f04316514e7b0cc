// The docs' HTML loads without a complaint, and their CSS is understood by the browser and by us.
import assert from 'node:assert/strict';
import { extname } from 'node:path';
import { it } from 'node:test';
import { transformSync } from 'esbuild';
import { inEachEngine, serve } from '../support/e2e.js';
import { elements, entries, titleOf, written, type Block } from './blocks.js';

const namesOf = (list: string, from = elements) =>
  from.flatMap((it) => it[list] ?? []).map(({ name }) => name);
const attributes = Object.fromEntries(
  elements.map((it) => [it.tagName, namesOf('attributes', [it])]),
);

const imports = {
  'rg-controls': '/dist/lib/entries/index.js',
  ...Object.fromEntries(
    [...entries.values()].map((it) => [it, `${it.replace('rg-controls', '/dist/lib/entries')}.js`]),
  ),
  '@lit/reactive-element': '/node_modules/@lit/reactive-element/reactive-element.js',
  'gl-matrix/': '/node_modules/gl-matrix/',
  tabbable: '/node_modules/tabbable/dist/index.esm.js',
  three: '/node_modules/three/build/three.module.js',
  'three/addons/': '/node_modules/three/examples/jsm/',
};

/** Runs first in each page. What the page is `given` becomes a thing that allows anything. */
function watch(given: string[]) {
  const complaints = (window.complaints = []);
  console.warn = console.error = (...parts) => complaints.push(parts.join(' '));
  const failed = ({ message, target }) => message ?? `${target.src ?? target.href} did not load`;
  addEventListener('error', (event) => complaints.push(failed(event)), true);
  addEventListener('unhandledrejection', ({ reason }) => complaints.push(`${reason}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) =>
    complaints.push(`${blockedURI} is on another host`),
  );
  const anything = new Proxy(() => {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : anything),
    apply: () => anything,
  });
  for (const name of given) window[name] ??= anything;
}

const PICTURE = 'data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22/%3E';
const OURS =
  /(?<=["'])[^"'\s]*?(?:\/dist\/|\b)(rg-[\w-]+\.(?:min|esm)\.js|placeholders\.css)(?=["'])/g;
const THEIRS = /(?<=<(?:script|link|img)\b[^>]*\b(?:src|href)=")(?!\/dist\/|\w+:|\/\/)[^"]+/g;

/** A snippet to paste names a game that it does not show. */
function gameFor(html: string) {
  const [, tag, id = ''] = /\sfit="(\w*)(?:#([\w-]+))?"/.exec(html) ?? [];
  return tag === undefined ? '' : `<${tag || 'canvas'} id="${id}"></${tag || 'canvas'}>`;
}

function pageOf({ code, given }: Block) {
  const html = code
    .replace(OURS, '/dist/$1')
    .replace(THEIRS, (path) =>
      /\.(m?js|ts|css)$/.test(path)
        ? `/empty${extname(path) === '.css' ? '.css' : '.js'}`
        : PICTURE,
    );
  const names = Object.keys(given).filter((name) => !code.includes(`id="${name}"`));
  const body = `<!doctype html><link rel="icon" href="data:,">
    <script>((__name) => (${watch})(${JSON.stringify(names)}))((f) => f)</script>
    ${html.includes('"importmap"') ? '' : `<script type="importmap">${JSON.stringify({ imports })}</script>`}
    ${/rg-(auto|(touch-)?controls)(\.(min|esm)\.js|['"/])/.test(html) ? '' : '<script src="/dist/rg-controls.min.js"></script>'}
    ${gameFor(html)}${html}`;
  return {
    body,
    headers: { 'content-security-policy': "default-src 'self' 'unsafe-inline' data: blob:" },
  };
}

const pathOf = (block: Block) => `/${titleOf(block).replace(/\W/g, '-')}.html`;
const origin = await serve('.', {
  '/empty.js': '',
  '/empty.css': '',
  '/empty.html': '<!doctype html>',
  ...Object.fromEntries(written('html').map((block) => [pathOf(block), pageOf(block)])),
});

/** Runs in the page: our tags, and attributes on them, that do not exist. */
function misspelt(attributes: Record<string, string[]>) {
  const standard = ['class', 'exportparts'];
  for (const name in document.body) standard.push(name.toLowerCase());
  return [...document.querySelectorAll('*')]
    .filter(({ localName }) => localName.startsWith('rg-'))
    .flatMap((element) => {
      const known = attributes[element.localName];
      if (!known) return `<${element.localName}>`;
      return element
        .getAttributeNames()
        .filter(
          (name) =>
            !/^(aria|data)-|^automation-id$/.test(name) && ![...known, ...standard].includes(name),
        );
    });
}

function assertOursExist(css: string) {
  const patterns = {
    cssProperties: /(--rg-[\w-]+)/g,
    cssParts: /::part\((.+?)\)/g,
    cssStates: /:state\((.+?)\)/g,
  };
  for (const [list, pattern] of Object.entries(patterns)) {
    for (const [text, name] of css.matchAll(pattern)) {
      assert.ok(namesOf(list).includes(name), `No element has ${text}.`);
    }
  }
}

inEachEngine('markup in the docs', (browser, engine) => {
  for (const block of written('html')) {
    it(`${titleOf(block)} loads without a complaint`, async () => {
      await browser.goto(origin + pathOf(block));
      await browser.frames(2);
      assert.deepEqual(await browser.eval(() => window.complaints), []);
      assert.deepEqual(await browser.eval(misspelt, attributes), []);
      assertOursExist(block.code);
    });
  }

  // Other engines may lack a feature that a page rightly recommends.
  for (const block of engine === 'chromium' ? written('css') : []) {
    it(`${titleOf(block)} is all understood`, async () => {
      const { code, warnings } = transformSync(block.code, { loader: 'css' });
      assert.deepEqual(
        warnings.map(({ text }) => text),
        [],
      );
      const selectors = [...code.matchAll(/^ *(?!from|to|\d)([^@\s{}][^{};]*) \{$/gm)].map(
        ([, it]) => `selector(:is(*) ${it.replaceAll(/,\n\s*/g, ') and selector(:is(*) ')})`,
      );
      const declarations = [...code.matchAll(/^ +([a-z-]+: [^;{}]+);$/gm)].map(([, it]) => it);
      await browser.goto(`${origin}/empty.html`);
      const refused = await browser.eval(
        (all) => all.filter((it) => !CSS.supports(it)),
        [...selectors, ...declarations],
      );
      assert.deepEqual(refused, []);
      assertOursExist(block.code);
    });
  }
});
