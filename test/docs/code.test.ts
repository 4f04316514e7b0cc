// The docs' JavaScript and TypeScript compile, and what they quote is in the file that they name.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { blocks, blocksIn, titleOf, written } from './blocks.js';
import { compile } from './compile.js';

const FAULTY = `
~~~html
<rg-joystick id="move"></rg-joystick>
<script>move.addEventListener('rg-change', (event) => event.detail);</script>
~~~
<!-- given player; world: RgWorld -->
~~~js
import { getCoordinator } from 'rg-controls';
import 'rg-controls/stick';
player.walk(move.valueX, world.fov, enemy);
~~~
~~~ts
getCoordinator().paused = 'yes';
document.querySelector('rg-world').invalidate();
~~~`;
const faulty = blocksIn('faulty.md', FAULTY.replaceAll('~', '`'));
const readme = written('js').find(({ page }) => page === 'README.md')!;
const strictReadme = { ...readme, page: 'strict-readme.md', language: 'ts' };
const errors = compile([...blocks, ...faulty, strictReadme]);

describe('code in the docs', () => {
  it('would be reported on each line that is wrong', () => {
    const lines = faulty.flatMap((block) => errors.get(block)!).map((error) => error.split(':')[0]);
    assert.deepEqual(lines, ['line 4', 'line 9', 'line 10', 'line 13', 'line 14']);
  });

  it("is strict TypeScript too, in the README's first script", () =>
    assert.deepEqual(errors.get(strictReadme), []));

  for (const block of written('js', 'ts', 'html')) {
    it(`${titleOf(block)} compiles`, () => assert.deepEqual(errors.get(block), []));
  }

  const squeeze = (text: string) => text.replace(/\s+/g, ' ').trim();
  for (const block of blocks.filter(({ from }) => from)) {
    it(`${titleOf(block)} is in ${block.from}`, () => {
      const quoted = squeeze(readFileSync(block.from!, 'utf8')).includes(squeeze(block.code));
      assert.ok(quoted, 'The block and the file differ.');
    });
  }

  it("is quoted from a tested app, if it is in a framework's language", () => {
    assert.deepEqual(written('jsx', 'tsx', 'vue', 'svelte').map(titleOf), []);
  });
});
