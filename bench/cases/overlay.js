import assert from 'node:assert/strict';

/** Each side handles this many controls in all. */
const TOTAL = 900;

async function addingControls(bench, side) {
  const count = parseInt(side);
  await bench.open('overlay');
  await bench.call('addAndDisable', 30, 10);
  const { time, result } = await bench.measure(() =>
    bench.call('addAndDisable', count, TOTAL / count),
  );
  assert.equal(result, TOTAL);
  return (time / TOTAL) * 1000;
}

export const cases = [
  {
    title: 'Adding and disabling overlay controls, each',
    unit: 'µs',
    sides: ['300 at once', '10 at once'],
    run: addingControls,
  },
];
