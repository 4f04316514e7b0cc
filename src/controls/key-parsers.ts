import type { Setting } from '../core/parsers.js';
import { words } from '../core/words.js';
import { parseCodes, parseKeySets } from './key-codes.js';

/** One key, kept as its `KeyboardEvent.code`. */
export const keyCode: Setting<string> = {
  initial: '',
  allowed: 'one KeyboardEvent.code, such as Space, KeyF or ShiftLeft',
  parse: (input) => (words(input).length === 1 ? parseCodes(input)?.[0] : undefined),
};

export const keySets: Setting<string> = {
  initial: '',
  allowed: 'wasd, arrows or four key codes (up, left, down, right)',
  parse: (input) => parseKeySets(input) && words(input).join(' '),
};
