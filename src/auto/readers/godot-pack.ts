// The formats of a Godot export: the pack's list of files, and the input map in its settings.
import { findKeyByNumber } from '../../controls/key-codes.js';
import type { Use } from '../evidence.js';
import { keyNamed } from '../key-names.js';
import { pace } from '../pacing.js';
import type { RemoteFile } from '../page/downloads.js';

export interface PackedFile {
  path: string;
  offset: number;
  size: number;
}

/** `GDPC`, as a number. */
const MAGIC = 0x43504447;
const HEADER_LENGTH = 100;
/** Where the list of files is in format 1 (Godot 3) and 2. From 3 (Godot 4.5), the header says. */
const LIST_OFFSETS = [undefined, 84, 96];
/** An offset, a size and a checksum follow each path. From format 2, so do flags. */
const [ENTRY_TAIL, FLAGS_LENGTH] = [32, 4];
const LONGEST_PATH = 1024;
/** The list is read in parts of this many bytes. */
const PART_LENGTH = 65_536;
const MOST_FILES = 20_000;

const viewOf = (bytes: Uint8Array<ArrayBuffer>): DataView => new DataView(bytes.buffer);
const longAt = (view: DataView, index: number): number => Number(view.getBigUint64(index, true));

/** Bytes as text with one character for each, so that patterns can search them. */
export const asLatin1 = (bytes: Uint8Array): string =>
  new TextDecoder('utf-16le').decode(new Uint16Array(bytes));

/** @throws If it is no pack, or is damaged or encrypted. */
export async function listPack(pack: RemoteFile): Promise<PackedFile[]> {
  const header = viewOf(await pack.read(0, HEADER_LENGTH));
  if (header.getUint32(0, true) !== MAGIC) throw new TypeError('It is not a Godot pack.');
  const format = header.getUint32(4, true);
  const base = format > 1 ? longAt(header, 24) : 0;
  const tail = ENTRY_TAIL + (format > 1 ? FLAGS_LENGTH : 0);
  let partOffset = LIST_OFFSETS[format] ?? longAt(header, 32);
  let part = await pack.read(partOffset, PART_LENGTH);
  const count = viewOf(part).getUint32(0, true);
  if (count > MOST_FILES) throw new RangeError('It has too many files.');

  const files: PackedFile[] = [];
  const decoder = new TextDecoder();
  for (let index = 4; files.length < count;) {
    if (index + 4 + LONGEST_PATH + tail > PART_LENGTH) {
      partOffset += index;
      index = 0;
      part = await pack.read(partOffset, PART_LENGTH);
      await pace();
    }
    const view = viewOf(part);
    const pathEnd = index + 4 + view.getUint32(index, true);
    const [offset, size] = [base + longAt(view, pathEnd), longAt(view, pathEnd + 8)];
    const path = decoder.decode(part.subarray(index + 4, pathEnd)).replaceAll('\0', '');
    files.push({ path, offset, size });
    index = pathEnd + tail;
  }
  return files;
}

/** Godot numbers its special keys from 1 above one of these bits: the first in Godot 3, the second in 4. */
const [SPECIAL_3, SPECIAL_4] = [1 << 24, 1 << 22];
/** Those that games use, from 1.  */
const SPECIAL_KEYS =
  'escape tab - backspace enter enter - - - - - - - - left up right down - - shift ctrl - alt'.split(
    ' ',
  );
const MOUSE_BUTTONS = [undefined, 'mouse-left', 'mouse-right'];
const FIRST_NUMPAD_DIGIT = 0x86;
const NUMPAD_0 = 96;
/** A property's name, its padding, the type of an integer, and its four bytes. */
// eslint-disable-next-line no-control-regex -- the format is binary
const EVENT_PART = /InputEvent(\w+)|(scancode|keycode|button_index)\0{0,4}\x02\0\0\0([^]{4})/g;

function keyOfNumber(number: number): string | undefined {
  if (number < SPECIAL_4) return number < 128 ? keyNamed(String.fromCharCode(number)) : undefined;
  const special = number - (number > SPECIAL_3 ? SPECIAL_3 : SPECIAL_4);
  const digit = special - FIRST_NUMPAD_DIGIT;
  if (digit >= 0 && digit <= 9) return findKeyByNumber(NUMPAD_0 + digit)?.code;
  const name = SPECIAL_KEYS[special - 1];
  return name && name !== '-' ? keyNamed(name) : undefined;
}

function keysOfAction(value: Uint8Array<ArrayBuffer>): string[] {
  const keys = new Set<string | undefined>();
  let eventType = '';
  for (const { 0: text, 1: type, index } of asLatin1(value).matchAll(EVENT_PART)) {
    if (type) {
      eventType = type;
      continue;
    }
    const number = viewOf(value).getUint32(index + text.length - 4, true);
    if (eventType.startsWith('Key') && number) keys.add(keyOfNumber(number));
    if (eventType.startsWith('MouseButton')) keys.add(MOUSE_BUTTONS[number]);
  }
  return [...keys].filter((key) => key !== undefined);
}

/**
 * The actions in `project.binary`, which is a count and then a name and a value for each setting.
 * @throws If it is damaged.
 */
export function readInputMap(settings: Uint8Array<ArrayBuffer>): Use[] {
  const view = viewOf(settings);
  let index = 8;
  const next = (): Uint8Array<ArrayBuffer> => {
    const start = index + 4;
    index = start + view.getUint32(index, true);
    return settings.slice(start, index);
  };
  const uses: Use[] = [];
  const decoder = new TextDecoder();
  for (let left = Math.min(view.getUint32(4, true), MOST_FILES); left > 0; left--) {
    const name = /^input\/(.+)/.exec(decoder.decode(next()))?.[1];
    const value = next();
    if (name) uses.push({ name, keys: keysOfAction(value) });
  }
  return uses;
}
