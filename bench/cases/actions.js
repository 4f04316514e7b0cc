import assert from 'node:assert/strict';

const ACTIONS_POLLED = 200_000;

async function polling(bench, side) {
  const count = parseInt(side);
  await bench.open('actions');
  await bench.call('setUp', count);
  await bench.call('poll', ACTIONS_POLLED / count);
  const { time, result } = await bench.measure(() => bench.call('poll', ACTIONS_POLLED / count));
  assert.equal(result, count / 2);
  return (time / ACTIONS_POLLED) * 1000;
}

async function idling(bench) {
  await bench.open('actions');
  await bench.call('setUp', 20);
  return bench.call('idle', 300);
}

export const cases = [
  {
    title: 'poll(), for each action',
    unit: 'µs',
    sides: ['1000 actions', '100 actions', '20 actions'],
    run: polling,
  },
  { title: 'Actions at rest, with no pad', unit: 'frames or timers', sides: ['ours'], run: idling },
];
