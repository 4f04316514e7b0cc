import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { Router } from '../../src/core/router.js';
import { InputQueue } from '../../src/emit/input-queue.js';

const CODES = ['a', 'b', 'c'];
const HOLDERS = [{}, {}, {}];
const holding = { holder: fc.nat(2), codes: fc.subarray(CODES), wait: fc.nat(60) };
const withoutCancels = fc.record({ ...holding, cancel: fc.constant('none') });
const withCancels = fc.record({
  ...holding,
  cancel: fc.constantFrom('none', 'none', 'one', 'all'),
});
type Move = { holder: number; codes: string[]; wait: number; cancel: string };

/** Plays some moves on a made-up clock, and lets everything go. Returns what was wanted and sent. */
function play(moves: Move[], frameTime: number, clock: { now: number; tick(): void }) {
  const router = new Router();
  let callbacks: (() => void)[] = [];
  let frame = 0;
  const view = { requestAnimationFrame: (callback: () => void) => callbacks.push(callback) };
  const queue = new InputQueue({ router, view } as never);
  const sent: { step: string; time: number; frame: number }[] = [];
  const down = new Set<string>();
  const press = (code: string) => {
    assert.ok(!down.has(code), 'a second down');
    down.add(code);
    sent.push({ step: `+${code}`, time: clock.now, frame });
    return () => {
      assert.ok(down.delete(code), 'an up with no down');
      sent.push({ step: `-${code}`, time: clock.now, frame });
    };
  };
  const pass = (ms: number) => {
    while (ms-- > 0) {
      clock.tick();
      if (clock.now % frameTime) continue;
      const due = callbacks;
      callbacks = [];
      frame++;
      for (const callback of due) callback();
    }
  };

  const held: string[][] = [[], [], []];
  const wanted: string[] = [];
  const hold = (holder: number, codes: string[], canceled: boolean) => {
    const before = new Set(held.flat());
    held[holder] = codes;
    const after = new Set(held.flat());
    for (const code of before) if (!after.has(code)) wanted.push(`-${code}`);
    for (const code of codes) if (!before.has(code)) wanted.push(`+${code}`);
    queue.hold(HOLDERS[holder], codes, press, canceled);
  };
  for (const { holder, codes, wait, cancel } of moves) {
    if (cancel === 'all') {
      router.cancel('requested');
      for (const each of held.keys()) hold(each, [], true);
      assert.deepEqual([...down], [], 'down after a cancel');
    } else if (cancel === 'one') {
      const own = held[holder];
      hold(holder, [], true);
      assert.ok(own.every((code) => !down.has(code) || held.flat().includes(code)));
    } else hold(holder, codes, false);
    pass(wait);
  }
  for (const each of held.keys()) hold(each, [], false);
  for (let turns = 0; router.contacts.length && turns < 1000; turns++) pass(frameTime);
  assert.deepEqual([[...down], router.contacts], [[], []]);
  return { wanted, sent };
}

function check(
  t: any,
  move: fc.Arbitrary<Move>,
  verify: (result: ReturnType<typeof play>) => void,
) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const clock = {
    now: 0,
    tick() {
      clock.now++;
      t.mock.timers.tick(1);
    },
  };
  performance.now = () => clock.now;
  t.after(() => delete (performance as any).now);
  const property = fc.property(
    fc.array(move, { maxLength: 20 }),
    fc.constantFrom(8, 16, 33, 100),
    (moves, frameTime) => verify(play(moves, frameTime, clock)),
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
}

it('sends every down and up in order, each 35 ms and a frame after the last of its key', (t) => {
  check(t, withoutCancels, ({ wanted, sent }) => {
    assert.deepEqual(
      sent.map(({ step }) => step),
      wanted,
    );
    for (const code of CODES) {
      const steps = sent.filter(({ step }) => step.endsWith(code));
      for (const [index, { time, frame }] of steps.slice(1).entries()) {
        assert.ok(time - steps[index].time >= 35 && frame > steps[index].frame);
      }
    }
  });
});

it('leaves nothing down after a cancel, and never sends more than was asked for', (t) => {
  check(t, withCancels, ({ wanted, sent }) => assert.ok(sent.length <= wanted.length));
});
