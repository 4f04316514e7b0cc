// Runs the never-stuck suites again and again, to show up any that pass by luck.
import { spawnSync } from 'node:child_process';

const [count = '10', ...paths] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(count)) {
  console.error('Usage: npm run test:repeat -- [TIMES] [PATH…]');
  process.exit(1);
}
if (!paths.length) paths.push('test/unit/never-stuck', 'test/browser/never-stuck');
for (let run = 1; run <= Number(count); run++) {
  const { status } = spawnSync(process.execPath, ['scripts/test.js', ...paths], {
    stdio: 'inherit',
  });
  console.log(`Run ${run} of ${count} ${status === 0 ? 'passed' : 'failed'}.`);
  if (status !== 0) process.exit(1);
}
