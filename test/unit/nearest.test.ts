import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { nearest } from '../../src/navigation/nearest.js';

const SEEDED = { seed: 15, numRuns: 200 };
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const direction = fc.constantFrom('up', 'down', 'left', 'right');
const sizes = fc.array(fc.integer({ min: 10, max: 300 }), { minLength: 1, maxLength: 5 });

/** Where each of a row of sizes starts and ends. */
function spans(sizes: number[], gap: number) {
  let start = 0;
  return sizes.map((size) => [start, (start += size + gap) - gap]);
}

describe('the nearest box in a direction', () => {
  it('is the next cell of any grid, and nothing past its edge', () => {
    const property = fc.property(
      sizes,
      sizes,
      fc.nat(40),
      direction,
      (widths, heights, gap, way) => {
        const cells = spans(widths, gap).flatMap(([left, right], column) =>
          spans(heights, gap).map(([top, bottom], row) => ({
            box: { left, top, right, bottom },
            scroll: 0,
            column,
            row,
          })),
        );
        const [x, y] = STEPS[way];
        for (const from of cells) {
          const next = cells.find(
            ({ column, row }) => column === from.column + x && row === from.row + y,
          );
          assert.equal(nearest(from.box, way, cells), next);
        }
      },
    );
    fc.assert(property, SEEDED);
  });

  it('is the best centred of a row that is all equally near', () => {
    const row = [0, 100, 200].map((left) => ({
      box: { left, top: 50, right: left + 90, bottom: 90 },
      scroll: 0,
    }));
    assert.equal(nearest({ left: 0, top: 0, right: 290, bottom: 40 }, 'down', row), row[1]);
  });
});
