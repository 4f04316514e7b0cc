// Runs the test files at or under the given paths (by default, all), each in the runner for its kind.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, sep } from 'node:path';

/** How many files run at once. A test mostly waits for frames, so there are more than cores. */
const atOnce = process.env.JOBS?.trim() || String(Math.min(availableParallelism() + 1, 8));
if (!/^[1-9]\d*$/.test(atOnce)) {
  console.error(`JOBS must be a whole number from 1, not "${atOnce}".`);
  process.exit(1);
}

const nodeTest = `node --import tsx --test --test-reporter=spec --test-concurrency=${atOnce}`;
const KINDS = [
  { folders: ['unit'], command: nodeTest },
  { folders: ['browser'], command: `npx wtr --concurrency ${atOnce}`, browser: true },
  { folders: ['e2e', 'demos', 'docs'], command: nodeTest, browser: true, build: true },
];

const run = (command) => spawnSync(command, { stdio: 'inherit', shell: true }).status === 0;
const within = (path) => (file) => `${file}${sep}`.startsWith(`${relative('.', path)}${sep}`);

const paths = process.argv.length > 2 ? process.argv.slice(2) : ['test'];
const files = readdirSync('test', { recursive: true })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => join('test', file))
  .sort();
const jobs = KINDS.map((kind) => ({
  ...kind,
  files: files
    .filter((file) => kind.folders.some((folder) => within(join('test', folder))(file)))
    .filter((file) => paths.some((path) => within(path)(file))),
})).filter((job) => job.files.length);

const empty = paths.find((path) => !jobs.some((job) => job.files.some(within(path))));
if (empty) {
  console.error(`No tests in ${empty}. Name a *.test.ts file or a folder under test/.`);
  process.exit(1);
}
if (jobs.some((job) => job.build) && !run('npm run build')) process.exit(1);
if (jobs.some((job) => job.browser)) await import('../test/rig/ensure-browser.js');

// It stops at the first kind that fails, so that the failures are the last thing printed.
const passed = jobs.every((job) => run(`${job.command} "${job.files.join('" "')}"`));
process.exitCode = passed ? 0 : 1;
