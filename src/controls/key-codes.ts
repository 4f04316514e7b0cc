import { words } from '../core/words.js';
import type { StickAxis } from './stick-value.js';

/** What a US keyboard reports for one physical key. */
export interface Key {
  code: string;
  key: string;
  keyCode: number;
  location: number;
}

/** Four codes: up, left, down, right. */
export type KeySet = readonly [up: string, left: string, down: string, right: string];

/** Keys by code: the legacy `keyCode`, and the `key` if it is not the code itself. */
const NAMED_KEYS: Record<string, [keyCode: number, key?: string]> = {
  Backspace: [8],
  Tab: [9],
  Enter: [13],
  Pause: [19],
  CapsLock: [20],
  Escape: [27],
  Space: [32, ' '],
  PageUp: [33],
  PageDown: [34],
  End: [35],
  Home: [36],
  ArrowLeft: [37],
  ArrowUp: [38],
  ArrowRight: [39],
  ArrowDown: [40],
  PrintScreen: [44],
  Insert: [45],
  Delete: [46],
  ContextMenu: [93],
  NumpadEnter: [13, 'Enter'],
  NumpadMultiply: [106, '*'],
  NumpadAdd: [107, '+'],
  NumpadSubtract: [109, '-'],
  NumpadDecimal: [110, '.'],
  NumpadDivide: [111, '/'],
  NumpadEqual: [187, '='],
  NumLock: [144],
  ScrollLock: [145],
  Semicolon: [186, ';'],
  Equal: [187, '='],
  Comma: [188, ','],
  Minus: [189, '-'],
  Period: [190, '.'],
  Slash: [191, '/'],
  Backquote: [192, '`'],
  BracketLeft: [219, '['],
  Backslash: [220, '\\'],
  BracketRight: [221, ']'],
  Quote: [222, "'"],
  IntlBackslash: [226, '\\'],
};

const MODIFIERS = { Shift: 16, Control: 17, Alt: 18, Meta: 91 };

/** The keys of other layouts and of media keyboards. They have no `keyCode` that browsers agree on. */
const OTHER_CODES =
  'IntlRo IntlYen Convert NonConvert KanaMode Lang1 Lang2 Lang3 Lang4 Lang5 ' +
  'NumpadComma NumpadParenLeft NumpadParenRight Fn Help Eject Power Sleep WakeUp ' +
  'Again Copy Cut Find Open Paste Props Select Undo AudioVolumeDown AudioVolumeMute AudioVolumeUp ' +
  'MediaPlayPause MediaSelect MediaStop MediaTrackNext MediaTrackPrevious ' +
  'BrowserBack BrowserFavorites BrowserForward BrowserHome BrowserRefresh BrowserSearch BrowserStop ' +
  'LaunchApp1 LaunchApp2 LaunchMail';

/** Each character of the first is that of the second with Shift. */
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';
const UNSHIFTED = "`1234567890-=[]\\;',./";

/** Values of `KeyboardEvent.location`. */
const [STANDARD, LEFT, RIGHT, NUMPAD] = [0, 1, 2, 3];

/** A thumb's wobble within this many radii of a stick's centre holds no key. */
export const LEAST_TRAVEL = 0.3;

let keys: Key[] | undefined;

function listKeys(): Key[] {
  const list: Key[] = [];
  const add = (code: string, keyCode: number, key = code, side = STANDARD): void => {
    list.push({ code, key, keyCode, location: code.startsWith('Numpad') ? NUMPAD : side });
  };
  for (let keyCode = 65; keyCode <= 90; keyCode++) {
    const letter = String.fromCharCode(keyCode);
    add(`Key${letter}`, keyCode, letter.toLowerCase());
  }
  for (let digit = 0; digit <= 9; digit++) {
    add(`Digit${digit}`, 48 + digit, `${digit}`);
    add(`Numpad${digit}`, 96 + digit, `${digit}`);
  }
  for (let number = 1; number <= 24; number++) add(`F${number}`, 111 + number);
  for (const [key, keyCode] of Object.entries(MODIFIERS)) {
    add(`${key}Left`, keyCode, key, LEFT);
    add(`${key}Right`, key === 'Meta' ? keyCode + 1 : keyCode, key, RIGHT);
  }
  for (const [code, details] of Object.entries(NAMED_KEYS)) add(code, ...details);
  for (const code of words(OTHER_CODES)) add(code, 0);
  return list;
}

/**
 * The key that a person means by a code in any case (`space`), a character (`f`, `1`, `/`) or an
 * arrow's direction (`up`). `Shift` could be either of two keys, so it is neither.
 */
export function findKey(text: string): Key | undefined {
  const name = text.toLowerCase().replace(/^esc$/, 'escape');
  keys ??= listKeys();
  return keys.find(
    ({ code, key, location }) =>
      [name, `arrow${name}`].includes(code.toLowerCase()) || (key === name && !location),
  );
}

/** The key that has a legacy `keyCode`. Of two, such as the Shift keys, it is the main or left one. */
export function findKeyByNumber(keyCode: number): Key | undefined {
  keys ??= listKeys();
  return keyCode ? keys.find((key) => key.keyCode === keyCode) : undefined;
}

/** What a key reports while Shift is down. */
export function withShift(plain: Key): Key {
  if (plain.location || plain.key.length > 1) return plain;
  return { ...plain, key: SHIFTED[UNSHIFTED.indexOf(plain.key)] ?? plain.key.toUpperCase() };
}

/** The codes in a list, or undefined if it has a word that names no key. */
export function parseCodes(list: unknown): string[] | undefined {
  const codes = words(list).map((word) => findKey(word)?.code);
  return codes.every((code) => code !== undefined) ? codes : undefined;
}

/**
 * The sets in a list of `wasd`, `arrows` and runs of four codes, or undefined if it is not one.
 * With one `axis`, the list may instead be two codes: left and right, or up and down. Their set has
 * them on both axes, since the stick never moves along the other.
 */
export function parseKeySets(list: unknown, axis: StickAxis = 'both'): KeySet[] | undefined {
  const spelled = words(list).map((word) =>
    word.replace(/^wasd$/i, 'w a s d').replace(/^arrows$/i, 'up left down right'),
  );
  const codes = parseCodes(spelled);
  if (codes?.length === 2 && axis !== 'both') {
    const [first, second] = codes as [string, string];
    return [[first, first, second, second]];
  }
  if (!codes || codes.length % 4) return undefined;
  const sets: KeySet[] = [];
  while (codes.length) sets.push(codes.splice(0, 4) as unknown as KeySet);
  return sets;
}

/** Where held keys push a stick: -1, 0 or 1 on each axis, with y up. */
export function pushOfKeys(sets: readonly KeySet[], held: ReadonlySet<string>): [number, number] {
  const down = (index: 0 | 1 | 2 | 3): number => +sets.some((set) => held.has(set[index]));
  return [down(3) - down(1), down(0) - down(2)];
}

/** The keys that a stick holds down. */
export const keysOfStick = (
  sets: readonly KeySet[],
  { direction, travel }: { direction: string; travel: number },
): string[] =>
  travel > LEAST_TRAVEL
    ? sets.flatMap((set) =>
        set.filter((_, i) => direction.includes(['up', 'left', 'down', 'right'][i]!)),
      )
    : [];
