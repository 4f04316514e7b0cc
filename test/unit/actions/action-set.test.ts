import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { bindingsText } from '../../../src/actions/model/bindings.js';
import { readDeclaration } from '../../../src/actions/model/declaration.js';
import { HELD } from '../../../src/actions/model/merge.js';
import { editProfile } from '../../../src/actions/profile/profile.js';
import { keysPrompt, padFamilyOf, padPrompt } from '../../../src/actions/model/prompts.js';
import { rebindingEdits } from '../../../src/actions/model/rebinding.js';
import { pushReading } from '../../../src/actions/model/push-reading.js';
import { SEEDED, setOf } from './kit.js';

const AT_REST = {
  held: false,
  presses: 0,
  releases: 0,
  value: 0,
  clicks: 0,
  doublePresses: 0,
  heldFor: 0,
};
const edgesOf = ({ held, presses, releases, value }) => ({ held, presses, releases, value });

describe('an action', () => {
  it('counts each edge of all its sources once, through any cancel, however rarely it is polled', () => {
    const step = fc.oneof(fc.nat(3), fc.constantFrom('poll', 'cancel'));
    const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const { router, actions, poll } = setOf({ a: { action: 'fire' }, b: { action: 'fire' } });
      const sources = [{}, {}, {}, {}];
      const down = new Set<number>();
      let [presses, releases] = [0, 0];
      for (const step of [...steps, 'poll'] as const) {
        const wasHeld = down.size > 0;
        if (step === 'poll') {
          assert.deepEqual(edgesOf(poll().fire), {
            held: wasHeld,
            presses,
            releases,
            value: +wasHeld,
          });
          presses = releases = 0;
        } else if (step === 'cancel') {
          router.cancel('requested');
          down.clear();
        } else {
          if (!down.delete(step)) down.add(step);
          actions[step < 2 ? 'a' : 'b'].drive(
            sources[step],
            'keyboard',
            down.has(step) ? HELD : undefined,
          );
        }
        presses += +(!wasHeld && down.size > 0);
        releases += +(wasHeld && !down.size);
        assert.equal(router.contacts.length, down.size);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('follows the source that is pushed furthest', () => {
    const push = fc.tuple(fc.integer({ min: -7, max: 7 }), fc.integer({ min: -7, max: 7 }));
    const property = fc.property(fc.array(push, { minLength: 1 }), (pushes) => {
      const { actions, poll } = setOf({ move: { kind: 'stick' } });
      for (const [x, y] of pushes)
        actions.move.drive({}, 'gamepad', pushReading(actions.move, x / 10, y / 10));
      const { x, y } = poll().move;
      const furthest = Math.max(...pushes.map(([x, y]) => Math.hypot(x, y) / 10));
      assert.ok(Math.abs(Math.hypot(x, y) - furthest) < 1e-9);
    });
    fc.assert(property, SEEDED);
  });

  it('out of its context, drops a press that the game has not seen but ends one that it has', () => {
    const { set, actions, poll } = setOf({ seen: {}, unseen: {} });
    actions.seen.drive({}, 'keyboard', HELD);
    poll();
    actions.unseen.drive({}, 'keyboard', HELD);
    set.context = 'menu';
    actions.unseen.drive({}, 'keyboard', HELD);
    assert.deepEqual(poll(), { seen: { ...AT_REST, releases: 1 }, unseen: AT_REST });
  });

  it("takes the player's sensitivity and inversion", () => {
    const { set, actions, frame, poll } = setOf({
      look: { kind: 'drag', speed: 100 },
      fly: { kind: 'stick' },
    });
    set.useProfile({
      version: 1,
      actions: { look: { sensitivity: 2, invertY: true }, fly: { invertY: true } },
    });
    for (const action of Object.values(actions))
      action.drive({}, 'gamepad', pushReading(action, 0, 1));
    frame(100);
    assert.deepEqual(poll(), { look: { deltaX: 0, deltaY: 20 }, fly: { x: 0, y: -1 } });
  });

  it('keeps its declared binding where a stored one does not suit its kind', () => {
    const { set, actions } = setOf({ move: { kind: 'stick', keys: 'wasd' } });
    const profile = { version: 1, actions: { move: { keys: 'Space' } } } as const;
    set.useProfile(profile);
    assert.equal(actions.move.settings.keys, 'wasd');
    assert.throws(() => set.check(profile), /actions\.move: keys of a stick must be wasd/);
  });
});

describe('turbo', () => {
  it('presses at its rate, or once in two frames, and is seen down for half of the time', () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 30 }),
      fc.constantFrom(20, 30, 60, 144),
      (turbo, fps) => {
        const { actions, frame, poll, isIdle } = setOf({ fire: { turbo } });
        const key = {};
        let [presses, heldFrames] = [0, 0];
        actions.fire.drive(key, 'keyboard', HELD);
        for (let i = 0; i < 10 * fps; i++) {
          const { fire } = poll();
          assert.ok(fire.presses + fire.releases <= 1, 'a half lasted less than a frame');
          presses += fire.presses;
          heldFrames += +fire.held;
          frame(1000 / fps);
        }
        const expected = 10 * Math.min(turbo, fps / 2);
        assert.ok(Math.abs(presses - expected) <= 1, `${presses} presses, not ${expected}`);
        assert.ok(Math.abs(heldFrames / (10 * fps) - 0.5) < 0.2);
        actions.fire.drive(key, 'keyboard');
        assert.deepEqual([poll().fire.held, isIdle()], [false, true]);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  it('waits for a slow game, and does not catch up afterwards', () => {
    let isBehind = true;
    const { actions, frame, poll } = setOf(
      { fire: { turbo: 5 } },
      {
        changed() {},
        get isBehind() {
          return isBehind;
        },
      },
    );
    actions.fire.drive({}, 'keyboard', HELD);
    for (let i = 0; i < 100; i++) frame(10);
    assert.deepEqual(edgesOf(poll().fire), { held: true, presses: 1, releases: 0, value: 1 });
    isBehind = false;
    for (let i = 0; i < 20; i++) frame(10);
    assert.equal(poll().fire.presses, 1);
  });
});

describe('rebinding', () => {
  const KEYS = [...'WASDEFGH'].map((letter) => `Key${letter}`);
  const DECLARED = {
    move: { kind: 'stick', keys: 'wasd' },
    use: { keys: 'KeyE' },
    fire: { keys: 'KeyF KeyG' },
    horn: { keys: 'KeyE', context: 'car' },
  };

  function rebinder(declarations) {
    const { set, actions } = setOf(declarations);
    const state = {
      profile: { version: 1 } as any,
      keys: (name) => bindingsText(actions[name].bindings.keyboard).split(' '),
      rebind(name, keys) {
        state.profile = editProfile(
          state.profile,
          rebindingEdits(set, { target: actions[name], device: 'keyboard', index: 0, taken: keys }),
        );
        set.useProfile(state.profile);
      },
    };
    return state;
  }

  it('never leaves an action short of keys, nor one key on two actions of a context', () => {
    const step = fc.tuple(
      fc.constantFrom('move', 'use', 'fire'),
      fc.shuffledSubarray(KEYS, { minLength: 4 }),
    );
    const property = fc.property(fc.array(step), (steps) => {
      const { rebind, keys } = rebinder(DECLARED);
      for (const [name, chosen] of steps) {
        const taken = chosen.slice(0, name === 'move' ? 4 : 1);
        rebind(name, taken);
        assert.deepEqual(keys(name).slice(0, taken.length), taken);
        assert.equal(new Set(['move', 'use', 'fire'].flatMap(keys)).size, 7);
        assert.deepEqual(keys('horn'), ['KeyE']);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('leaves nothing in the profile once it is undone', () => {
    const state = rebinder(DECLARED);
    state.rebind('use', ['KeyW']);
    assert.deepEqual(state.profile.actions, {
      move: { keys: 'KeyE KeyA KeyS KeyD' },
      use: { keys: 'KeyW' },
    });
    state.rebind('use', ['KeyE']);
    assert.deepEqual(state.profile, { version: 1 });
  });

  it('with nothing to give in exchange, takes a key from a button and shares it with a stick', () => {
    const state = rebinder({ ...DECLARED, map: {}, chat: {} });
    state.rebind('map', ['KeyE']);
    state.rebind('chat', ['KeyW']);
    assert.deepEqual(state.profile.actions, {
      map: { keys: 'KeyE' },
      use: { keys: '' },
      chat: { keys: 'KeyW' },
    });
  });
});

describe('a declaration', () => {
  for (const [given, message] of [
    [{ kind: 'lever' }, /jump: kind must be one of button/],
    [{ key: 'Space' }, /jump: key is not one of kind, .*keys/],
    [{ keys: 'Spacebar' }, /jump: keys must be .* not "Spacebar"/],
    [{ gamepad: 'left-stick' }, /jump: gamepad of a button must be a list of south/],
    [{ kind: 'stick', keys: 'Space' }, /jump: keys of a stick must be wasd/],
    [{ kind: 'stick', turbo: 5 }, /jump: turbo is not a setting of a stick/],
    [{ kind: 'stick', deadZone: 15 }, /jump: deadZone .*must be a number from 0 to 1/],
    [{ keys: 'KeyA+' }, /jump: keys must be .* not "KeyA\+"/],
    [{ gamepad: 'l1+dpad' }, /jump: gamepad must be/],
    [{ kind: 'stick', gamepad: 'l1+r1' }, /jump: gamepad of a stick must be/],
    [{ kind: 'aim', axis: 'x' }, /jump: axis is not a setting of an aim/],
    [{ emit: 'KeyA+KeyB' }, /jump: emit must be/],
    [{ turbo: 31 }, /jump: turbo must be from 0 to 30 presses a second/],
    [{ emit: 'mouse-left' }, /jump: emit must be KeyboardEvent.codes/],
    ['Space', /jump: expected an object/],
  ] as const) {
    it(`of ${JSON.stringify(given)} is refused by name`, () =>
      assert.throws(() => readDeclaration('jump', given), { name: 'TypeError', message }));
  }

  it('is read as people type it', () => {
    const { keys, gamepad, kind } = readDeclaration('a', {
      kind: ' Button',
      keys: 'space, f, shiftleft + E',
      gamepad: ['South', 'L1 +R2'],
    });
    assert.deepEqual([kind, keys, gamepad], ['button', 'Space KeyF ShiftLeft+KeyE', 'south l1+r2']);
  });
});

describe('a prompt', () => {
  it("names keys as they are printed, on the player's own layout where that is known", () => {
    const codes = 'Space KeyW Digit1 Slash ArrowUp ShiftLeft Numpad5 PageDown F5 Escape'.split(' ');
    assert.equal(
      codes.map((code) => keysPrompt([code])).join(),
      'Space,W,1,/,↑,Left Shift,Numpad 5,Page Down,F5,Escape',
    );
    const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', Minus: 'ß' }));
    assert.equal(keysPrompt(['KeyW', 'KeyA', 'KeyS', 'Minus'], layout), 'Z Q S ß');
  });

  it("names a pad's buttons by its make", () => {
    const ids = [
      'Xbox Wireless Controller (Vendor: 045e)',
      'Wireless Controller (Vendor: 054c)',
      '057e-2009-Pro Controller',
      '',
    ];
    assert.deepEqual(
      ids.map((id) => padPrompt(['south'], padFamilyOf(id))),
      ['A', '✕', 'B', 'A'],
    );
    assert.deepEqual(
      ['r2', 'left-stick', 'dpad', 'dpad-up', 'l1+left-stick-up'].map((name) =>
        padPrompt([name], 'generic'),
      ),
      ['RT', 'Left stick', 'D-pad', 'D-pad up', 'LB + Left stick up'],
    );
  });
});
