import assert from 'node:assert/strict';

/** Each side handles this many controls in all. */
const TOTAL = 900;

async function addingControls(bench, side) {
  const count = parseInt(side);
  await bench.open('overlay');
  await bench.call('addAndHide', 30, 10);
  const { time, result } = await bench.measure(() =>
    bench.call('addAndHide', count, TOTAL / count),
  );
  assert.equal(result, TOTAL);
  return (time / TOTAL) * 1000;
}

async function replacingSprites(bench, side) {
  const frames = 120;
  await bench.open('sprites');
  await bench.call('start', side !== 'no overlay');
  // This browser has a touch screen, so the overlay is shown until a real key is pressed.
  if (side !== 'a shown overlay') {
    await bench.browser.keyDown('w');
    await bench.browser.keyUp('w');
  }
  await bench.call('play', 30);
  assert.equal(await bench.call('isShown'), side === 'a shown overlay');
  const { time } = await bench.measure(() => bench.call('play', frames));
  return time / frames;
}

async function layingOut(bench, side) {
  const rounds = 600;
  const scale = side === 'as written' ? undefined : 2;
  await bench.open('layout');
  await bench.call('layOutOnPhones', scale, rounds);
  const { time, result } = await bench.measure(() => bench.call('layOutOnPhones', scale, rounds));
  assert.equal(result, 16 * rounds);
  return time / rounds;
}

export const cases = [
  {
    title: 'Laying out 16 buttons and two sticks on a phone',
    unit: 'ms',
    sides: ['six in a heap, at size 200%', 'as written'],
    run: layingOut,
  },
  {
    title: 'Adding and hiding overlay controls, each',
    unit: 'µs',
    sides: ['300 at once', '10 at once'],
    run: addingControls,
  },
  {
    title: 'A frame that replaces 50 of 500 small canvases',
    unit: 'ms',
    sides: ['a hidden overlay', 'no overlay'],
    run: replacingSprites,
  },
  {
    title: 'A frame that replaces those canvases in a fitted game',
    unit: 'ms',
    sides: ['a shown overlay', 'no overlay'],
    run: replacingSprites,
  },
];
