import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { keysInCode } from '../../../src/auto/code/keys-in-code.js';
import { toScript } from '../../../src/auto/code/script.js';
import { findKey } from '../../../src/controls/key-codes.js';
import { controlsFor } from './kit.js';

const SEEDED = { seed: 24, numRuns: 200 };
const usesIn = async (...sources: string[]) => keysInCode(await Promise.all(sources.map(toScript)));
const controlsIn = async (...sources: string[]) =>
  controlsFor({ uses: await usesIn(...sources) }).join(', ');

const PAD = 'stick arrows, button Space';
const GAMES: Record<string, [source: string, controls: string]> = {
  comparisons: [
    `onkeydown = (e) => { if (e.key === 'ArrowLeft') go(-1); if (e.key == "ArrowRight") go(1); if (e.key === ' ') hop() }`,
    PAD,
  ],
  'a switch, and not the one inside it': [
    `onkeydown = (e) => { switch (e.which || e.keyCode) {
      case 37: go(-1); break; case 39: go(1); break; case 32: switch (tile) { case 70: dig() } } }`,
    PAD,
  ],
  'a variable that holds the key': [
    `onkeydown = (event) => { const typed = event.key.toLowerCase(); if (typed === 'z') hop(); if (typed === 'x') dig(); log(typed) }`,
    'button KeyZ, button KeyX',
  ],
  'a table of held keys': [
    `const state = {}; onkeydown = (e) => { state[e.keyCode] = true };
     tick(() => { x += state[39] - state[37]; if (state[32]) hop() })`,
    PAD,
  ],
  'a function that reads such a table': [
    `const state = {}; onkeydown = (e) => { state[e.keyCode] = true }; function has(n) { return state[n] }
     tick(() => { if (has(90)) hop(); if (has(88)) dig() })`,
    'button KeyZ, button KeyX',
  ],
  'constants, only where they are used': [
    `const KEY = { LEFT: 37, RIGHT: 39, SPACE: 32, Q: 81, F: 70, TAB: 9 };
     onkeydown = (e) => { if (e.keyCode === KEY.LEFT) go(-1); if (e.keyCode === KEY.RIGHT) go(1); if (e.keyCode === KEY.SPACE) hop() }`,
    PAD,
  ],
  'constants with minified names': [
    `var t = 39, s = 37, u = 32; onkeydown = function (i) { var m = i.keyCode; m == t && go(1), m == s && go(-1), m == u && hop() }`,
    PAD,
  ],
  "no font's letters": [
    `export function glyph(t) { switch (t) { ${[...'abcdefghijklmnopqrstuvwxyz'].map((c, n) => `case '${c}': return ${n};`).join('')} } }`,
    '',
  ],
  'a table from keys to actions': [
    `const map = { 37: 'left', 39: 'right', 65: 'left', 68: 'right', 32: 'hop' }; onkeydown = (e) => act(map[e.keyCode])`,
    PAD,
  ],
  'arrows or letters, as one stick': [
    `tick(() => { if (keys.ArrowLeft || keys.a) go(-1); if (keys.ArrowRight || keys.d) go(1); if (keys.ArrowUp || keys.w) hop() })`,
    'stick arrows',
  ],
  'two players, as two sticks': [
    `tick(() => { if (keys.w) a.y--; if (keys.s) a.y++; if (keys.ArrowUp) b.y--; if (keys.ArrowDown) b.y++ })`,
    'stick wasd, stick arrows',
  ],
  'no shortcut, debug key or place': [
    `const door = { x: 37, y: 39, w: 32, h: 32 }; onkeydown = (e) => {
      if (e.ctrlKey && e.key === 's') save(); if (e.key === 'g') toggleDebug();
      if (debug) { if (e.key === 'k') kill(); win() } if (e.key === 'e') use() }`,
    'button KeyE',
  ],
  "no parser's characters, nor an error's code": [
    `export function scan(c, error) { if (c === 37 || c === 39 || c === 38 || c === 60 || c === 62 || c === 34 || c === 47) return 1; return error.code === 32 }`,
    '',
  ],
};

describe('the search of code', () => {
  for (const [title, [source, controls]] of Object.entries(GAMES)) {
    it(`finds ${title}, minified too`, async () => {
      assert.equal(await controlsIn(source), controls);
      const { code } = transformSync(source, { minify: true, format: 'iife' });
      // A minifier turns a block for debugging into an expression.
      if (!source.includes('if (debug)')) assert.equal(await controlsIn(code), controls, code);
    });
  }

  it('skips comments, long strings and regular expressions, and reads inside templates', async () => {
    const source = `// if (e.keyCode == 70) fly()
      /* e.key === 'g' */ const quote = /['"]/, help = "Press a key, as in: if (e.keyCode == 72) help()";
      say(\`it's \${e.key === 'z' ? \`a "z\` : ''}\`); if (e.key === 'x') dig();`;
    assert.equal(await controlsIn(source), 'button KeyZ, button KeyX');
  });

  it('reads constants from another script, modules in eval, and the end of a long script', async () => {
    const use = 'onkeydown = (e) => { if (e.keyCode == FIRE) fire() }';
    assert.deepEqual((await usesIn(use, 'var FIRE = 70;'))[0].name, 'FIRE');
    assert.equal(await controlsIn(`eval(${JSON.stringify(`//\n${GAMES.comparisons[0]}`)})`), PAD);
    assert.equal(await controlsIn('f(1);'.repeat(30_000) + GAMES.comparisons[0]), PAD);
  });

  it("finds no movement in libraries' own code", async () => {
    const files = ['three/examples/jsm/controls/OrbitControls.js', 'pixi.js/dist/pixi.min.js'];
    for (const file of files) {
      assert.doesNotMatch(await controlsIn(readFileSync(`node_modules/${file}`, 'utf8')), /stick/);
    }
  });

  it('gives real keys or none, however a script is cut up and damaged', async () => {
    const sources = fc.constantFrom(...Object.values(GAMES).map(([source]) => source));
    const cut = fc.tuple(sources, fc.nat(200), fc.nat(300)).map(([text, a, b]) => text.slice(a, b));
    const noise = fc.constantFrom(
      '`',
      '${',
      '}',
      '"',
      '\\',
      '/*',
      '/',
      '\0',
      'eval("',
      'constructor',
    );
    const parts = fc.array(fc.oneof(cut, noise, fc.string({ unit: 'binary' })), { maxLength: 12 });
    const property = fc.asyncProperty(parts, async (texts) => {
      const uses = await usesIn(texts.join(''));
      for (const key of uses.flatMap(({ keys }) => keys)) assert.ok(findKey(key), key);
      assert.ok(controlsFor({ uses }).length <= 12);
    });
    await fc.assert(property, SEEDED);
  });
});
