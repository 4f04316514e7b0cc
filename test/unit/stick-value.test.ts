import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { offsetFor, stickValue } from '../../src/controls/stick-value.js';

fc.configureGlobal({ seed: 1, numRuns: 1000 });

const PLAIN = { axis: 'both', shape: 'circle', directions: 0 } as const;
const NAMES = [
  'right',
  'up-right',
  'up',
  'up-left',
  'left',
  'down-left',
  'down',
  'down-right',
] as const;
/** Evenly spread, where `fc.double` would crowd around zero. */
const between = (min: number, max: number) =>
  fc.integer({ min: min * 1e4, max: max * 1e4 }).map((n) => n / 1e4);
const offset = between(-3, 3);
const deadZone = between(0, 0.99);
const previous = fc.constantFrom('' as const, ...NAMES);
const response = fc.record({
  axis: fc.constantFrom('both', 'x', 'y'),
  shape: fc.constantFrom('circle', 'square'),
  directions: fc.constantFrom(0, 4, 8),
});
const near = (a: number, b: number) => assert.ok(Math.abs(a - b) < 1e-9, `${a} is not ${b}`);
const radians = (degrees: number) => (degrees * Math.PI) / 180;

describe('a stick’s value', () => {
  it('is given again by the offset that is worked out from it', () => {
    fc.assert(
      fc.property(offset, offset, response, deadZone, (x, y, options, zone) => {
        const value = stickValue(x, y, options, zone, '');
        const again = stickValue(...offsetFor(value, options.shape, zone), options, zone, '');
        near(again.valueX, value.valueX);
        near(again.valueY, value.valueY);
      }),
    );
  });

  it('is within -1…1 and never NaN or -0, whatever the offset', () => {
    const anything = fc.oneof(offset, fc.double());
    fc.assert(
      fc.property(anything, anything, response, deadZone, previous, (...args) => {
        const { valueX, valueY, magnitude, angle, direction } = stickValue(...args);
        for (const n of [valueX, valueY, magnitude])
          assert.ok(Math.abs(n) <= 1 && !Object.is(n, -0), `${n}`);
        assert.ok(angle >= 0 && angle < 2 * Math.PI);
        assert.equal(direction === '', !valueX && !valueY);
      }),
    );
  });

  it('points along the offset, and grows from the dead zone to the rim', () => {
    fc.assert(
      fc.property(between(0, 359), between(0, 3), deadZone, (degrees, d, dead) => {
        const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
        const value = stickValue(d * cos, d * sin, PLAIN, dead, '');
        const magnitude = d <= dead ? 0 : (Math.min(d, 1) - dead) / (1 - dead);
        near(value.valueX, magnitude * cos);
        near(value.valueY, magnitude * sin);
        near(value.magnitude, magnitude);
        near(value.travel, d);
        if (magnitude) near(value.angle, radians(degrees));
      }),
    );
  });

  it('on one axis, is what it would be with no offset on the other', () => {
    fc.assert(
      fc.property(offset, offset, response, deadZone, (x, y, options, dead) => {
        const along = (axis: 'both' | 'x' | 'y', x: number, y: number) =>
          stickValue(x, y, { ...options, axis }, dead, '');
        assert.deepEqual(along('x', x, y), along('both', x, 0));
        assert.deepEqual(along('y', x, y), along('both', 0, y));
      }),
    );
  });

  it('in a square, clamps each axis on its own', () => {
    fc.assert(
      fc.property(offset, offset, (x, y) => {
        const { valueX, valueY } = stickValue(x, y, { ...PLAIN, shape: 'square' }, 0, '');
        near(valueX, Math.max(-1, Math.min(1, x)));
        near(valueY, Math.max(-1, Math.min(1, y)));
      }),
    );
  });

  it('as a d-pad, is the unit vector of a direction near the offset’s', () => {
    fc.assert(
      fc.property(between(0, 360), fc.constantFrom(4, 8), previous, (degrees, directions, old) => {
        const [x, y] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
        const { valueX, valueY, direction } = stickValue(
          x / 2,
          y / 2,
          { ...PLAIN, directions },
          0.1,
          old,
        );
        const index = NAMES.indexOf(direction as never);
        near(valueX, Math.cos(radians(index * 45)));
        near(valueY, Math.sin(radians(index * 45)));
        assert.equal(index % (8 / directions), 0);
        assert.ok(valueX * x + valueY * y > Math.cos(radians(180 / directions + 5)));
      }),
    );
  });

  it('changes direction at most once while a thumb wobbles by 4° either way', () => {
    fc.assert(
      fc.property(
        between(0, 360),
        fc.array(between(-4, 4), { minLength: 10 }),
        fc.constantFrom(0, 4, 8),
        (degrees, wobbles, directions) => {
          const seen: string[] = [];
          for (const angle of wobbles.map((wobble) => radians(degrees + wobble))) {
            const old = (seen.at(-1) ?? '') as never;
            const { direction } = stickValue(
              Math.cos(angle),
              Math.sin(angle),
              { ...PLAIN, directions },
              0,
              old,
            );
            if (direction !== old) seen.push(direction);
          }
          assert.ok(seen.length <= 2, `${seen}`);
        },
      ),
    );
  });
});
