// KAPLAY, and Kaboom as it was called before.
import { findAll } from '../code/script.js';
import type { Script } from '../code/script.js';
import type { Use } from '../evidence.js';
import { keyNamed } from '../key-names.js';
import type { Reader } from './reader.js';
import { readScriptEngine } from './script-engine.js';

/** A named button, such as `jump: {keyboard: ["space", "up"]}`. */
const BUTTON = /(\w{1,30})"?:\{[^{}]{0,100}?keyboard(?:Code)?:(\[[^\]]*\]|"[^"]*")/g;

async function moreUses(scripts: Script[]): Promise<Use[]> {
  return (await findAll(scripts, BUTTON)).map(([, name, list]) => {
    const keys = [...list!.matchAll(/"([^"]*)"/g)].flatMap(([, key]) => keyNamed(key!) ?? []);
    return { name, keys };
  });
}

export const readKaplay: Reader = (page) =>
  readScriptEngine(page, {
    engine: 'KAPLAY',
    file: /\/(kaplay|kaboom)(@[^/]+)?(\/dist\/\w+)?(\.min)?\.m?js/,
    mark: /[{,](isKeyPressedRepeat|keyIsPressed|keyPressRep)[:,]/,
    subjects: /^(on|is)?key(Is)?(Down|Press|Release)/i,
    engineCalls: /burp&&[\w$.]+\("b"|isKeyDown\("shift"\)\?this\.typedText/g,
    keyboard: /[kK]ey(Down|Press)\((\(|function|\w+,\()/,
    variableKey: /[kK]eyDown\([a-z]\w*[,)]/,
    cursor: /toWorld\((\w+\.)?mousePos\(|mouseWorldPos\(\)[.)]/,
    aim: /mousePos\(\)\)?\.(angle|sub)\(|\.angle\((\w+\.)?(toWorld\()?(\w+\.)?mousePos/,
    look: /setCursorLocked\((true|!0)/,
    ownTouch: /onTouchEnd\((\([\w$,]*\)=>|[\w$]+=>|function)/,
    moreUses,
  });
