// LittleJS. It sends WASD as the arrows, so a game mentions only those.
import { has } from '../code/script.js';
import type { Script } from '../code/script.js';
import { usesOf } from '../evidence.js';
import type { Use } from '../evidence.js';
import { ARROWS } from '../key-names.js';
import type { Reader } from './reader.js';
import { readScriptEngine } from './script-engine.js';

const DIRECTION = /keyDirection\(\)/;

const moreUses = async (scripts: Script[]): Promise<Use[]> =>
  (await has(scripts, DIRECTION)) ? usesOf([...ARROWS]) : [];

export const readLittleJs: Reader = (page) =>
  readScriptEngine(page, {
    engine: 'LittleJS',
    file: /\/littlejs[\w.]*\.js/,
    mark: /engineName="LittleJS"|function keyWasPressed\(|const keyWasPressed=/,
    subjects: /^key(IsDown|WasPressed|WasReleased)$/,
    keyboard: /if\((\w+\.)?keyIsDown\(/,
    cursor: /[(=]mousePos\.(x|subtract)/,
    aim: /mousePos\.subtract\([^;]{0,40}\)\.(angle|normalize)/,
    ownTouch: /touchGamepadEnable(=|\()(true|!0|1)/i,
    moreUses,
  });
