// Runs a project's own type checker, which must report the lines marked as wrong and no others.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { attempt, folderOf } from './workspace.js';

const TSC = /^(\S+)\((\d+),\d+\): error/gm;
const CHECKERS: Record<string, [command: string, report: RegExp]> = {
  plain: ['tsc', TSC],
  react: ['tsc', TSC],
  r3f: ['tsc', TSC],
  hydration: ['tsc', TSC],
  vue: ['vue-tsc', TSC],
  svelte: ['svelte-check --output machine', /^\d+ (?:ERROR|WARNING) "(.+?)" (\d+):/gm],
  angular: ['ngc', /^(\S+):(\d+):\d+ - (?:error|warning)/gm],
};

export function check(project: string) {
  const [command, report] = CHECKERS[project];
  it(`compiles in ${command.split(' ')[0]}, but for each wrong value`, () => {
    const folder = folderOf(project);
    const marked = readdirSync(folder)
      .filter((file) => /^wrong\./i.test(file))
      .flatMap((file) =>
        readFileSync(join(folder, file), 'utf8')
          .split('\n')
          .flatMap((line, i) => (/\/\/ wrong$|class="wrong"/.test(line) ? `${file}:${i + 1}` : [])),
      );
    const { status, stdout, stderr } = attempt(folder, command);
    const output = stripVTControlCharacters(stdout + stderr);
    const reported = new Set([...output.matchAll(report)].map(([, file, n]) => `${file}:${n}`));
    assert.deepEqual({ output, lines: reported }, { output, lines: new Set(marked) });
    assert.equal(status !== 0, marked.length > 0, output);
  });
}
