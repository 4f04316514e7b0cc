// Puts the apps, and the library as users get it, in a folder outside the checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** With STACKS_DIR, the frameworks stay installed there for the next run. */
const root = process.env.STACKS_DIR ?? mkdtempSync(join(tmpdir(), 'rg-stacks-'));
const apps = join(root, 'apps');

/** The plain project is beside the apps, so that it cannot see their packages. */
export const folderOf = (name: string) => join(name === 'plain' ? root : apps, name);

/** Runs a command line with the apps' programs, at low priority. */
export function attempt(cwd: string, command: string, env = {}) {
  const PATH = `${join(apps, 'node_modules/.bin')}:${process.env.PATH}`;
  return spawnSync(`nice ${command}`, {
    cwd,
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, PATH, NO_COLOR: '1', ...env },
  });
}

export function run(cwd: string, command: string, env = {}) {
  const { status, stdout, stderr } = attempt(cwd, command, env);
  assert.equal(status, 0, `${command}\n${stdout}${stderr}`);
  return stdout;
}

export function install() {
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const flags = '--prefer-offline --no-audit --no-fund --ignore-scripts';
  cpSync('test/stacks', apps, { recursive: true });
  cpSync('test/stacks/plain', folderOf('plain'), { recursive: true });
  run('.', `npm pack --pack-destination "${root}"`);
  if (!existsSync(join(apps, 'node_modules'))) run(apps, `npm ci ${flags}`);
  for (const project of [apps, folderOf('plain')]) {
    run(project, `npm install ${flags} --no-save "${join(root, `${name}-${version}.tgz`)}"`);
  }
}

export function remove() {
  if (!process.env.STACKS_DIR) rmSync(root, { recursive: true, force: true });
}

/** Builds an app, and returns the folder to serve. Only development builds give warnings. */
export function build(name: string, mode: string) {
  const command =
    name === 'angular'
      ? `ng build --configuration ${mode}`
      : `vite build --mode ${mode} --outDir dist/${mode}`;
  run(folderOf(name), command, { NODE_ENV: mode });
  return join(folderOf(name), 'dist', mode);
}
