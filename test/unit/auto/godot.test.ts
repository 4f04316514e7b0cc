import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { chooseControls } from '../../../src/auto/choose/choose-controls.js';
import { BUDGET, Downloads } from '../../../src/auto/page/downloads.js';
import { GamePage } from '../../../src/auto/page/game-page.js';
import { readGodot } from '../../../src/auto/readers/godot.js';
import { findKey } from '../../../src/controls/key-codes.js';
import { pack } from '../../support/godot-pack.js';
import { controlsFor } from './kit.js';

const SEEDED = { seed: 24, numRuns: 300 };
const CHUNK = 65_536;
const ACTIONS = { move_left: ['A', 'left'], move_right: ['D', 'right'], jump: [' '], pause: ['P'] };
const SCRIPT = { 'player.gd': 'extends Node' };
const FOUND = ['stick arrows', 'button Space', 'menu KeyP'];
const USUAL = ['stick arrows wasd', 'button Space', 'menu Enter', 'menu Escape'];

/** Reads a pack from a stand-in server, which counts the bytes that are taken from it. */
async function read(bytes: Buffer, { hasRanges = true, name = 'game.pck' } = {}) {
  let sent = 0;
  const downloads = new Downloads(async (_, { headers }) => {
    const range = hasRanges && /(\d+)-(\d+)/.exec(headers!['range'] ?? '');
    let rest = range ? bytes.subarray(+range[1], +range[2] + 1) : bytes;
    const pull = (stream: ReadableStreamDefaultController) => {
      if (!rest.length) return stream.close();
      stream.enqueue(new Uint8Array(rest.subarray(0, CHUNK)));
      sent += Math.min(rest.length, CHUNK);
      rest = rest.subarray(CHUNK);
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    return new Response(body, { status: range ? 206 : 200 });
  });
  const notes: any = { view: {}, addresses: new Map([[`http://localhost/${name}`, 0]]) };
  const evidence = (await readGodot(new GamePage(notes, downloads, null)))!;
  return { evidence, sent, controls: controlsFor(evidence) };
}

describe("Godot's reader", () => {
  for (const format of [1, 2, 3]) {
    it(`reads the input map in format ${format}, with or without ranges`, async () => {
      for (const hasRanges of [true, false]) {
        const { controls, evidence } = await read(pack(format, ACTIONS, SCRIPT), { hasRanges });
        assert.deepEqual(controls, FOUND);
        assert.equal(chooseControls(evidence).controls[1].label, 'Jump');
      }
    });
  }

  it('reads a pack that is zipped, and one with a long list of files', async () => {
    const zipped = gzipSync(pack(1, ACTIONS, SCRIPT));
    assert.deepEqual((await read(zipped, { name: 'game.pck.gz' })).controls, FOUND);
    const many = Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`art/${n}.png`, 'x']));
    assert.deepEqual((await read(pack(2, ACTIONS, { ...many, ...SCRIPT }))).controls, FOUND);
  });

  it('has the built-in actions that scripts mention, in compiled ones too', async () => {
    const names = Buffer.from('KEY_E').map((byte) => byte ^ 0xb6);
    const compiled = Buffer.concat([Buffer.from('GDSC\r\0 ui_left ui_right ui_accept '), names]);
    const { controls } = await read(pack(1, {}, { 'a.gdc': compiled }));
    assert.deepEqual(controls, ['stick arrows', 'button Space', 'button KeyE']);
  });

  it('tells a game that reads no key from one whose scripts are compressed', async () => {
    assert.deepEqual((await read(pack(2, {}, SCRIPT))).controls, []);
    assert.deepEqual((await read(pack(3, {}, { 'a.gdc': 'GDSCe\0\0\0' }))).controls, USUAL);
  });

  it('stands down for touch buttons, and aims for a game that reads the cursor', async () => {
    const scene = { ...SCRIPT, 'hud.tscn': '[node type="TouchScreenButton"]' };
    assert.deepEqual((await read(pack(2, ACTIONS, scene))).controls, []);
    const aiming = { 'a.gd': 'look_at(get_global_mouse_position())' };
    const { evidence } = await read(pack(2, { ...ACTIONS, fire: [1] }, aiming));
    assert.equal(evidence.mouse, 'aim');
  });

  it('takes little of a huge pack, and gives it up if the server has no ranges', async () => {
    const huge = pack(2, ACTIONS, { ...SCRIPT, 'music.ogg': Buffer.alloc(2 * BUDGET) });
    const [ranged, whole] = [await read(huge), await read(huge, { hasRanges: false })];
    assert.deepEqual([ranged.controls, whole.controls], [FOUND, USUAL]);
    assert.ok(Math.max(ranged.sent, whole.sent) < 4 * CHUNK);
  });

  it('gives real keys or none, within its budget, however a pack is damaged', async () => {
    const word = fc.oneof(fc.nat(0xffffffff), fc.constantFrom(0, 1, 0x7fffffff, 0xffffffff));
    const damage = fc.record({
      format: fc.constantFrom(1, 2, 3),
      writes: fc.array(fc.tuple(fc.nat(1000), word), { maxLength: 6 }),
      length: fc.option(fc.nat(1000)),
      hasRanges: fc.boolean(),
    });
    const property = fc.asyncProperty(damage, async ({ format, writes, length, hasRanges }) => {
      const bytes = pack(format, ACTIONS, SCRIPT);
      for (const [at, value] of writes) bytes.writeUInt32LE(value, at % (bytes.length - 4));
      const { evidence, sent } = await read(bytes.subarray(0, length ?? undefined), { hasRanges });
      assert.ok(sent <= BUDGET);
      for (const key of evidence.uses.flatMap(({ keys }) => keys)) {
        assert.ok(findKey(key) ?? /^mouse-(left|right)$/.test(key), key);
      }
    });
    await fc.assert(property, SEEDED);
  });
});
