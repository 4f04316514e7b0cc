// GameMaker: calls of its key functions, and objects' key events. The game and the engine are one file.
import { findKeyByNumber } from '../../controls/key-codes.js';
import { keysInCode } from '../code/keys-in-code.js';
import { findAll, has } from '../code/script.js';
import { usesOf } from '../evidence.js';
import { keyNamed } from '../key-names.js';
import type { Reader } from './reader.js';

/** An export may rename `keyboard_check` and its kin, but each still looks a key up in one object. */
const LOOK_UP = /function ([\w$]+)\(([\w$]+)\)\{return ([\w$]+)\.[\w$]+\[(?:[\w$]+\()?\2\)?\];?\}/g;
/** Old exports have at least this many of them. New ones leave out those that the game does not call. */
const KEY_FUNCTION_COUNT = 3;
const KEY_EVENT = /[{,]Key(?:Pressed|Released)?_(\w+):/g;
/** `ord("W")`, under any name, as the argument of another call. */
const LETTER_CALL = /([\w$]{1,30})\([\w$]{1,30}\("([A-Z\d])"\)\)/g;
const AIM = /point_direction\([^;]{0,80}(mouse_x|g_pBuiltIn\.get_mouse_x)/;
const CLICK = /mouse_check_button\w*\(1\)|GlobalLeftButton\w+:/;
const CLICK_ON_OBJECT = /LeftButton\w+:/;
const OWN_TOUCH = /(?<!function )virtual_key_add\(/;

export const readGameMaker: Reader = async (page) => {
  if (!page.global('GameMaker_Init')) return undefined;
  const scripts = await page.scripts();
  const lookUps = await findAll(scripts, LOOK_UP);
  const renamed = lookUps
    .filter(
      ([text, , , owner]) =>
        text.includes('yyGetInt32') ||
        lookUps.filter((other) => other[3] === owner).length >= KEY_FUNCTION_COUNT,
    )
    .map(([, name]) => name!.replaceAll('$', '\\$'));
  const subjects = new RegExp(`^(${['keyboard_check\\w*', ...renamed].join('|')})$`);
  const letters = (await findAll(scripts, LETTER_CALL))
    .filter(([, name]) => subjects.test(name!))
    .map(([, , letter]) => findKeyByNumber(letter!.charCodeAt(0))?.code);
  const events = (await findAll(scripts, KEY_EVENT)).map(([, name]) => keyNamed(name!));
  const uses = [
    ...(await keysInCode(scripts, { subjects, bundles: scripts })),
    ...usesOf([...letters, ...events]),
  ];
  const clicks = await has(scripts, CLICK);
  return {
    engine: 'GameMaker',
    uses,
    mouse: (await has(scripts, AIM)) ? 'aim' : clicks ? 'point' : undefined,
    hasOwnTouch: await has(scripts, OWN_TOUCH),
    hasUnknownKeys: !uses.length && !clicks && !(await has(scripts, CLICK_ON_OBJECT)),
  };
};
