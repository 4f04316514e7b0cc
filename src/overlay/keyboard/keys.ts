// The keys of the drawn keyboard, and where each goes. It needs no DOM.
import { findKey } from '../../controls/key-codes.js';
import { isUpright } from '../layout/geometry.js';
import type { Rect } from '../layout/types.js';

/** Stands in a row for the key that closes the keyboard. */
export const CLOSE = 'close';

// Each word is a key, as `findKey` reads it. After a colon comes its width, if that is not 1.
const WIDE_ROWS = [
  'Escape 1 2 3 4 5 6 7 8 9 0 - = Backspace:2 F1 F2 F3',
  'Tab:1.5 q w e r t y u i o p [ ] \\:1.5 F4 F5 F6',
  "`:2 a s d f g h j k l ; ' Enter:2 F7 F8 F9",
  'ShiftLeft:4 z x c v b n m , . / up F10 F11 F12',
  `ControlLeft:2 AltLeft:2 Space:9 left down right ${CLOSE}:2`,
];
const NARROW_ROWS = [
  'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10',
  'Escape Tab ` - = [ ] \\ F11 F12',
  '1 2 3 4 5 6 7 8 9 0',
  'q w e r t y u i o p',
  'a s d f g h j k l ;',
  'z x c v b n m , . /',
  "ShiftLeft:2 ControlLeft:1.5 AltLeft:1.5 ' up Backspace:3",
  `${CLOSE}:2 Space:3 left down right Enter:2`,
];
const [WIDE_COLUMNS, NARROW_COLUMNS] = [18, 10];

/** In px. */
const LEAST_KEY_WIDTH = 28;
const LARGEST_KEY_WIDTH = 64;
const LARGEST_KEY_HEIGHT = 42;
/** The part of the height that the keyboard may take. */
const LARGEST_SHARE = 0.6;

/** What is printed on a key, where that is not its name. */
const CAPS: Record<string, string> = {
  Escape: 'Esc',
  Backspace: '⌫',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  [CLOSE]: '✕',
};

export interface PlacedKey extends Rect {
  /** A `KeyboardEvent.code`, or `CLOSE`. */
  code: string;
}

export const isModifier = (code: string): boolean => /^(Shift|Control|Alt)/.test(code);

/** What a player calls a key: `A`, `;`, `Space`, `Up` or `Ctrl`. */
export function keyName(code: string): string {
  const name = findKey(code)!.key.trim() || code;
  if (name.length === 1) return name.toUpperCase();
  return name.replace('Arrow', '').replace('Control', 'Ctrl');
}

export const keyCap = (code: string): string => CAPS[code] ?? keyName(code);

/** Every key, along the bottom of `safe`. They touch, so that no finger falls between two. */
export function placeKeys(safe: Rect): PlacedKey[] {
  const isWide = !isUpright(safe) || safe.width >= WIDE_COLUMNS * LEAST_KEY_WIDTH;
  const [rows, columns] = isWide ? [WIDE_ROWS, WIDE_COLUMNS] : [NARROW_ROWS, NARROW_COLUMNS];
  const unit = Math.min(safe.width / columns, LARGEST_KEY_WIDTH);
  const height = Math.min((safe.height * LARGEST_SHARE) / rows.length, LARGEST_KEY_HEIGHT);
  const keys: PlacedKey[] = [];
  for (const [index, row] of rows.entries()) {
    const y = safe.y + safe.height - (rows.length - index) * height;
    let x = safe.x + (safe.width - columns * unit) / 2;
    for (const word of row.split(' ')) {
      const [name = '', units = 1] = word.split(':');
      const width = unit * Number(units);
      keys.push({ code: findKey(name)?.code ?? CLOSE, x, y, width, height });
      x += width;
    }
  }
  return keys;
}

/** Whether the keyboard has a key with this code. */
export const isDrawnKey = (code: string): boolean =>
  code !== CLOSE && placeKeys({ x: 0, y: 0, width: 1, height: 1 }).some((key) => key.code === code);
