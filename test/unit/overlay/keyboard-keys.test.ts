import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { CLOSE, keyName, placeKeys } from '../../../src/overlay/keyboard/keys.js';
import { phones } from './layout-arbitraries.js';

const NAMES = [
  ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789`-=[]\\;',./",
  ...'Space Enter Backspace Escape Tab Up Down Left Right Shift Ctrl Alt'.split(' '),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
];

it('the drawn keyboard has every key, large enough, in the lower 60% of any phone', () => {
  const property = fc.property(phones, ({ safe }) => {
    const keys = placeKeys(safe);
    const names = keys.map(({ code }) => (code === CLOSE ? code : keyName(code)));
    assert.deepEqual(names.sort(), [...NAMES, CLOSE].sort());
    for (const { code, x, y, width, height } of keys) {
      const [right, bottom] = [safe.x + safe.width, safe.y + safe.height];
      const top = bottom - 0.6 * safe.height;
      assert.ok(width >= 28 && height >= 32, `${code} is small`);
      assert.ok(Math.min(x - safe.x, y - top, right - x - width, bottom - y - height) > -1e-6);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});
