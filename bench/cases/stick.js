import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { near } from '../checks.js';

/** Returns how many moves were heard, which must be at least `least`. */
async function checkStick({ call }, least) {
  const { heard, valueX } = await call('result');
  assert.ok(heard >= least, `the listener heard ${heard} moves, not ${least} or more`);
  near(valueX, 0.5, 0.02, 'the last value');
  return heard;
}

async function dispatchedMoves(bench, side) {
  const moves = 20_000;
  await bench.open('stick');
  await bench.call('setUp', side);
  await bench.call('press');
  await bench.call('move', moves);
  await bench.call('result');
  const { time } = await bench.measure(() => bench.call('move', moves));
  await checkStick(bench, moves * 0.98);
  return (time / moves) * 1000;
}

async function realMoves(bench, side) {
  await bench.open('stick');
  await bench.call('setUp', side);
  // At a screen's own pace. Waiting for each move would give the sides different paces, since the
  // browser answers a frame later for a page that may prevent `touchmove`.
  const drag = async (count) => {
    const start = performance.now();
    const sent = [];
    for (let i = count - 1; i >= 0; i--) {
      sent.push(bench.touch('touchMove', 250 - (i % 97), 400 + (i % 31)));
      await sleep(start + (sent.length * 1000) / 60 - performance.now());
    }
    await Promise.all(sent);
    await bench.call('frames', 1);
  };
  await bench.touch('touchStart', 200, 400);
  await drag(20);
  await bench.call('result');
  const { time, layouts } = await bench.measure(() => drag(200));
  // The browser merges two moves that arrive in one frame, at times over a fifth of them.
  const heard = await checkStick(bench, 140);
  await bench.touch('touchEnd', 250, 400);
  if (side === 'ours') assert.equal(layouts, 0, 'the drag caused layout');
  return (time / heard) * 200;
}

export const cases = [
  {
    title: 'Script per move of a held stick',
    unit: 'µs',
    sides: ['ours', 'nipplejs', 'least', 'bare'],
    run: dispatchedMoves,
  },
  {
    title: 'The same, with 1,000 other controls',
    unit: 'µs',
    sides: ['crowded', 'ours'],
    run: dispatchedMoves,
  },
  {
    title: 'Main thread over 200 real touch moves',
    unit: 'ms',
    sides: ['ours', 'nipplejs', 'least', 'bare'],
    run: realMoves,
  },
  {
    title: 'The same, with 1,000 other controls',
    unit: 'ms',
    sides: ['crowded', 'ours'],
    run: realMoves,
  },
];
