// Checks the package as users get it. It needs the registry, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';

const { name, version, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = readdirSync('src/entries').map((file) => basename(file, '.ts'));
const specifier = (entry: string) => (entry === 'index' ? name : `${name}/${entry}`);

const temp = mkdtempSync(join(tmpdir(), 'rg-package-'));
const tarball = join(temp, `${name}-${version}.tgz`);

function run(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

describe('the package', () => {
  before(() => void run('.', 'npm', 'pack', '--pack-destination', temp));
  after(() => rmSync(temp, { recursive: true, force: true }));

  it('passes publint', () => void run('.', 'npx', 'publint', 'run', '--strict', tarball));

  it('has types that resolve, for every entry', () => {
    const paths = entries.map((entry) => (entry === 'index' ? '.' : `./${entry}`));
    run('.', 'npx', 'attw', tarball, '--profile', 'esm-only', '--entrypoints', ...paths);
  });

  it('holds no source, tests or demos', () => {
    const files = run('.', 'tar', '-tzf', tarball).trim().split('\n');
    assert.deepEqual(
      files.filter((file) => !/^package\/(dist\/.*|[^/]+)$/.test(file)),
      [],
    );
  });

  // A git URL installs the last commit, not the working tree.
  const sources = { tarball, git: `git+${pathToFileURL('.').href.replace(/\/$/, '')}` };
  for (const [kind, source] of Object.entries(sources)) {
    it(`installs from a ${kind} address, and every entry imports without a DOM`, () => {
      const app = join(temp, kind);
      const install = (what: string) =>
        run(app, 'npm', 'install', '--prefer-offline', '--no-audit', what);
      const load = (entry: string) =>
        run(app, process.execPath, '--input-type=module', '-e', `import '${specifier(entry)}'`);
      mkdirSync(app);
      writeFileSync(join(app, 'package.json'), '{ "private": true }');

      install(source);
      for (const file of [
        'dist/rg-controls.min.js',
        'dist/rg-controls.esm.js',
        'custom-elements.json',
      ]) {
        assert.ok(existsSync(join(app, 'node_modules', name, file)), `${file} is missing`);
      }
      assert.ok(!existsSync(join(app, 'node_modules/three')), 'three must stay optional');
      for (const entry of entries) if (entry !== 'three') load(entry);
      if (entries.includes('three')) {
        install(`three@${devDependencies.three}`);
        load('three');
      }
    });
  }
});
