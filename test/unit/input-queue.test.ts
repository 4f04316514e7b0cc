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
  const wanted: { step: string; time: number }[] = [];
  const want = (step: string) => wanted.push({ step, time: clock.now });
  const hold = (holder: number, codes: string[], canceled: boolean) => {
    const before = new Set(held.flat());
    held[holder] = codes;
    const after = new Set(held.flat());
    for (const code of before) if (!after.has(code)) want(`-${code}`);
    for (const code of codes) if (!before.has(code)) want(`+${code}`);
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
  return { wanted, sent, frameTime };
}

const stepsOf = (edges: { step: string }[]) => edges.map(({ step }) => step);

function mockClock(t: any) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const clock = {
    now: 1,
    tick() {
      clock.now++;
      t.mock.timers.tick(1);
    },
  };
  performance.now = () => clock.now;
  t.after(() => delete (performance as any).now);
  return clock;
}

function check(
  t: any,
  move: fc.Arbitrary<Move>,
  verify: (result: ReturnType<typeof play>) => void,
) {
  const clock = mockClock(t);
  const property = fc.property(
    fc.array(move, { maxLength: 20 }),
    fc.constantFrom(8, 16, 33, 100),
    (moves, frameTime) => verify(play(moves, frameTime, clock)),
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
}

it('sends every down and up in order, if no key is pressed too fast to be seen', (t) => {
  const unhurried = withoutCancels.map((move) => ({ ...move, wait: move.wait + 150 }));
  check(t, unhurried, ({ wanted, sent }) => assert.deepEqual(stepsOf(sent), stepsOf(wanted)));
});

it('keeps each state of a key for 35 ms and a frame', (t) => {
  check(t, withoutCancels, ({ sent }) => {
    for (const code of CODES) {
      const steps = sent.filter(({ step }) => step.endsWith(code));
      for (const [index, { time, frame }] of steps.slice(1).entries()) {
        assert.ok(time - steps[index].time >= 35 && frame > steps[index].frame);
      }
    }
  });
});

it('sends nothing over 150 ms and two frames after its finger, and drops no key altogether', (t) => {
  check(t, withoutCancels, ({ wanted, sent, frameTime }) => {
    for (const { step, time } of sent) {
      const made = wanted.findLast((edge) => edge.step === step && edge.time <= time)!;
      assert.ok(time - made.time <= 150 + 2 * frameTime, `${step} is ${time - made.time} ms late`);
    }
    assert.deepEqual(new Set(stepsOf(sent)), new Set(stepsOf(wanted)));
  });
});

it('sends each of seven taps a second to a game of 30 frames a second', (t) => {
  const clock = mockClock(t);
  const taps = Array.from({ length: 30 }, (_, i) => [
    { holder: 0, codes: ['a'], wait: i * 4, cancel: 'none' },
    { holder: 0, codes: [], wait: 142 - i * 4, cancel: 'none' },
  ]);
  assert.equal(play(taps.flat(), 33, clock).sent.length, 60);
});

it('goes on after a delivery that throws', (t) => {
  const errors = t.mock.method(console, 'error', () => {});
  const view = { requestAnimationFrame() {} };
  const queue = new InputQueue({ router: new Router(), view } as never);
  const sent: string[] = [];
  const fail = () => assert.fail('no page');
  queue.hold({}, ['a'], fail);
  queue.hold(HOLDERS[0], ['b'], () => fail);
  queue.hold(HOLDERS[0], [], fail, true);
  queue.hold({}, ['c'], (code) => (sent.push(code), () => {}));
  assert.deepEqual([sent, errors.mock.callCount()], [['c'], 2]);
});

it('leaves nothing down after a cancel, and never sends more than was asked for', (t) => {
  check(t, withCancels, ({ wanted, sent }) => assert.ok(sent.length <= wanted.length));
});
