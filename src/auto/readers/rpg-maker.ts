// RPG Maker MV and MZ: the engine's map from keys to actions, which plugins add to.
import { findKeyByNumber } from '../../controls/key-codes.js';
import type { Use } from '../evidence.js';
import { dataAt } from '../page/game-page.js';
import type { Reader } from './reader.js';

/** The engine has these for test play and for long lists. */
const UNNEEDED = ['tab', 'control', 'debug', 'pageup', 'pagedown'];
/** The engine names these actions after their keys. */
const NAMES = new Map([
  ['ok', 'confirm'],
  ['escape', 'cancel'],
  ['shift', 'dash'],
]);

export const readRpgMaker: Reader = (page) => {
  const keyMap = page.global('Input', 'keyMapper');
  if (!keyMap) return undefined;
  const uses = new Map<string, Use>();
  for (const number of Object.keys(keyMap)) {
    const action = dataAt(keyMap, number);
    const key = findKeyByNumber(Number(number))?.code;
    if (!key || typeof action !== 'string' || UNNEEDED.includes(action)) continue;
    const keys = [...(uses.get(action)?.keys ?? []), key];
    uses.set(action, { keys, name: NAMES.get(action) ?? action });
  }
  return { engine: 'RPG Maker', uses: [...uses.values()], isStepwise: true };
};
