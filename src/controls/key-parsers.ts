import { milliseconds } from '../core/parsers.js';
import type { Setting } from '../core/parsers.js';
import { words } from '../core/words.js';
import { parseCodes, parseKeySets } from './key-codes.js';

/** Any number of keys, kept as their codes with spaces between. */
export const keyCodes: Setting<string> = {
  initial: '',
  allowed: 'one KeyboardEvent.code or several, such as Space, KeyF or ShiftLeft',
  parse: (input) => parseCodes(input)?.join(' '),
};

/** The time between repeats of an emitted key. */
export const keyRepeat: Setting<number> = { ...milliseconds, initial: 50 };

export const keySets: Setting<string> = {
  initial: '',
  allowed: 'wasd, arrows or four key codes (up, left, down, right)',
  parse: (input) => parseKeySets(input) && words(input).join(' '),
};
