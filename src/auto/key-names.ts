// The many ways in which games and engines name a key, and the words that a button shows.
import { findKey } from '../controls/key-codes.js';
import type { KeySet } from '../controls/key-codes.js';

export const ARROWS: KeySet = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
export const WASD: KeySet = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
/** The keys that games usually move by. */
export const MOVEMENT_SETS: KeySet[] = [
  ARROWS,
  WASD,
  ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
  ['Numpad8', 'Numpad4', 'Numpad2', 'Numpad6'],
];

const DIGIT_NAMES = 'zero one two three four five six seven eight nine'.split(' ');

/** Applied in order to a name in lower case, to make one that `findKey` knows. */
const RESPELLINGS: [RegExp, string][] = [
  [/^(key_?(code_)?|v?k_)(?=.)|_?key$/, ''],
  [/(?<=.)[_ ]|_?arrow/g, ''],
  [/^spacebar$/, 'space'],
  [/^return$/, 'enter'],
  [/ctrl/, 'control'],
  [/^l?(shift|control|alt)$/, '$1left'],
  [/^r(shift|control|alt)$/, '$1right'],
  [/^num(?=\d)/, ''],
];

/** The code of the key that a name such as `LEFT_ARROW`, `KEY_W`, `spacebar` or `LShift` means. */
export function keyNamed(name: string): string | undefined {
  const spelled = RESPELLINGS.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    name.toLowerCase(),
  );
  const digit = DIGIT_NAMES.indexOf(spelled);
  const key = findKey(digit < 0 ? spelled : `${digit}`);
  // Media keys have no number, and names such as `open` and `select` that mean other things in a game.
  return key?.keyCode ? key.code : undefined;
}

/** Whether both left and right, or both up and down, of a set are among some keys. */
export const hasOpposedPair = (keys: readonly string[], [up, left, down, right]: KeySet): boolean =>
  (keys.includes(left) && keys.includes(right)) || (keys.includes(up) && keys.includes(down));

export const hasMovement = (keys: readonly string[]): boolean =>
  MOVEMENT_SETS.some((set) => hasOpposedPair(keys, set));

/** What games mostly read. Other things that have the numbers 37 and 39 have many more. */
const COMMON_KEY = /^(Arrow|Key|Digit|Space|Enter|Escape|Shift|Control)/;
const LEAST_COMMON_SHARE = 0.7;

/** Whether values that could be anything are a game's keys. One that names no key is `''`. */
export function lookLikeKeys(keys: readonly string[]): boolean {
  const hasWasd = ['KeyW', 'KeyA', 'KeyD'].every((key) => keys.includes(key));
  const common = keys.filter((key) => COMMON_KEY.test(key));
  return (
    (hasWasd || hasOpposedPair(keys, ARROWS)) && common.length >= keys.length * LEAST_COMMON_SHARE
  );
}

const LONGEST_LABEL = 20;
const FILLER_WORD = /^(keys?|code|kb|k|vk|btn|button|ui|input|action|is|pressed)$/;

/** The words of a name from a game's code, in lower case: `ui_fireGun` has `fire` and `gun`. */
export const wordsOfName = (name = ''): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_.-]+/)
    .filter((word) => word && !FILLER_WORD.test(word));

/** A game's name for an action, as a label. A minified name makes none, nor does the key's own name. */
export function labelOfName(name: string | undefined, key: string): string | undefined {
  const text = wordsOfName(name).join(' ').slice(0, LONGEST_LABEL);
  const isMinified = /^[\w$]{0,2}$/.test(text);
  if (isMinified || keyNamed(text) === key) return undefined;
  return text[0]!.toUpperCase() + text.slice(1);
}

const KEY_LABELS: Record<string, string> = {
  Space: 'Space',
  Escape: 'Esc',
  ControlLeft: 'Ctrl',
  'mouse-left': 'Fire',
  'mouse-right': 'Right click',
};

export function labelOfKey(code: string): string {
  const key = KEY_LABELS[code] ?? findKey(code)!.key.replace('Arrow', '');
  return key.length > 1 ? key : key.toUpperCase();
}
