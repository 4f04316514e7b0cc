import assert from 'node:assert/strict';

const CLICKS = 60;

async function mouseDown(bench, side, mode) {
  await bench.open('large-page');
  await bench.call('setUp', parseInt(side), mode);
  await bench.call('clicks', 20);
  const { time, starts } = await bench.call('clicks', CLICKS);
  assert.equal(starts, CLICKS, 'a Down did not start the stick');
  return time * 1000;
}

export const cases = ['fixed', 'dynamic'].map((mode) => ({
  title: `A mouse Down on a ${mode} stick, in a large page`,
  unit: 'µs',
  sides: ['50000 elements', '500 elements'],
  run: (bench, side) => mouseDown(bench, side, mode),
}));
