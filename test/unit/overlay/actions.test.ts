import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { ActionState } from '../../../src/actions/action-state.js';
import { LookZone } from '../../../src/controls/look-zone.js';
import { readPads } from '../../../src/actions/pad.js';
import { sampleOf } from '../../../src/core/contact.js';
import { Router } from '../../../src/core/router.js';
import { identity } from '../../../src/core/space.js';

const SEEDED = { seed: 5, numRuns: 300 };
const REST = { x: 0, y: 0 };

describe('an action', () => {
  it('reports each edge of any number of buttons once, however rarely it is polled', () =>
    fc.assert(
      fc.property(fc.array(fc.constantFrom('a', 'b', 'c', 'poll'), { size: 'medium' }), (steps) => {
        const state = new ActionState();
        const down = new Set();
        let [presses, releases] = [0, 0];
        for (const step of [...steps, 'poll']) {
          if (step === 'poll') {
            const expected = { held: down.size > 0, presses, releases };
            assert.deepEqual(state.take('button', REST, false), expected);
            presses = releases = 0;
          } else if (down.delete(step)) {
            state.release();
            releases += +!down.size;
          } else {
            presses += +!down.size;
            down.add(step);
            state.press();
          }
        }
      }),
      SEEDED,
    ));

  it('at rest, drops a press that the game has not seen but ends one that it has', () => {
    const state = new ActionState();
    state.press();
    state.release();
    assert.deepEqual(state.take('button', REST, true), { held: false, presses: 0, releases: 0 });
    state.press();
    state.take('button', REST, false);
    state.release();
    assert.deepEqual(state.take('button', REST, true), { held: false, presses: 0, releases: 1 });
  });
});

describe('the drag zone', () => {
  function setUp() {
    const router = new Router();
    const zone = new LookZone();
    const gesture = () => {
      const total = { deltaX: 0, deltaY: 0, scale: 1 };
      const frame = () => ({ width: 0, height: 0, toSurface: identity, toLocal: identity });
      const port: any = { owner: {}, anchor: {}, frame, labels: () => ({}), dispatch: () => true };
      const report = (_type, _fields, deltaX, deltaY, scale) => {
        total.deltaX += deltaX;
        total.deltaY += deltaY;
        total.scale *= scale;
      };
      return { port, report, total };
    };
    const [drag, pinch] = [gesture(), gesture()];
    zone.use(drag, pinch);
    router.addLane({ name: 'deferred', hits: () => [{ owner: {}, target: zone }] });
    return { router, drag, pinch };
  }

  it('drags with one finger and pinches with the first two of several, without a jump', () => {
    const step = fc.tuple(fc.nat(2), fc.boolean(), fc.nat(20), fc.nat(20));
    const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const { router, drag, pinch } = setUp();
      const fingers = new Map<number, [number, number]>();
      const expected = { deltaX: 0, deltaY: 0, scale: 1 };
      const spread = () => {
        const [[x1, y1], [x2, y2]] = fingers.values();
        return Math.max(Math.hypot(x1 - x2, y1 - y2), 1);
      };
      for (const [pointerId, lifts, x, y] of steps) {
        const from = fingers.get(pointerId);
        const at = (x, y) => ({ ...sampleOf('touch', x, y), pointerId });
        if (from && lifts) {
          fingers.delete(pointerId);
          router.up(at(...from));
          continue;
        }
        const before = from && fingers.size > 1 && spread();
        fingers.set(pointerId, [x, y]);
        if (from) router.move(at(x, y));
        else router.down(at(x, y), undefined);
        if (before) expected.scale *= spread() / before;
        else if (from) {
          expected.deltaX += x - from[0];
          expected.deltaY += y - from[1];
        }
        const { owner } = (fingers.size > 1 ? pinch : drag).port;
        assert.ok(router.contacts.every((contact) => contact.owner === owner));
      }
      assert.deepEqual(drag.total, { ...expected, scale: 1 });
      assert.ok(Math.abs(pinch.total.scale / expected.scale - 1) < 1e-9);
    });
    fc.assert(property, SEEDED);
  });
});

describe('gamepads', () => {
  const pad = (axes, ...pressed) => ({
    axes,
    buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: pressed.includes(i) })),
  });

  it('are read by the standard mapping', () => {
    const names = { south: 0, east: 1, west: 2, north: 3, l1: 4, r1: 5, l2: 6, r2: 7 };
    const more = { select: 8, start: 9, l3: 10, r3: 11, 'dpad-up': 12, 'dpad-right': 15 };
    for (const [name, index] of Object.entries({ ...names, ...more })) {
      assert.deepEqual([...readPads([pad([], index)]).keys()], [name]);
    }
  });

  it('ignore drift, turn y up, and follow the pad that is pushed furthest', () => {
    const pads = [pad([0.1, -0.1, 0.3, 0.1]), pad([NaN, 0, 0.5, -0.5])];
    assert.deepEqual([...readPads(pads)], [['right-stick', [0.5, 0.5]]]);
  });
});
