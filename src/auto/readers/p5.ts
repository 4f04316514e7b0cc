// p5.js, and p5play's keyboard.
import type { Reader } from './reader.js';
import { readScriptEngine } from './script-engine.js';

export const readP5: Reader = (page) =>
  readScriptEngine(page, {
    engine: 'p5.js',
    file: page.global('p5') ? /^/ : /\/p5(\.min)?\.js/,
    mark: /\.prototype\.keyIsDown=/,
    subjects: /^(keyIsDown|keyDown|keyWentDown|pressing|presses)$/,
    keyboard: /function key(Pressed|Typed|Released)|\.keyPressed=|if\(keyIsPressed/,
    cursor: /(?<![.\w])mouseX/,
    aim: /atan2\((\w+\.)?mouseY/,
    look: /(?<!\.)requestPointerLock\(\)/,
    ownTouch: /(?<![.\w])touches(\[|\.length|\))/,
  });
