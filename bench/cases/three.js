import assert from 'node:assert/strict';

/** Frames to warm up with, and to measure. Ours are cheap, and its trees are built meanwhile. */
const FRAMES = { ours: [100, 60], raycaster: [3, 8] };

async function play(bench, side, scene) {
  const [warmUp, frames] = FRAMES[side];
  await bench.open('meshes');
  await bench.call('setUp', side, scene);
  await bench.call('play', warmUp);
  const { time, result: rays } = await bench.measure(() => bench.call('play', frames));
  assert.deepEqual(await bench.call('shown'), [true, false], 'only the wall must hide its label');
  return { time: time / frames, rays: rays / frames };
}

const frameIn = (scene) => ({
  unit: 'ms',
  sides: ['ours', 'raycaster'],
  run: async (bench, side) => (await play(bench, side, scene)).time,
});

export const cases = [
  {
    title: 'Frame with 5 panels in 500,000 triangles: ground and 100 meshes',
    ...frameIn('landscape'),
  },
  { title: 'Frame with 5 panels in 500,000 triangles: 250 meshes', ...frameIn('boulders') },
  {
    title: 'Frame with 20 name tags over skinned figures of 20,000 triangles',
    ...frameIn('crowd'),
  },
  {
    title: 'Still scene of 500,000 triangles, with 5 panels',
    unit: 'rays a frame',
    sides: ['ours'],
    run: async (bench, side) => (await play(bench, side, 'still')).rays,
  },
];
