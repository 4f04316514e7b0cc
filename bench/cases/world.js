import assert from 'node:assert/strict';
import { agreeing } from '../checks.js';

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

const MOVES = 2000;

/** Each side is a number of colliders. */
async function movingOne(bench, side) {
  await bench.open('moving-collider');
  await bench.call('setUp', Number(side.replaceAll(',', '')));
  await bench.call('move', MOVES);
  const { time, result } = await bench.measure(() => bench.call('move', MOVES));
  assert.equal(result, MOVES, 'the moved sphere was not always found');
  return (time * 1000) / MOVES;
}

const PANELS = { unit: 'ms', sides: ['ours', 'css3d'] };
const HOVER = { unit: 'µs', sides: ['ours', 'raycaster'] };

export const cases = [
  { title: 'Frame with 200 panels, all in view', ...PANELS, run: turningCamera(200, 1) },
  { title: 'Frame with 200 panels, all around', ...PANELS, run: turningCamera(200, 2 * Math.PI) },
  { title: 'Frame with 2,000 panels, all in view', ...PANELS, run: turningCamera(2000, 1) },
  { title: 'Hover among 1,000 colliders', ...HOVER, run: hovering(1000) },
  { title: 'Hover among 10,000 colliders', ...HOVER, run: hovering(10_000) },
  {
    title: '`invalidate(key)` among 100,000 colliders',
    unit: 'µs',
    sides: ['100,000', '1,000'],
    run: movingOne,
  },
];
