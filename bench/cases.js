// Each case measures one side and returns its cost. It throws if that side did not do the work.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const near = (actual, expected, tolerance, what) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} was ${actual}, not ${expected}`);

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
  // The browser merges two moves that arrive in one frame.
  const heard = await checkStick(bench, 160);
  await bench.touch('touchEnd', 250, 400);
  if (side === 'ours') assert.equal(layouts, 0, 'the drag caused layout');
  return (time / heard) * 200;
}

/** Fails unless both sides come to the same result. */
function agreeing(what, tolerance) {
  let first;
  return (value) => near(value, (first ??= value), tolerance(value), what);
}

function turningCamera(count, spread) {
  const agree = agreeing("the first panel's place", () => 1);
  const frames = count > 500 ? 15 : 60;
  return async (bench, side) => {
    await bench.open('panels');
    await bench.call('setUp', side, count, spread);
    await bench.call('turn', frames / 3);
    const { time } = await bench.measure(() => bench.call('turn', frames));
    agree(await bench.call('drawnAt'));
    return time / frames;
  };
}

function hovering(count) {
  // three.js's spheres are polygons, and so a little smaller.
  const agree = agreeing('the number of spheres entered', (entered) => entered * 0.1);
  return async (bench, side) => {
    await bench.open('colliders');
    await bench.call('setUp', side, count);
    await bench.call('hover', 1000);
    const { time, result } = await bench.measure(() => bench.call('hover', 1000));
    assert.ok(result > 50, `only ${result} spheres were entered`);
    agree(result);
    return time;
  };
}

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

const PANELS = { unit: 'ms', sides: ['ours', 'css3d'] };
const HOVER = { unit: 'µs', sides: ['ours', 'raycaster'] };

/** The first side is compared with each of the others. */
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
  {
    title: 'Down to rg-start on a deferred stick',
    unit: 'ms',
    sides: ['ours'],
    run: deferredDown,
  },
  { title: 'Frame with 200 panels, all in view', ...PANELS, run: turningCamera(200, 1) },
  { title: 'Frame with 200 panels, all around', ...PANELS, run: turningCamera(200, 2 * Math.PI) },
  { title: 'Frame with 2,000 panels, all in view', ...PANELS, run: turningCamera(2000, 1) },
  { title: 'Hover among 1,000 colliders', ...HOVER, run: hovering(1000) },
  { title: 'Hover among 10,000 colliders', ...HOVER, run: hovering(10_000) },
  {
    title: 'Connecting pressables, each',
    unit: 'µs',
    sides: ['10000 at once', '1000 at once'],
    run: connecting,
  },
];
