import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { bindingsOn, pressedBy } from '../../../src/actions/model/bindings.js';
import { rebindingEdits, resetEdits } from '../../../src/actions/model/rebinding.js';
import { editProfile } from '../../../src/actions/profile/profile.js';
import { SEEDED, setOf } from './kit.js';

describe('a part that goes down', () => {
  it('presses the longest inputs that it completes, and no other', () => {
    const some = (minLength) => fc.shuffledSubarray([...'abcde'], { minLength });
    const property = fc.property(fc.array(some(1)), some(1), (chords, down) => {
      const complete = chords.filter(
        (parts) => parts.includes(down[0]) && parts.every((part) => down.includes(part)),
      );
      const longest = Math.max(...complete.map(({ length }) => length));
      const inputs = chords.map((parts) => parts.join('+'));
      assert.deepEqual(
        pressedBy([down[0]], inputs, (part) => down.includes(part)),
        complete.filter(({ length }) => length === longest).map((parts) => parts.join('+')),
      );
    });
    fc.assert(property, SEEDED);
  });
});

describe('any run of rebinds', () => {
  const DECLARED = {
    move: { kind: 'stick', keys: 'wasd' },
    look: { kind: 'drag', mouse: 'move' },
    pause: { keys: 'Escape' },
    fire: { keys: 'KeyF', mouse: 'left' },
    special: { keys: 'ShiftLeft+KeyE' },
    next: { mouse: 'wheel-up' },
  };
  const KEYS = [...'WASDEFG'].map((letter) => `Key${letter}`);
  const step = fc.record({
    name: fc.constantFrom(...Object.keys(DECLARED)),
    index: fc.nat(2),
    keys: fc.shuffledSubarray(KEYS, { minLength: 4, maxLength: 4 }),
    input: fc.constantFrom(...KEYS, 'mouse-left', 'mouse-back', 'wheel-up'),
    swaps: fc.boolean(),
  });

  it('gives the input, passes on nothing that must stay, and is undone by resets', () => {
    const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const { set, actions } = setOf(DECLARED);
      let profile: any = { version: 1 };
      const edit = (edits) => {
        profile = editProfile(profile, edits);
        // This throws if a stick has been given a chord or the mouse.
        set.check(profile);
        set.useProfile(profile);
      };
      const inputsOf = (name) => bindingsOn(actions[name].bindings, 'keyboard').map(String);
      for (const { name, index, keys, input, swaps } of steps) {
        const others = Object.keys(DECLARED).filter((other) => other !== name);
        const before = others.map(inputsOf);
        const taken = DECLARED[name].kind ? keys : [input];
        edit(
          rebindingEdits(set, { target: actions[name], device: 'keyboard', index, taken }, swaps),
        );
        assert.ok(inputsOf(name).includes(String(taken)));
        if (!swaps) assert.deepEqual(others.map(inputsOf), before);
        assert.ok(inputsOf('look').includes('mouse-move'));
        for (const other of Object.keys(DECLARED)) {
          assert.ok(other === 'pause' || !inputsOf(other).join().includes('Escape'));
        }
      }
      for (const name of Object.keys(DECLARED)) edit(resetEdits(set, name));
      assert.deepEqual(profile, { version: 1 });
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });
});
