import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { LookZone } from '../../../src/controls/look-zone.js';
import { sampleOf } from '../../../src/core/contact.js';
import { Router } from '../../../src/core/router.js';
import { identity } from '../../../src/core/space.js';

const SEEDED = { seed: 5, numRuns: 300 };

describe('the drag zone', () => {
  function setUp() {
    const router = new Router();
    const zone = new LookZone();
    const gesture = () => {
      const total = { deltaX: 0, deltaY: 0, scale: 1 };
      const frame = () => ({ width: 0, height: 0, toSurface: identity, toLocal: identity });
      const port: any = {
        router,
        owner: {},
        anchor: {},
        frame,
        labels: () => ({}),
        dispatch: () => true,
      };
      const move = ({ deltaX, deltaY, scale }) => {
        total.deltaX += deltaX;
        total.deltaY += deltaY;
        total.scale *= scale;
      };
      return { port, move, touched() {}, tap() {}, total };
    };
    const [drag, pinch] = [gesture(), gesture()];
    zone.use(drag, pinch);
    router.addLane({
      name: 'deferred',
      hits: () => [{ owner: {}, target: { offer: (contact) => zone.offer(contact) } }],
    });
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
