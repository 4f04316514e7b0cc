import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { HELD } from '../../../src/actions/model/merge.js';
import { pushReading } from '../../../src/actions/model/push-reading.js';
import { createActions } from '../../../src/entries/actions.js';
import { AimingFinger } from '../../../src/overlay/control/aim.js';
import { SEEDED, setOf } from './kit.js';

const KEY = {};

describe('a polled button', () => {
  it('tells its clicks, double presses and time held as a simple model does, in plain JSON', () => {
    const step = fc.oneof(fc.constantFrom('flip', 'flip', 'cancel', 'poll'), fc.nat(400));
    const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const { router, actions, frame, poll } = setOf({ fire: {} });
      let [now, since, first] = [0, undefined, -Infinity];
      let expected = { clicks: 0, doublePresses: 0, heldFor: undefined };
      for (const step of [...steps, 'poll']) {
        if (typeof step === 'number') (frame(step), (now += step));
        else if (step === 'poll') {
          const polled = poll();
          const { clicks, doublePresses, heldFor } = polled.fire;
          expected.heldFor ??= now - (since ?? now);
          assert.deepEqual({ clicks, doublePresses, heldFor }, expected);
          assert.deepEqual(JSON.parse(JSON.stringify(polled)), polled);
          expected = { clicks: 0, doublePresses: 0, heldFor: undefined };
        } else if (since !== undefined) {
          if (step === 'cancel') router.cancel('blur');
          else actions.fire.drive(KEY, 'keyboard');
          expected.clicks += +(step === 'flip');
          [expected.heldFor, since] = [now - since, undefined];
        } else if (step === 'flip') {
          actions.fire.drive(KEY, 'keyboard', HELD);
          const isDouble = now - first <= 300;
          expected.doublePresses += +isDouble;
          [first, since] = [isDouble ? -Infinity : now, now];
        }
      }
    });
    fc.assert(property, SEEDED);
  });

  it('with turbo clicks once, when the player lets go, and never doubles', () => {
    const property = fc.property(fc.nat(40), (frames) => {
      const { actions, frame, poll } = setOf({ fire: { turbo: 20 } });
      actions.fire.drive(KEY, 'keyboard', HELD);
      for (let i = 0; i < frames; i++) frame(16);
      const held = poll().fire;
      actions.fire.drive(KEY, 'keyboard');
      assert.deepEqual([held.clicks, held.doublePresses, poll().fire.clicks], [0, 0, 1]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('a polled stick', () => {
  it('reports an unseen push once, at its furthest, unless it was cancelled', () => {
    const path = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1 });
    const property = fc.property(path, fc.boolean(), fc.boolean(), (path, isSeen, isCancelled) => {
      const { router, actions, poll } = setOf({ move: { kind: 'stick' } });
      for (const [i, x] of path.entries()) {
        actions.move.drive(KEY, 'gamepad', pushReading(actions.move, x / 8, 0));
        if (isSeen && !i) poll();
      }
      if (isCancelled) router.cancel('blur');
      else actions.move.drive(KEY, 'gamepad');
      const expected = isSeen || isCancelled ? 0 : Math.max(...path) / 8;
      assert.deepEqual([poll().move.x, poll().move.x], [expected, 0]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('a fixed step', () => {
  it('moves a drag and a pinch the same whatever frames have passed, and keeps what a finger moved', () => {
    const property = fc.property(fc.array(fc.nat(300)), (frames) => {
      const { actions, frame, poll } = setOf({ look: { kind: 'drag' }, zoom: { kind: 'pinch' } });
      for (const it of Object.values(actions)) it.drive(KEY, 'keyboard', pushReading(it, 0, 1));
      frames.forEach(frame);
      actions.look.move(
        { deltaX: 3, deltaY: 0, scale: 1 },
        { source: {}, device: 'touch', cause: 'move' },
      );
      assert.deepEqual(poll(0.5), { look: { deltaX: 3, deltaY: -300 }, zoom: { scale: 2 ** 0.5 } });
    });
    fc.assert(property, SEEDED);
  });
});

describe('a finger on an aim control', () => {
  it('aims from where it landed, and calls the skill off only by leaving and coming back', () => {
    const offset = fc.tuple(fc.integer({ min: -150, max: 150 }), fc.integer({ min: -60, max: 60 }));
    const property = fc.property(fc.array(offset, { minLength: 1 }), (path) => {
      const finger = new AimingFinger({ localX: 40, localY: 40 }, 40);
      const aims = path.map(([x, y]) => finger.moveTo({ localX: 40 + x, localY: 40 - y }));
      const distances = path.map(([x, y]) => Math.hypot(x, y));
      const length = Math.max(distances.at(-1), 96);
      assert.ok(Math.abs(aims.at(-1).valueY - path.at(-1)[1] / length) < 1e-9);
      assert.equal(finger.isBack, Math.max(...distances) > 52 && distances.at(-1) <= 40);
    });
    fc.assert(property, SEEDED);
  });
});

describe('a script, with no DOM', () => {
  const game = (): any =>
    createActions({
      jump: {},
      move: { kind: 'stick' },
      look: { kind: 'drag' },
      zoom: { kind: 'pinch' },
      skill: { kind: 'aim' },
    });

  it('drives each kind', () => {
    const input = game();
    input.drive('jump', 0.25);
    input.drive('move', { x: 0, y: -3 });
    input.drive('look', { deltaX: 2, deltaY: 5 });
    input.drive('zoom', { scale: 2 });
    input.drive('skill', { x: 0.5, y: 0 });
    input.drive('skill', false);
    const { jump, skill, ...rest } = input.poll();
    assert.deepEqual([jump.held, jump.value, skill.clicks, skill.x], [true, 0.25, 1, 0.5]);
    assert.deepEqual(rest, {
      move: { x: 0, y: -1 },
      look: { deltaX: 2, deltaY: 5 },
      zoom: { scale: 2 },
    });
  });

  it('is cancelled by a change of context and by dispose, and then presses afresh', () => {
    const input = game();
    const edges = () => Object.values(input.poll().jump).slice(2, 5).join();
    input.drive('jump', true);
    assert.equal(edges(), '1,0,0');
    input.context = 'menu';
    input.drive('jump', true);
    assert.equal(edges(), '0,1,0');
    input.context = 'default';
    input.drive('jump', true);
    assert.equal(edges(), '1,0,0');
    input.dispose();
    input.drive('jump', true);
    assert.equal(edges(), '0,1,0');
  });

  it('is told of a bad argument by name, which changes nothing', async () => {
    const input = game();
    const before = input.poll();
    for (const [call, message] of [
      [() => input.drive('jmup', true), /"jmup" is not one of/],
      [() => input.drive('jump', 2), /drive: jump: value must be/],
      [() => input.drive('jump', NaN), /drive: jump: value must be/],
      [() => input.drive('move', true), /drive: move: expected an object/],
      [() => input.drive('move', { x: 1, y: Infinity }), /drive: move: y must be a finite/],
      [() => input.drive('look', { x: 1 }), /drive: look: x is not one of deltaX, deltaY/],
      [() => input.drive('zoom', { scale: 0 }), /drive: zoom: scale must be/],
      [() => input.poll(-1), /poll: seconds must be/],
      [() => input.rumble({ strong: 2 }), /rumble: strong must be/],
      [() => input.bindings('jump', 'mouse'), /bindings: device must be/],
      [() => input.resetBindings(), /resetBindings: "undefined" is not one of/],
      [() => input.rebind('jump', 'keyboard', { index: -1 }), /rebind: index must be/],
      [() => input.rebind('jump', 'keyboard', { onConflict: 'swap' }), /onConflict.* must be a fu/],
      [() => createActions({}, { mouseArea: 'canvas' as any }), /mouseArea.* must be an element/],
    ] as const) {
      await assert.rejects(async () => call(), message);
    }
    assert.deepEqual(input.poll(), before);
  });
});
