import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { buttonOf, PAD_AT_REST, pushOf } from '../../src/controls/pad.js';
import { countNotches, dropWildJumps } from '../../src/devices/mouse-quirks.js';
import { padFilter } from '../../src/devices/pad-quirks.js';

const SEEDED = { seed: 7, numRuns: 200 };
const hundredths = (min: number, max: number) => fc.integer({ min, max }).map((n) => n / 100);
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** Reads a pad whose frames are 16 ms apart. */
function pad(first?: number[]) {
  const clean = padFilter(first ? { axes: first, buttons: [] } : PAD_AT_REST, !first);
  let time = 0;
  const read = (axes, buttons = []) => clean({ axes, buttons }, (time += 16));
  return {
    axes: (...axes: number[]) => read(axes),
    pull: (value: number) => buttonOf(read([], [{ pressed: value > 0.1, value }]), 'south'),
  };
}

describe('a trigger', () => {
  it('that trembles at its threshold stays as it was, though its value follows', () => {
    const tremble = fc.array(fc.tuple(hundredths(11, 12), hundredths(8, 10)));
    const property = fc.property(tremble, (pairs) => {
      const { pull } = pad();
      for (const value of pairs.flat()) assert.deepEqual(pull(value), { pressed: true, value });
    });
    fc.assert(property, SEEDED);
  });

  it('changes at once after a clear move, and otherwise after 250 ms', () => {
    const { pull } = pad();
    assert.deepEqual(
      [0.11, 1, 0.09].map((value) => pull(value).pressed),
      [true, true, false],
    );
    const later = Array.from({ length: 20 }, () => pull(0.11).pressed);
    assert.equal(later.indexOf(true), Math.ceil(250 / 16));
  });
});

describe('a stick', () => {
  it('that springs past its centre for a frame does not push the other way, unless it stays', () => {
    const angle = hundredths(0, 628);
    const property = fc.property(angle, hundredths(15, 85), fc.nat(2), (angle, back, gap) => {
      const { axes } = pad();
      const along = (length) => axes(length * Math.cos(angle), length * Math.sin(angle)).axes;
      for (const length of [1, ...Array(gap).fill(0.2)]) along(length);
      assert.equal(Math.hypot(...along(-back)), 0);
      assert.ok(Math.abs(Math.hypot(...along(-back)) - back) < 1e-9);
    });
    fc.assert(property, SEEDED);
  });

  it('that is rolled around is never held back', () => {
    const path = fc.array(fc.tuple(hundredths(0, 60), hundredths(20, 100)), { size: 'medium' });
    const property = fc.property(path, (moves) => {
      const { axes } = pad();
      let angle = 0;
      for (const [turn, length] of moves) {
        angle += turn;
        const push = [length * Math.cos(angle), length * Math.sin(angle)];
        assert.deepEqual(axes(...push).axes.slice(0, 2), push);
      }
    });
    fc.assert(property, SEEDED);
  });
});

describe('a pad with no mapping', () => {
  it('has its hat as the d-pad, wherever that is', () => {
    const property = fc.property(fc.nat(9), fc.nat(7), (at, position) => {
      const withHat = (value) => Object.assign(Array(10).fill(0), { [at]: value });
      const { axes } = pad(withHat(9 / 7));
      assert.deepEqual(pushOf(axes(...withHat(9 / 7)), 'dpad'), [0, 0]);
      const state = axes(...withHat((2 * position) / 7 - 1));
      const angle = (position * Math.PI) / 4;
      const expected = [Math.sin(angle), Math.cos(angle)].map((n) => Math.round(n) + 0);
      assert.deepEqual([pushOf(state, 'dpad'), state.axes], [expected, [0, 0, 0, 0]]);
    });
    fc.assert(property, SEEDED);
  });

  it('never has a trigger as a stick', () => {
    const { axes } = pad([0, 0, -1, 0]);
    for (const pull of [-1, 0, 1, -1]) assert.deepEqual(axes(0, 0, pull, 1).axes, [0, 0, 0, 1]);
  });
});

describe('a locked mouse', () => {
  const total = (moves: number[]) => {
    const clean = dropWildJumps();
    return sum(moves.map((x, i) => clean(x, 0, 8 * i)[0]));
  };

  it('loses one wild jump, and nothing else', () => {
    const calm = fc.array(fc.integer({ min: 1, max: 25 }), { minLength: 1 });
    const property = fc.property(calm, fc.integer({ min: 251, max: 2000 }), calm, (a, jump, b) =>
      assert.equal(total([...a, -jump, ...b]), sum([...a, ...b])),
    );
    fc.assert(property, SEEDED);
  });

  it('keeps a flick, however suddenly it starts or stops', () => {
    for (const flick of [
      [2, 400, 300, 2],
      [40, 400, 2],
      [2, 400, 40],
    ]) {
      assert.equal(total(flick), sum(flick));
    }
  });
});

describe('a wheel', () => {
  it('has a notch for each large event, and for each 100 px of small ones', () => {
    const property = fc.property(fc.array(fc.integer({ min: 1, max: 49 })), (small) => {
      const completes = countNotches();
      assert.equal(small.filter((delta) => completes(delta)).length, Math.floor(sum(small) / 100));
      assert.deepEqual(
        [-49, -49, 50, -500].map((delta) => completes(delta)),
        [false, false, true, true],
      );
    });
    fc.assert(property, SEEDED);
  });
});
