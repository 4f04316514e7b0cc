import { words } from '../core/words.js';

/** What a US keyboard reports for one physical key. */
export interface Key {
  code: string;
  key: string;
  keyCode: number;
  location: number;
}

/** Four codes: up, left, down, right. */
export type KeySet = readonly [up: string, left: string, down: string, right: string];

// A name with no number of its own has the keyCode after that of the name before it.
// `Name=k` reports the key `k`; any other reports its name.
const NAMED =
  '8 Backspace Tab 13 Enter 19 Pause CapsLock 27 Escape 32 Space PageUp PageDown End Home ' +
  'ArrowLeft ArrowUp ArrowRight ArrowDown 44 PrintScreen Insert Delete 93 ContextMenu ' +
  '106 NumpadMultiply=* NumpadAdd=+ 109 NumpadSubtract=- NumpadDecimal=. NumpadDivide=/ ' +
  '13 NumpadEnter=Enter 187 NumpadEqual== ' +
  '144 NumLock ScrollLock 186 Semicolon=; Equal== Comma=, Minus=- Period=. ' +
  "Slash=/ Backquote=` 219 BracketLeft=[ Backslash=\\ BracketRight=] Quote=' 226 IntlBackslash=\\";

let keys: Key[] | undefined;

function listKeys(): Key[] {
  const list: Key[] = [];
  const add = (code: string, key: string, keyCode: number, side = 0): void =>
    void list.push({ code, key, keyCode, location: code.startsWith('Numpad') ? 3 : side });
  for (let i = 0; i < 26; i++) {
    const letter = String.fromCharCode(65 + i);
    add(`Key${letter}`, letter.toLowerCase(), 65 + i);
    if (i < 10) add(`Digit${i}`, `${i}`, 48 + i);
    if (i < 10) add(`Numpad${i}`, `${i}`, 96 + i);
    if (i < 24) add(`F${i + 1}`, `F${i + 1}`, 112 + i);
  }
  ['Shift', 'Control', 'Alt', 'Meta'].forEach((key, i) => {
    add(`${key}Left`, key, i < 3 ? 16 + i : 91, 1);
    add(`${key}Right`, key, i < 3 ? 16 + i : 92, 2);
  });
  let keyCode = 0;
  for (const word of NAMED.split(' ')) {
    const [code = '', key = code === 'Space' ? ' ' : code] = word.split(/=(.+)/);
    if (+code) keyCode = +code;
    else add(code, key, keyCode++);
  }
  return list;
}

/**
 * The key that a person means by a code in any case (`space`), a character (`f`, `1`, `/`) or an
 * arrow's direction (`up`). `Shift` could be either of two keys, so it is neither.
 */
export function findKey(text: string): Key | undefined {
  const name = text.toLowerCase().replace(/^esc$/, 'escape');
  return (keys ??= listKeys()).find(
    ({ code, key, location }) =>
      [name, `arrow${name}`].includes(code.toLowerCase()) || (key === name && !location),
  );
}

/** The codes in a list, or undefined if it has a word that names no key. */
export function parseCodes(list: unknown): string[] | undefined {
  const codes = words(list).map((word) => findKey(word)?.code);
  return codes.every((code) => code !== undefined) ? codes : undefined;
}

/** The sets in a list of `wasd`, `arrows` and runs of four codes, or undefined if it is not one. */
export function parseKeySets(list: unknown): KeySet[] | undefined {
  const spelled = words(list).map((word) =>
    word.replace(/^wasd$/i, 'w a s d').replace(/^arrows$/i, 'up left down right'),
  );
  const codes = parseCodes(spelled);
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

/** The keys that a stick holds down. A thumb's wobble near the centre holds none. */
export const keysOfStick = (
  sets: readonly KeySet[],
  { direction, travel }: { direction: string; travel: number },
): string[] =>
  travel > 0.3
    ? sets.flatMap((set) =>
        set.filter((_, i) => direction.includes(['up', 'left', 'down', 'right'][i]!)),
      )
    : [];
