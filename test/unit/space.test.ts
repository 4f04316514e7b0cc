import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { boundsIn, spaceOfQuad } from '../../src/core/space.js';

fc.configureGlobal({ seed: 1, numRuns: 1000 });

const between = (min: number, max: number) =>
  fc.integer({ min: min * 1e3, max: max * 1e3 }).map((n) => n / 1e3);

/** A rectangle that is scaled, mirrored, turned, moved and put in perspective. */
const pose = fc
  .record({
    width: between(10, 600),
    height: between(10, 600),
    scaleX: fc.oneof(between(0.2, 3), between(-3, -0.2)),
    scaleY: between(0.2, 3),
    turn: between(0, 6.28),
    left: between(-500, 500),
    top: between(-500, 500),
    tiltX: between(-0.4, 0.4),
    tiltY: between(-0.4, 0.4),
  })
  .map(({ width, height, scaleX, scaleY, turn, left, top, tiltX, tiltY }) => {
    const depth = (u: number, v: number) => 1 + tiltX * u + tiltY * v;
    /** Where the point at these fractions of the rectangle is seen. */
    const seen = (u: number, v: number): [number, number] => {
      const [x, y] = [(u * width * scaleX) / depth(u, v), (v * height * scaleY) / depth(u, v)];
      return [
        left + x * Math.cos(turn) - y * Math.sin(turn),
        top + x * Math.sin(turn) + y * Math.cos(turn),
      ];
    };
    const space = spaceOfQuad([seen(0, 0), seen(1, 0), seen(1, 1), seen(0, 1)], width, height);
    return { width, height, depth, seen, space };
  });

describe('the space of a quad', () => {
  it('undoes any projection, outside the rectangle too, and fails behind the eye', () => {
    fc.assert(
      fc.property(
        pose,
        between(-8, 8),
        between(-8, 8),
        ({ width, height, depth, seen, space }, u, v) => {
          fc.pre(Math.abs(depth(u, v)) > 0.01);
          const point = space(...seen(u, v));
          if (depth(u, v) < 0) assert.equal(point, undefined);
          else
            assert.ok(Math.hypot(point![0] - u * width, point![1] - v * height) < 1e-3, `${point}`);
        },
      ),
    );
  });

  it('fails for a rectangle that is seen edge-on or has no size', () => {
    const whole = fc.integer({ min: -100, max: 100 });
    fc.assert(
      fc.property(whole, whole, whole, whole, (dx, dy, x, y) => {
        assert.equal(
          spaceOfQuad(
            [
              [0, 0],
              [dx, dy],
              [3 * dx, 3 * dy],
              [2 * dx, 2 * dy],
            ],
            100,
            100,
          )(x, y),
          undefined,
        );
      }),
    );
  });

  it('gives bounds that hold every point of a box that has an image', () => {
    fc.assert(
      fc.property(pose, between(0, 800), between(0, 600), ({ space }, x, y) => {
        const { left, top, right, bottom } = boundsIn(
          { left: 0, top: 0, right: 800, bottom: 600 },
          space,
        );
        const [u, v] = space(x, y) ?? [left, top];
        assert.ok(u >= left - 1e-3 && u <= right + 1e-3 && v >= top - 1e-3 && v <= bottom + 1e-3);
      }),
    );
  });
});
