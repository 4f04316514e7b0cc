// Seeded random play over an overlay that emits keys, a mouse and a pad, judged as a game would.
import { executeServerCommand } from '@web/test-runner-commands';
import { planOf, type Plan } from './plan.js';
import { run } from './run.js';

/** Each of the first four finds a different input that release 0.2.0 left held or patched. */
const USUAL_SEEDS = '3 4 13 18 7 9';

/** Reads a list such as "7", "1-200" or "3, 20-30". */
function seedsIn(list: string) {
  return list.split(/[\s,]+/).flatMap((part) => {
    const [, first, last = first] = /^([1-9]\d*)(?:-(\d+))?$/.exec(part)?.map((n) => n && +n) ?? [];
    if (!(last >= first)) throw new Error(`SEEDS must be like 7, 1-200 or 3,9, not "${list}".`);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}

const report = (seed: number, { steps, ...setting }: Plan, faults: string[]) =>
  [
    ...faults,
    `SEEDS=${seed} plays it again. With ${JSON.stringify(setting)}, its steps are:`,
    ...steps.map((step) => `  ${JSON.stringify(step)}`),
  ].join('\n');

const chosen = await executeServerCommand<string, never>('seeds');

describe('random play leaves the game at rest, input alive and nothing patched', function () {
  // What one failure leaves held or patched would fail the seeds after it.
  this.bail(true);
  this.timeout(120_000);
  for (const seed of seedsIn(chosen.trim() || USUAL_SEEDS)) {
    it(`with seed ${seed}`, async () => {
      const plan = planOf(seed);
      const faults = await run(plan);
      if (faults.length) throw new Error(report(seed, plan, faults));
    });
  }
});
