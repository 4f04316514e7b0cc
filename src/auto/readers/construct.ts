// Construct 2 and 3: the project's data, which is nested lists. It is searched, since parsing would take too long.
import { findKeyByNumber } from '../../controls/key-codes.js';
import { findAll, has } from '../code/script.js';
import { usesOf } from '../evidence.js';
import type { Use } from '../evidence.js';
import { ARROWS, hasOpposedPair, WASD } from '../key-names.js';
import type { GamePage } from '../page/game-page.js';
import { TOUCH_CONTROLS } from './reader.js';
import type { Reader } from './reader.js';

const engine = 'Construct';

/** A condition's only parameter, if it is of type 9, a key. */
const KEY_PARAMETER = /(?:false|null|true),\[\[9,(\d+)\]\]/g;
/**
 * The settings of a Platform, 8 Direction or Car behaviour: a speed, two accelerations and some more,
 * with "default controls" second to last. Minified exports have no names for behaviours.
 */
const MOVEMENT =
  /(?:\[|\],)\[(?:[1-9][\d.]+,){3}(?:\d[\d.]*,){2}((?:[\w.]+,){0,3})(?:1|true),(?:1|true|0|false)\]/g;
/** Platform's sixth setting is its fall speed. The others have a flag or a fraction there. */
const isPlatform = ([, later]: RegExpExecArray): boolean => parseFloat(later!) > 1;
/** An event in which one object's condition on another makes a third move, as "is touching" does. */
const ON_SCREEN_BUTTON =
  /\[(\d+),\d+,null,\d,(?:\w+,){5}\[\[4,(\d+)\]\]\]\],\[\[(?!\1,|\2,)\d+,\d+,"[^"]+",(?:\w+,){2,3}\[\[3,[0-3]\]\]\]/g;
/** The runtime lists the expressions that a project uses, unless it is minified. */
const MOUSE_POSITION = /Mouse\.(prototype\.)?exps\.X/i;

/** Construct 3 may run in a worker, whose loads the page cannot see. It has begun once it has a canvas. */
function dataAddresses(page: GamePage): string[] {
  const loaded = page.loaded(/\/data\.js(on)?(\?|$)/);
  if (loaded.length) return loaded;
  if (page.global('c3canvas')) return [new URL('data.json', page.document.baseURI).href];
  // Early versions of Construct 2 have the project in the runtime.
  return page.global('cr', 'getProjectModel') ? page.loaded(/c2runtime/) : [];
}

export const readConstruct: Reader = async (page) => {
  const isConstruct = page.global('c3_runtimeInterface') ?? page.loaded(/c[23]runtime/)[0];
  if (!isConstruct) return undefined;
  const data = await page.files(dataAddresses(page));
  const numbers = (await findAll(data, KEY_PARAMETER)).map(([, number]) => Number(number));
  const keys = numbers.map((number) => findKeyByNumber(number)?.code ?? '');
  const movements = await findAll(data, MOVEMENT);
  // An author who moves by WASD often leaves the default controls on, for other objects too.
  const isByLetters = hasOpposedPair(keys, WASD) && !hasOpposedPair(keys, ARROWS);
  const defaults = movements.flatMap((movement): Use[] =>
    isPlatform(movement)
      ? [...usesOf(['ArrowLeft', 'ArrowRight']), { keys: ['ArrowUp'], name: 'jump' }]
      : usesOf([...ARROWS]),
  );
  const buttons = new Set((await findAll(data, ON_SCREEN_BUTTON)).map(([, , button]) => button));
  const runtime = await page.files(page.loaded(/c2runtime|objRefTable/));
  return {
    engine,
    uses: [...usesOf(keys), ...(isByLetters ? [] : defaults)],
    mouse: (await has(runtime, MOUSE_POSITION)) ? 'point' : undefined,
    hasOwnTouch: buttons.size > 1 || (await has(data, TOUCH_CONTROLS)),
    hasUnknownKeys: !data.length,
  };
};
