// Phaser 2, CE, 3 and 4.
import { findAll, has } from '../code/script.js';
import type { Script } from '../code/script.js';
import { usesOf } from '../evidence.js';
import type { Use } from '../evidence.js';
import { ARROWS, hasMovement, keyNamed, WASD } from '../key-names.js';
import type { Reader } from './reader.js';
import { readScriptEngine } from './script-engine.js';

const KEY_EVENT = /"key(?:down|up)[-_](\w+)"/g;
/** Games write the whole path of a key's constant, and the engine's own code does not. */
const KEY_CONSTANT = /(?:\.Keyboard\.KeyCodes|Phaser\.(?:Keyboard|KeyCode))\.([A-Z_]+)\b(?!=)/g;
const KEY_LIST = /\.addKeys\("([^"]+)"/g;
const KEY_TABLE = /(?<!this)\.addKeys\(\{([^}]+)\}/g;
const TABLE_ENTRY = /(\w+)"?:(?:[\w$().]+\.|")(\w+)/g;
const CURSOR_KEYS = /(?<!this)\.createCursorKeys\(/;
/** `this.jumpKey = keyboard.addKey(K.SPACE)`, with or without the name. */
const ADDED_KEY = /(?:\b(\w{1,30})[=:][\w$.?]{1,60})?\.addKey\((?:[\w$.()]{1,60}\.|")([A-Z_]+)\b/g;
/** The engine's own camera controls test `this.left`. */
const CURSOR_KEY =
  /(?<!this)\.(left|right|up|down|space|shift)(?:\.(?:isDown|onDown|on\()|\))(?<=isDown|onDown|on\(|Just\w+\([\w$.]+\))/g;

/** The left arrow, or another key in its place, which can only be A. */
const ARROW_OR_OTHER = /\.left\.isDown\|\|[^|&;{]{1,60}isDown|isDown\|\|[\w$.]{1,40}\.left\.isDown/;

async function cursorKeys(scripts: Script[]): Promise<Use[]> {
  if (!(await has(scripts, CURSOR_KEYS))) return [];
  const tested = (await findAll(scripts, CURSOR_KEY)).map(([, name]) => keyNamed(name!)!);
  // A game that takes the keys out of their object tests them under other names.
  const keys = hasMovement(tested) || new Set(tested).size === 1 ? tested : [...tested, ...ARROWS];
  if (!(await has(scripts, ARROW_OR_OTHER))) return usesOf(keys);
  return keys.map((key) => ({
    keys: ARROWS.includes(key) ? [key, WASD[ARROWS.indexOf(key)]!] : [key],
  }));
}

async function moreUses(scripts: Script[]): Promise<Use[]> {
  const captured = async (pattern: RegExp): Promise<string[]> =>
    (await findAll(scripts, pattern)).map(([, text]) => text!);
  const lists = (await captured(KEY_LIST)).flatMap((list) => list.split(/\s*,\s*/));
  const names = [...(await captured(KEY_EVENT)), ...(await captured(KEY_CONSTANT)), ...lists];
  const entries = (await captured(KEY_TABLE)).flatMap((table) => [...table.matchAll(TABLE_ENTRY)]);
  const named = [...entries, ...(await findAll(scripts, ADDED_KEY))].flatMap(([, name, key]) =>
    usesOf([keyNamed(key!)]).map((use) => ({ ...use, name })),
  );
  return [...named, ...usesOf(names.map(keyNamed)), ...(await cursorKeys(scripts))];
}

export const readPhaser: Reader = (page) =>
  readScriptEngine(page, {
    engine: 'Phaser',
    file: page.global('Phaser') ? /^/ : /\/phaser(\.esm)?(\.min)?\.js/,
    mark: /createCursorKeys[:=]function/,
    subjects: /^addKey$/,
    keyboard: /input\.keyboard\??\.(add|on|create)/,
    cursor: /input\.(activePointer|mousePointer)\.(world[XY]|[xy]\b)|input\.on\("pointermove"/,
    aim: /(Angle\.Between\w*|atan2|angleToPointer)\([^;]{0,90}(ointer|\.world[XY])|arcade\.angleToPointer\(/,
    look: /input\.mouse\??\.requestPointerLock\(/,
    ownTouch: /input\.addPointer\(\d?\)|\.(left|right)\.isDown=(true|!0)|rexvirtualjoystick/i,
    moreUses,
  });
