import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { OcclusionQueue } from '../../../src/world/picking/occlusion.js';
import { check } from './arbitraries.js';

/** A queue on a pretend clock. Odd items are hidden, and each ray takes `rayTime` ms. */
function make(rayTime: number, firstRayTime = rayTime) {
  const state = { clock: 0, spent: 0, reports: [] as [number, boolean][] };
  const queue = new OcclusionQueue<number>({
    now: () => state.clock,
    isHiddenAt(item) {
      const time = state.spent ? rayTime : firstRayTime;
      state.clock += time;
      state.spent += time;
      return item % 2 === 1;
    },
    report: (item, occluded) => state.reports.push([item, occluded]),
  });
  return { state, queue };
}

describe('the queue of occlusion tests', () => {
  it('tests a light scene at once, though its first ray stalls', () => {
    const { state, queue } = make(0.05, 200);
    for (const item of [0, 1, 2]) queue.add(item);
    queue.run();
    assert.deepEqual(state.reports.flat(), [0, false, 1, true, 2, false]);
    assert.equal(queue.busy, false);
  });

  it('averages under 1 ms a frame while everything moves, and starves no item', () => {
    const [rayTimes, frameTimes] = [
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 8, max: 100 }),
    ];
    const FRAMES = 6000;
    check(
      fc.property(rayTimes, frameTimes, fc.integer({ min: 1, max: 8 }), (ray, frame, count) => {
        const { state, queue } = make(ray);
        for (let n = 0; n < FRAMES; n++) {
          state.clock += frame;
          for (let item = 0; item < count; item++) queue.add(item);
          queue.run();
        }
        assert.ok(state.spent / FRAMES < 1, `${state.spent / FRAMES} ms a frame`);
        assert.equal(new Set(state.reports.map(([item]) => item)).size, count);
      }),
      30,
    );
  });

  it('finishes one item on demand, and never reports one that was deleted', () => {
    const { state, queue } = make(50);
    for (const item of [1, 3]) queue.add(item);
    queue.run();
    queue.delete(1);
    queue.finish(3);
    assert.deepEqual([state.reports, queue.busy], [[[3, true]], false]);
  });
});
