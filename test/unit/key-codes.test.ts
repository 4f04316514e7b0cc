import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { _keyDefinitions } from 'puppeteer-core/internal/common/USKeyboardLayout.js';
import {
  findKey,
  keysOfStick,
  parseCodes,
  parseKeySets,
  pushOfKeys,
  withShift,
} from '../../src/controls/key-codes.js';
import { stickValue } from '../../src/controls/stick-value.js';

fc.configureGlobal({ seed: 1, numRuns: 300 });

const run = (prefix: string, ends: Iterable<string | number>) =>
  [...ends].map((end) => prefix + end);
/** The 104 keys of a full US keyboard, and the equals key of Apple's number pad. */
const CODES = [
  ...run('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  ...run('Digit', '0123456789'),
  ...run('F', [...'123456789', 10, 11, 12]),
  ...run('Numpad', [
    ...'0123456789',
    'Add',
    'Subtract',
    'Multiply',
    'Divide',
    'Decimal',
    'Enter',
    'Equal',
  ]),
  ...run('Arrow', ['Up', 'Down', 'Left', 'Right']),
  ...['Shift', 'Control', 'Alt', 'Meta', 'Bracket'].flatMap((name) => run(name, ['Left', 'Right'])),
  ...`Escape Tab CapsLock Space Enter Backspace ContextMenu PrintScreen ScrollLock Pause Insert Delete Home
    End PageUp PageDown NumLock Backquote Minus Equal Backslash Semicolon Quote Comma Period Slash`.split(
    /\s+/,
  ),
];
const code = fc.constantFrom(...CODES);

describe('key codes', () => {
  it('give the key and keyCode of Puppeteer’s US layout, with Num Lock on', () => {
    assert.equal(new Set(CODES).size, 105);
    for (const code of CODES) {
      const { key, keyCode, shiftKey, shiftKeyCode, location = 0 } = _keyDefinitions[code];
      const expected = shiftKeyCode ? { key: shiftKey, keyCode: shiftKeyCode } : { key, keyCode };
      assert.deepEqual(findKey(code), { code, ...expected, location });
    }
  });

  it('give that layout’s key with Shift', () => {
    for (const code of CODES.filter((code) => !code.startsWith('Numpad'))) {
      const { key, shiftKey = key } = _keyDefinitions[code];
      assert.equal(withShift(findKey(code)!).key, shiftKey);
    }
  });

  it('include those of other layouts and of media keys', () => {
    const codes = ['IntlRo', 'IntlYen', 'Lang1', 'NonConvert', 'NumpadComma', 'MediaPlayPause'];
    assert.deepEqual(parseCodes(codes.join().toLowerCase()), codes);
  });

  it('are read in any case, between any spaces and commas', () => {
    const typed = code.chain((code) =>
      fc.tuple(fc.constant(code), fc.mixedCase(fc.constant(code))),
    );
    fc.assert(
      fc.property(fc.array(typed), fc.stringMatching(/^[ ,\n\t]+$/), (pairs, gap) => {
        assert.deepEqual(
          parseCodes(gap + pairs.map(([, text]) => text).join(gap)),
          pairs.map(([code]) => code),
        );
      }),
    );
  });

  it('may be given as a character or a direction, but not as a name that fits two keys', () => {
    assert.deepEqual(parseCodes('F 1 / up Esc'), ['KeyF', 'Digit1', 'Slash', 'ArrowUp', 'Escape']);
    for (const word of ['Shift', 'Key', 'Arrow', 'constructor', '8 x9'])
      assert.equal(parseCodes(word), undefined);
  });

  it('make sets only in fours', () => {
    fc.assert(
      fc.property(fc.array(code), (codes) => {
        const expected = codes.length % 4 ? undefined : ['KeyW', 'KeyA', 'KeyS', 'KeyD', ...codes];
        assert.deepEqual(parseKeySets(`WASD ${codes}`)?.flat(), expected);
      }),
    );
  });

  it('that a stick holds would push a stick the same way', () => {
    const sets = parseKeySets('wasd arrows')!;
    const offset = fc.integer({ min: -100, max: 100 }).map((n) => n / 100);
    fc.assert(
      fc.property(offset, offset, (x, y) => {
        const value = stickValue(x, y, { axis: 'both', shape: 'circle', directions: 8 }, 0, '');
        const push = pushOfKeys(sets, new Set(keysOfStick(sets, value)));
        assert.deepEqual(
          push,
          value.travel > 0.3 ? [Math.sign(value.valueX), Math.sign(value.valueY)] : [0, 0],
        );
      }),
    );
  });
});
