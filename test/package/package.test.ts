// Checks the package as users get it. It needs the registry, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { isAscii } from 'node:buffer';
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
import { basename, extname, join, posix } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';

const { name, version, exports, devDependencies } = JSON.parse(
  readFileSync('package.json', 'utf8'),
);
/** Such as '.' and './joystick'. */
const entries = Object.keys(exports).filter((path) => exports[path].types);
/** What the entries that need a peer need. */
const PEERS = {
  './three': ['three'],
  './r3f': ['three', 'react', 'react-dom', '@react-three/fiber'],
};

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

  it('lists every entry of the source, but for those of the scripts to paste', () => {
    const inSource = readdirSync('src/entries')
      .map((file) => `./${basename(file, extname(file))}`.replace('./index', '.'))
      .filter((entry) => !entry.endsWith('-bundle'));
    assert.deepEqual(entries.toSorted(), inSource.toSorted());
  });

  it('passes publint', () => void run('.', 'npx', 'publint', 'run', '--strict', tarball));

  it('has types that resolve, for every entry', () => {
    run('.', 'npx', 'attw', tarball, '--profile', 'esm-only', '--entrypoints', ...entries);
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
    describe(`installed from a ${kind} address`, () => {
      const app = join(temp, kind);
      const installed = (path: string) => join(app, 'node_modules', path);
      const install = (...what: string[]) =>
        run(app, 'npm', 'install', '--prefer-offline', '--no-audit', ...what);
      const evaluate = (code: string) =>
        run(app, process.execPath, '--input-type=module', '-e', code);
      const load = (entry: string) => evaluate(`import '${posix.join(name, entry)}'`);

      before(() => {
        mkdirSync(app);
        writeFileSync(join(app, 'package.json'), '{ "private": true }');
        install(source);
      });

      it('has every file that it exports, and brings no peer with it', () => {
        const files = Object.values<any>(exports).flatMap((it) =>
          it.types ? Object.values(it) : it,
        );
        assert.deepEqual(
          files.filter((file) => !existsSync(installed(join(name, file)))),
          [],
        );
        assert.deepEqual(
          PEERS['./r3f'].filter((peer) => existsSync(installed(peer))),
          [],
        );
      });

      it('imports each entry without a DOM, and without the peers that it does not need', () => {
        for (const entry of entries) if (!(entry in PEERS)) load(entry);
        evaluate(`import { createActions } from '${name}/actions'`);
        evaluate(`import { createActions, getCoordinator } from '${name}'`);
      });

      it('has scripts for old pages: ASCII, whatever the charset', () => {
        const scripts = Object.keys(exports).filter((path) => path.endsWith('.min.js'));
        assert.ok(scripts.includes('./dist/rg-touch-controls.min.js'));
        assert.ok(scripts.includes('./dist/rg-auto.min.js'));
        assert.deepEqual(
          scripts.filter((path) => !isAscii(readFileSync(installed(join(name, path))))),
          [],
        );
      });

      for (const [entry, peers] of Object.entries(PEERS)) {
        it(`imports ${entry} with its peers`, () => {
          install(...peers.map((peer) => `${peer}@${devDependencies[peer]}`));
          load(entry);
        });
      }
    });
  }
});
