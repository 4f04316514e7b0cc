import { milliseconds } from '../core/parsers.js';
import type { Setting } from '../core/parsers.js';
import { words } from '../core/words.js';
import { parseCodes, parseKeySets } from './key-codes.js';
import type { StickAxis } from './stick-value.js';

/** Any number of keys, kept as their codes with spaces between. */
export const keyCodes: Setting<string> = {
  initial: '',
  allowed: 'one KeyboardEvent.code or several, such as Space, KeyF or ShiftLeft',
  parse: (input) => parseCodes(input)?.join(' '),
};

/** The time between repeats of an emitted key. */
export const keyRepeat: Setting<number> = { ...milliseconds, initial: 50 };

const KEY_SETS = 'wasd, arrows or four key codes (up, left, down, right)';

export const keySets: Setting<string> = {
  initial: '',
  allowed: KEY_SETS,
  parse: (input) => parseKeySets(input) && words(input).join(' '),
};

/** The keys that a stick emits. Two are taken whatever its `axis` is now, since that may be set next. */
export const stickKeys: Setting<string> = {
  initial: '',
  allowed: `${KEY_SETS}, or two codes with an axis (left and right, or up and down)`,
  parse: (input) => parseKeySets(input, 'x') && words(input).join(' '),
};

/** Says that a stick lacks an `axis`, if its `stickKeys` are two and it has none. */
export const missingAxis = (keys: string, axis: StickAxis): string | undefined =>
  parseKeySets(keys, axis)
    ? undefined
    : `emit must be ${stickKeys.allowed}, not "${keys}" with no axis. Set axis to x or y.`;
