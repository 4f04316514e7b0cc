import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { readProfile } from '../../../src/actions/profile/profile.js';
import { setOf } from '../actions/kit.js';
import { button, byId, named, on, stick } from './layout-kit.js';

/** The editor of version 0.2.0 wrote this, with every field that it had. Never change it. */
const STORED = readFileSync(new URL('profile-0.2.0.json', import.meta.url), 'utf8');
/** Where that version then drew each control. */
const PLACES = [
  [844, 390, { move: [690, 250], jump: [400, 310], east: [230, 170], west: [80, 110] }],
  [390, 844, { move: [280, 700], jump: [195, 480], east: [130, 600], west: [50, 670] }],
] as const;

describe('a profile from the editor of 0.2.0', () => {
  it('is read whole', () => assert.deepEqual(readProfile(STORED), JSON.parse(STORED)));

  it('puts each control where it was', () => {
    const controls = [
      stick('move', { size: '140px' }),
      button('jump', { size: '80px' }),
      ...named('east west'),
    ];
    for (const [width, height, places] of PLACES) {
      const drawn = Object.values<any>(byId(on(width, height, controls, readProfile(STORED))));
      const centres = drawn.map(({ id, cx, cy }) => [id, [Math.round(cx), Math.round(cy)]]);
      assert.deepEqual(Object.fromEntries(centres), places);
    }
  });

  it('has its bindings and settings, on every device', () => {
    const { set, actions } = setOf({ move: { kind: 'stick' }, look: { kind: 'drag' }, jump: {} });
    set.useProfile(readProfile(STORED));
    const { keys, gamepad, turbo } = actions.jump.settings;
    assert.deepEqual(
      [keys, gamepad, turbo, actions.move.settings.deadZone],
      ['KeyJ', 'north', 10, 0.2],
    );
    for (const device of ['touch', 'mouse', 'gamepad'] as const) {
      assert.deepEqual(actions.look.lookOn(device), {
        sensitivity: 1.5,
        invertX: false,
        invertY: true,
      });
      assert.equal(actions.move.lookOn(device).invertX, true);
    }
  });
});
