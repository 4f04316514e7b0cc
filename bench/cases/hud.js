import assert from 'node:assert/strict';

async function deferredDown(bench) {
  await bench.open('hud');
  await bench.call('setUp');
  const restyled = await bench.mostRestyled(() => bench.call('tap', 20));
  assert.ok(restyled > 0 && restyled < 200, `a Down restyled ${restyled} elements at once`);
  const time = await bench.call('tap', 60);
  assert.ok(time > 0, 'a Down did not start the stick');
  return time;
}

async function connecting(bench, side) {
  const count = parseInt(side);
  await bench.open('hud');
  await bench.call('connect', 1000);
  const { time, result } = await bench.measure(() => bench.call('connect', count));
  assert.equal(result, count);
  return (time / count) * 1000;
}

export const cases = [
  {
    title: 'Down to rg-start on a deferred stick',
    unit: 'ms',
    sides: ['ours'],
    run: deferredDown,
  },
  {
    title: 'Connecting pressables, each',
    unit: 'µs',
    sides: ['10000 at once', '1000 at once'],
    run: connecting,
  },
];
