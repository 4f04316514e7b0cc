// npm run bench [-- --rounds N] [WORD…]: runs the cases whose titles have one of the words.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { openBench } from './harness.js';

// Each file of cases/ exports `cases`. A case's `run` measures one of its `sides` and returns the
// cost, or throws if that side did not do the work. The first side is compared with each other.
const folder = new URL('cases/', import.meta.url);
const files = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
const cases = files.flatMap((file) => file.cases);

const { values, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '9' } },
});
const rounds = Number(values.rounds);
const chosen = cases.filter(
  ({ title }) =>
    !words.length || words.some((word) => title.toLowerCase().includes(word.toLowerCase())),
);
if (!Number.isInteger(rounds) || rounds < 1 || !chosen.length) {
  console.error('Usage: npm run bench -- [--rounds N] [WORD…], with words from these titles:');
  for (const { title } of cases) console.error(`  ${title}`);
  process.exit(1);
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const figure = (number) => String(Number(number.toPrecision(3)));

const bench = await openBench();
try {
  console.log(`${bench.version}, ${cpus().length} × ${cpus()[0].model}, ${rounds} rounds\n`);
  console.log('| Work | Cost | Against | Ratio: median (least to most) |\n|---|---|---|---|');
  for (const { title, unit, sides, run } of chosen) {
    const costs = Object.fromEntries(sides.map((side) => [side, []]));
    for (let round = 0; round < rounds; round++) {
      // Taking turns to go first spreads any drift of the machine over all sides.
      for (const side of round % 2 ? sides.toReversed() : sides)
        costs[side].push(await run(bench, side));
    }
    const [first, ...others] = sides;
    const cost = (side) => `${figure(median(costs[side]))} ${unit}`;
    if (!others.length) console.log(`| ${title} | ${cost(first)} | | |`);
    for (const side of others) {
      const ratios = costs[first].map((value, round) => value / costs[side][round]);
      const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map(
        (r) => r.toFixed(r < 0.1 ? 3 : 2),
      );
      console.log(
        `| ${title} | ${cost(first)} | ${side}, ${cost(side)} | ${middle}× (${least} to ${most}) |`,
      );
    }
  }
} finally {
  await bench.close();
}
