import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { HELD } from '../../../src/actions/model/merge.js';
import { pushReading } from '../../../src/actions/model/push-reading.js';
import { readProfile } from '../../../src/actions/profile/profile.js';
import { setOf } from './kit.js';

function latched() {
  const kit = setOf({ run: {} });
  kit.set.useProfile({ version: 1, actions: { run: { latch: true } } });
  const tap = (source: object, device) => {
    kit.actions.run.drive(source, device, HELD);
    kit.actions.run.drive(source, device);
  };
  return { ...kit, tap };
}

describe('a latched button', () => {
  it('is held from a press on one device until a press on any', () => {
    const { tap, poll } = latched();
    tap({}, 'keyboard');
    assert.equal(poll().run.held, true);
    tap({}, 'gamepad');
    const { held, presses, releases } = poll().run;
    assert.deepEqual([held, presses, releases], [false, 0, 1]);
  });

  const pad = {};
  const LOSSES = {
    'a cancel': ({ router }) => router.cancel('blur'),
    'the loss of its gamepad': ({ actions }) => actions.run.cancel('pointer', pad),
    'another context': ({ set }) => (set.context = 'map'),
    'the end of the setting': ({ set }) => set.useProfile({ version: 1 }),
  };
  for (const [loss, cause] of Object.entries(LOSSES)) {
    it(`is let go at ${loss}`, () => {
      const kit = latched();
      kit.tap(pad, 'gamepad');
      assert.equal(kit.poll().run.held, true);
      cause(kit);
      assert.deepEqual([kit.poll().run.held, kit.router.contacts], [false, []]);
    });
  }
});

describe('look settings for one device', () => {
  it("replace the action's own there, and nowhere else", () => {
    const { set, actions, poll } = setOf({ look: { kind: 'drag' }, move: { kind: 'stick' } });
    const on = { keyboard: { sensitivity: 3 }, gamepad: { invertY: true } };
    set.useProfile({ version: 1, actions: { look: { sensitivity: 2, on }, move: { on } } });
    const moved = (device) => {
      actions.look.move({ deltaX: 0, deltaY: 1, scale: 1 }, { source: {}, device, cause: 'move' });
      return poll().look.deltaY;
    };
    assert.deepEqual(['touch', 'mouse', 'gamepad'].map(moved), [2, 3, -2]);
    actions.move.drive({}, 'gamepad', pushReading(actions.move, 0, 1));
    actions.move.drive({}, 'keyboard', pushReading(actions.move, 0, 0.5));
    assert.equal(poll().move.y, -1);
  });
});

describe("a profile's added keys", () => {
  it('are up to 12 key codes', () => {
    assert.deepEqual(readProfile({ version: 1, addedKeys: ['r'] }).addedKeys, ['KeyR']);
    for (const addedKeys of [['mouse-left'], ['<b>'], { KeyA: 1 }, [...'abcdefghijklm']]) {
      assert.throws(() => readProfile({ version: 1, addedKeys }), /addedKeys.* up to 12 key codes/);
    }
  });
});
