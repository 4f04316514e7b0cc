// Scratch packages, such as TurboWarp's: the key fields of the blocks that can run.
import { usesOf } from '../evidence.js';
import { keyNamed } from '../key-names.js';
import { pace } from '../pacing.js';
import { dataAt, valuesIn } from '../page/game-page.js';
import type { Reader } from './reader.js';

/** The blocks that a script starts with. Any other at the top was left lying about. */
const HAT = /when|start_as_clone|procedures_definition/;
/** A damaged project could have blocks that are each other's parents. */
const DEEPEST = 2000;

function canRun(block: unknown, blocks: unknown): boolean {
  let top = block;
  for (let depth = 0; depth < DEEPEST && dataAt(top, 'parent'); depth++) {
    top = dataAt(blocks, dataAt(top, 'parent') as string);
  }
  return HAT.test(dataAt(top, 'opcode') as string) && !!dataAt(top, 'next');
}

export const readScratch: Reader = async (page) => {
  const vm = page.global('vm') ?? page.global('scaffolding', 'vm');
  const targets = dataAt(vm, 'runtime', 'targets');
  if (!targets) return undefined;
  const keys = new Set<string>();
  const opcodes = new Set<unknown>();
  // A clone shares its sprite's blocks.
  for (const blocks of new Set(valuesIn(targets).map((one) => dataAt(one, 'blocks', '_blocks')))) {
    for (const block of valuesIn(blocks)) {
      const key = dataAt(block, 'fields', 'KEY_OPTION', 'value');
      if (typeof key === 'string' && canRun(block, blocks)) keys.add(key);
      opcodes.add(dataAt(block, 'opcode'));
      await pace();
    }
  }
  const points = opcodes.has('sensing_mousedown');
  return {
    engine: 'Scratch',
    uses: usesOf([...keys].map((key) => keyNamed(key === 'any' ? 'space' : key))),
    mouse: points ? 'point' : undefined,
  };
};
