// A game on no engine that has a reader: its scripts, and its listeners.
import { keysInCode } from '../code/keys-in-code.js';
import { findAll, has } from '../code/script.js';
import type { Script } from '../code/script.js';
import { usesOf } from '../evidence.js';
import type { Evidence, MouseUse, Use } from '../evidence.js';
import { hasMovement } from '../key-names.js';
import { valuesIn } from '../page/game-page.js';
import type { GamePage } from '../page/game-page.js';
import { sourceOf } from '../page/notes.js';
import { hasOnScreenButtons, touchOnlyTypes } from './own-touch.js';
import { TOUCH_CONTROLS } from './reader.js';

/** Libraries that listen to touch, and ask for the lock, whether or not the game does. */
const LIBRARY =
  /PixiJS|"BABYLON\.|Crafty\.|melonJS|Excalibur|OrbitControls|emscripten_|MozPrintableKey/;
const LISTENING =
  /(?:["(.]|\bon)(key(?:down|up|press)|touch(?:start|end|move)|(?:mouse|pointer)(?:down|move)|click)\b/g;
const KEY_FIELD = /\.(keyCode|which|code|key)\b/;
const TOUCH_POSITION = /[tT]ouches\b|pointerType[!=]==?"touch"|"touch"[!=]==?\w+\.pointerType/;
const AIM = /atan2\([^;]{0,60}(mouse|client[XY]|page[XY]|offset[XY]|pointer|cursor)/i;
const RIGHT_CLICK = /\.button===?2\b|\b2===?\w+\.button\b|\.which===?3\b/;
/** Engines that are compiled to WebAssembly have this in them whatever the game does. */
const LOCK = /\.requestPointerLock(\?\.)?\(/;

const keysOf = (uses: Use[]): string[] => uses.flatMap(({ keys }) => keys);

/**
 * The game's code, and its keys. If its own scripts have none, it may be packed or be on another
 * origin. Then its listeners, its global functions and the scripts of other origins are read too.
 */
async function readCode(page: GamePage, listening: string[]): Promise<[Script[], Use[]]> {
  const scripts = await page.scripts();
  let uses = await keysInCode(scripts);
  const further = [
    () => page.inline([...listening, ...valuesIn(page.notes.view).map(sourceOf)]),
    () => page.files(page.scriptAddresses(false)),
  ];
  for (const read of further) {
    if (hasMovement(keysOf(uses)) || !listening.length) break;
    scripts.push(...(await read()));
    uses = await keysInCode(scripts);
    if (uses.length) break;
  }
  return [scripts, uses];
}

export async function readPlain(page: GamePage): Promise<Evidence> {
  const listeners = page.listeners();
  const hearsKeys = listeners.some(({ type }) => type.startsWith('key'));
  const sources = hearsKeys ? listeners.map(({ source }) => source) : [];
  const [scripts, found] = await readCode(page, sources);
  const own: Script[] = [];
  for (const script of scripts) if (!(await has([script], LIBRARY))) own.push(script);

  // A game may add its listeners only when it starts.
  const written = (await findAll(own, LISTENING)).map(([, type]) => type!);
  const heard = [...listeners.map(({ type }) => type), ...written];
  const hears = (types: RegExp): boolean => heard.some((type) => types.test(type));
  const uses = hears(/^key/) ? found : [];
  const moves = hasMovement(keysOf(uses));

  const touch = [...touchOnlyTypes(listeners), ...(page.notes.isLate ? written : [])];
  const tracksFingers =
    touch.includes('touchstart') && touch.some((type) => /^touch[em]/.test(type));
  const hasFingerCode = (await has(own, TOUCH_POSITION)) || (await has(own, TOUCH_CONTROLS));
  const tapsForKey = new Set(keysOf(uses)).size === 1 && touch.includes('touchstart');
  const hasOwnTouch =
    ((tracksFingers || (hears(/pointerdown/) && hears(/pointermove/) && !hears(/^touch/))) &&
      hasFingerCode) ||
    (tapsForKey && !touch.includes('touchend')) ||
    hasOnScreenButtons(page);

  let mouse: MouseUse | undefined;
  if (await has(own, LOCK)) mouse = 'look';
  else if (hears(/(mouse|pointer)move/) && (await has(own, AIM))) mouse = 'aim';
  else if (hears(/(mouse|pointer)move/) && hears(/(mouse|pointer)down|click/)) mouse = 'point';
  const rightClicks = mouse && (moves || mouse === 'look') && (await has(own, RIGHT_CLICK));

  const hearsPointer = hears(/^(?!key)/);
  const keySources = listeners.filter(({ type }) => type.startsWith('key'));
  const passesKeysOn = keySources.some(({ source }) => KEY_FIELD.test(source));
  const isCompiled = page.loaded(/\.wasm/).length > 0;
  const mayReadKeys = hearsKeys
    ? !hearsPointer || passesKeysOn || isCompiled || page.hasSkippedOwnScript
    : !hearsPointer && !!page.document.querySelector('canvas');
  return {
    engine: 'plain',
    uses: rightClicks ? [...uses, ...usesOf(['mouse-right'])] : uses,
    mouse,
    hasOwnTouch,
    hasUnknownKeys: !uses.length && mayReadKeys,
    isStepwise: hears(/keydown/) && !hears(/keyup/),
  };
}
