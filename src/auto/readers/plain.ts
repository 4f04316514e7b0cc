// A game on no engine that has a reader: its scripts, and its listeners.
import { keysInCode } from '../code/keys-in-code.js';
import { findAll, has } from '../code/script.js';
import type { Script } from '../code/script.js';
import { keysOf, usesOf } from '../evidence.js';
import type { Evidence, MouseUse, Use } from '../evidence.js';
import { hasMovement } from '../key-names.js';
import { valuesIn } from '../page/game-page.js';
import type { GamePage } from '../page/game-page.js';
import { sourceOf } from '../page/notes.js';
import { followsFingers, hasOnScreenButtons, hearsTaps, takesFingerForMouse } from './own-touch.js';

/** Libraries that listen to touch, and ask for the lock, whether or not the game does. */
const LIBRARY =
  /PixiJS|"BABYLON\.|Crafty\.|melonJS|Excalibur|OrbitControls|emscripten_|MozPrintableKey/;
const LISTENING =
  /(?:["(.]|\bon)(key(?:down|up|press)|touch(?:start|end|move)|(?:mouse|pointer)(?:down|move)|click)\b/g;
const KEY_FIELD = /\.(keyCode|which|code|key)\b/;
const AIM = /atan2\([^;]{0,60}(mouse|client[XY]|page[XY]|offset[XY]|pointer|cursor)/i;
const RIGHT_CLICK = /\.button===?2\b|\b2===?\w+\.button\b|\.which===?3\b/;

const LOCK = /\.requestPointerLock(\?\.)?\(/;

const PACKED = /(?<![\w$.])eval\((?!")/;
/** A game that reads only these jumps or flaps, and perhaps starts. */
const ONE_ACTION_KEY = /^(Space|ArrowUp|KeyW|Enter)$/;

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

async function mouseUseOf(
  code: Script[],
  hears: (types: RegExp) => boolean,
): Promise<MouseUse | undefined> {
  if (await has(code, LOCK)) return 'look';
  if (!hears(/(mouse|pointer)move/)) return undefined;
  if (await has(code, AIM)) return 'aim';
  return hears(/(mouse|pointer)down|click/) ? 'point' : undefined;
}

export async function readPlain(page: GamePage): Promise<Evidence> {
  const listeners = page.listeners();
  const keyListeners = listeners.filter(({ type }) => type.startsWith('key'));
  const sources = keyListeners.length ? listeners.map(({ source }) => source) : [];
  const [scripts, found] = await readCode(page, sources);
  const own: Script[] = [];
  for (const script of scripts) if (!(await has([script], LIBRARY))) own.push(script);

  // A game may add its listeners only when it starts.
  const written = (await findAll(own, LISTENING)).map(([, type]) => type!);
  const heard = [...listeners.map(({ type }) => type), ...written];
  const hears = (types: RegExp): boolean => heard.some((type) => types.test(type));
  const uses = hears(/^key/) ? found : [];
  const keys = keysOf(uses);

  const isOneAction = keys.length > 0 && keys.every((key) => ONE_ACTION_KEY.test(key));
  // A game that moves by keys is not played by its mouse alone.
  const isOnlyMouse = hasMovement(keys) && (await takesFingerForMouse(listeners, own));
  const hasOwnTouch =
    hasOnScreenButtons(page) ||
    (!isOnlyMouse && (await followsFingers(listeners, own, page.notes.isLate ? written : []))) ||
    (isOneAction && written.includes('touchstart') && hearsTaps(listeners));

  // A compiled engine listens to everything, whatever its game reads.
  const isCompiled = page.loaded(/\.wasm/).length > 0 && keyListeners.length > 0 && !uses.length;
  const mouse = isCompiled ? undefined : await mouseUseOf(own, hears);
  const rightClicks =
    mouse && (hasMovement(keys) || mouse === 'look') && (await has(own, RIGHT_CLICK));

  const hearsPointer = hears(/^(?!key)/);
  const passesKeysOn = keyListeners.some(({ source }) => KEY_FIELD.test(source));
  const mayReadKeys = keyListeners.length
    ? !hearsPointer || passesKeysOn || isCompiled || page.hasSkippedOwnScript
    : !hearsPointer && !!page.document.querySelector('canvas');
  // Packed code shows only its listeners, and may read its movement elsewhere.
  const isPartlyRead = passesKeysOn && !hasMovement(keys) && (await has(scripts, PACKED));
  return {
    engine: 'plain',
    uses: rightClicks ? [...uses, ...usesOf(['mouse-right'])] : uses,
    mouse,
    hasOwnTouch,
    hasUnknownKeys: (!uses.length && mayReadKeys) || isPartlyRead,
    isStepwise: hears(/keydown/) && !hears(/keyup/),
  };
}
