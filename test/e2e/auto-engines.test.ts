// Small games on the real Phaser, KAPLAY, p5.js and LittleJS. The other engines are editors, so for
// them there are stand-ins with the globals, files and data that their exports have.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { buildSync } from 'esbuild';
import { CANVAS, detected, pageWith, touchUntilShown } from '../support/auto.js';
import { inEachEngine, serve } from '../support/e2e.js';
import { tapControl } from '../demos/kit.js';

const script = (source: string) => `<script>${source}</script>`;
const file = (path: string) => `<script src="${path}"></script>`;
const bundle = (contents: string) =>
  buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, minify: true, write: false })
    .outputFiles[0].text;

const PHASER = `new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: {
  create() {
    this.cursors = this.input.keyboard.createCursorKeys();
    this.keys = this.input.keyboard.addKeys({ dig: Phaser.Input.Keyboard.KeyCodes.X });
    this.input.keyboard.on('keydown-P', () => this.scene.pause());
  },
  update() {
    window.walk = this.cursors.right.isDown - this.cursors.left.isDown;
    if (this.keys.dig.isDown) window.dug = true;
  },
} });`;
// These two need WebGL to start, which is slow here, and are read without having started.
const KAPLAY = `import kaplay from 'kaplay'; window.start = () => {
  const k = kaplay({ buttons: { dig: { keyboard: ['x'] } } });
  k.onKeyDown('left', () => go(-1)); k.onKeyDown('right', () => go(1)); k.onKeyPress('p', () => stop());
};`;
const LITTLEJS = `window.start = () => engineInit(() => {}, () => {
  walk = keyDirection().x; if (keyIsDown('KeyX')) dig(); if (keyWasPressed('KeyP')) stop();
});`;
const P5 = `function setup() { createCanvas(640, 480) }
  function draw() { window.walk = keyIsDown(RIGHT_ARROW) - keyIsDown(LEFT_ARROW) }
  function keyPressed() { if (key === 'x') window.dug = true; if (keyCode === 80) noLoop() }`;

const keyCondition = (key: number) => [5, 9, null, 0, false, false, false, 1, false, [[9, key]]];
const CONSTRUCT = {
  project: [[[200, 600, 500, 3, 3, 0, 1, 1]], keyCondition(88), keyCondition(80)],
};
const GDEVELOP = `var gdjs = { projectData: { layouts: [{ objects: [{ behaviors: [
  { type: 'TopDownMovementBehavior::TopDownMovementBehavior', ignoreDefaultControls: false }] }] }] } };`;
const GAMEMAKER = `function GameMaker_Init() {} var game = { pName: 'hero', KeyPressed_P: stop };
  function _a(k) { return _io._x[_int(k)]; } function _b(k) { return _io._y[_int(k)]; } function _c(k) { return _io._z[_int(k)]; }
  function step() { x += _a(39) - _a(37); if (_b(_ord("X"))) dig(); } onkeydown = (e) => e.which == 70;`;
const hat = (value: string, next: string | null) => {
  return { opcode: 'event_whenkeypressed', next, fields: { KEY_OPTION: { value } } };
};
const BLOCKS = [
  ...['left arrow', 'right arrow', 'x', 'p'].map((key) => hat(key, '0')),
  hat('q', null),
];
const USUAL = 'stick arrows wasd, button Space, menu Enter, menu Escape';

/** By title: the engine, the page, and its controls if they are not those of most. */
const GAMES: Record<string, [string, string, string?]> = {
  phaser: ['Phaser', file('/node_modules/phaser/dist/phaser.min.js') + script(PHASER)],
  'phaser-bundle': ['Phaser', file('/phaser-game.js?v=2')],
  'kaplay-bundle': ['KAPLAY', file('/bundle.js')],
  p5: ['p5.js', file('/node_modules/p5/lib/p5.min.js') + script(P5)],
  littlejs: [
    'LittleJS',
    file('/node_modules/littlejsengine/dist/littlejs.min.js') + script(LITTLEJS),
  ],
  construct: ['Construct', file('/c2runtime.js')],
  gdevelop: ['GDevelop', script(GDEVELOP) + file('/code0.js')],
  gamemaker: ['GameMaker', script(GAMEMAKER)],
  'rpg-maker': [
    'RPG Maker',
    script(
      `function Input() {} Input.keyMapper = { 37: 'left', 39: 'right', 90: 'ok', 13: 'ok', 120: 'debug', 88: 'dig' }`,
    ),
    'stick arrows, button Enter, button KeyX',
  ],
  scratch: [
    'Scratch',
    script(`vm = { runtime: { targets: [{ blocks: { _blocks: ${JSON.stringify(BLOCKS)} } }] } }`),
  ],
  unity: ['Unity', CANVAS + script('function createUnityInstance() {}'), USUAL],
  'damaged-godot': ['Godot', script('fetch("game.pck").then((r) => r.text())'), USUAL],
};

const origin = await serve('.', {
  ...Object.fromEntries(
    Object.entries(GAMES).map(([name, [, body]]) => [`/${name}`, pageWith(body)]),
  ),
  '/phaser-game.js': bundle(
    `import Phaser from './node_modules/phaser/dist/phaser.min.js'; ${PHASER}`,
  ),
  '/bundle.js': bundle(KAPLAY),
  '/c2runtime.js': 'fetch("data.js").then((response) => response.text())',
  '/data.js': JSON.stringify(CONSTRUCT),
  '/code0.js': `function events(scene) { gdjs.evtTools.input.isKeyPressed(scene, "x"); gdjs.evtTools.input.wasKeyReleased(scene, "p") }`,
  '/game.pck': 'GDPC, and no more',
});

inEachEngine('one tag, on a game', (browser) => {
  for (const [name, [engine, , controls]] of Object.entries(GAMES)) {
    it(`knows ${name}`, async () => {
      await browser.goto(`${origin}/${name}`);
      if (/construct|godot/.test(name)) {
        await browser.waitFor(
          'performance.getEntriesByType("resource").some((one) => /data|pck/.test(one.name))',
        );
      }
      assert.equal(
        await detected(browser),
        `${engine}: ${controls ?? 'stick arrows, button KeyX, menu KeyP'}`,
      );
    });
  }

  for (const name of ['phaser', 'p5']) {
    it(`lets ${name} be played by touch`, async (t) => {
      if (!browser.can.touch) return t.skip('no touch');
      await browser.goto(`${origin}/${name}`);
      await touchUntilShown(browser, 'KeyX');
      await browser.finger(1).drag([100, 480], [200, 480]);
      await browser.waitFor('window.walk === 1');
      await tapControl(browser, 'KeyX', 2);
      await browser.waitFor('window.dug');
    });
  }
});
