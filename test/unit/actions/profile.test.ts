import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { parsePosition } from '../../../src/actions/profile/position.js';
import { readProfile } from '../../../src/actions/profile/profile.js';
import { ProfileStore } from '../../../src/actions/profile/profile-store.js';
import { SEEDED, setOf } from './kit.js';

/** Players have stored profiles like this one. Never change it: every release must open it whole. */
const SAMPLE = readFileSync(new URL('profile-v1.json', import.meta.url), 'utf8');

const plain = (value) => JSON.parse(JSON.stringify(value));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const names = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'constructor', 'a.b', '<b>'));
const factor = fc.integer({ min: 1, max: 300 }).map((n) => n / 100);
const place = some({
  at: fc.constantFrom('50% 90%', 'left 0 top 12.5px'),
  scale: factor,
  tilt: fc.jsonValue(),
});
const profiles = some({
  leftHanded: fc.boolean(),
  scale: factor,
  theme: fc.jsonValue(),
  actions: fc.dictionary(
    names,
    some({ keys: fc.constantFrom('', 'KeyG', 'wasd'), turbo: fc.nat(30), hold: fc.jsonValue() }),
    { maxKeys: 3 },
  ),
  controls: fc.dictionary(names, some({ landscape: place, portrait: place }), { maxKeys: 3 }),
}).map((fields) => plain({ version: 1, ...fields }));

/** One `localStorage` entry, which any number of tabs may open. */
function storage(text: string | null = null) {
  const slot = {
    text,
    isFull: false,
    read: () => slot.text,
    write(next: string) {
      if (slot.isFull) throw new Error('QuotaExceededError');
      slot.text = next;
    },
    tab() {
      const store = new ProfileStore(() => {});
      store.open(slot);
      return store;
    },
  };
  return slot;
}

describe('a profile of version 1', () => {
  it('opens whole, and takes effect', () => {
    const { profile, status } = storage(SAMPLE).tab();
    assert.deepEqual([profile, status], [JSON.parse(SAMPLE), 'stored']);
    const { set, actions } = setOf({
      move: { kind: 'stick', keys: 'wasd' },
      look: { kind: 'drag' },
      jump: {},
      fire: { keys: 'KeyX' },
    });
    set.useProfile(profile);
    for (const [name, changes] of Object.entries(profile.actions!)) {
      assert.deepEqual(actions[name].settings, { ...actions[name].settings, ...changes });
    }
  });

  it('is read as people save and paste it', () => {
    const forms = [
      `\uFEFF${SAMPLE}`,
      `\n\u00a0 ${SAMPLE}\t\n`,
      SAMPLE.replaceAll('\n', '\r\n'),
      SAMPLE.replace('ShiftLeft', ', shiftleft'),
    ];
    for (const text of forms) assert.deepEqual(readProfile(text), JSON.parse(SAMPLE));
  });

  it('comes back as it was written, with what this version does not know', () =>
    fc.assert(
      fc.property(profiles, (profile) =>
        assert.deepEqual(readProfile(JSON.stringify(profile)), profile),
      ),
      SEEDED,
    ));

  it('is either read or refused with a reason, whatever is cut from it or put into it', () => {
    const damaged = fc
      .tuple(fc.nat(SAMPLE.length), fc.nat(12), fc.oneof(fc.string(), fc.json()))
      .map(([at, cut, put]) => SAMPLE.slice(0, at) + put + SAMPLE.slice(at + cut));
    const property = fc.property(fc.oneof(damaged, fc.anything()), (input) => {
      let profile;
      try {
        profile = readProfile(input);
      } catch (error) {
        return assert.match(`${error}`, /^TypeError: The profile is refused: \w/);
      }
      assert.deepEqual(readProfile(profile), profile);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1500 });
  });

  for (const [text, cause] of [
    ['{"version":2}', /its version, 2, is later/],
    ['{}', /version must be 1/],
    ['[]', /must be an object/],
    ['{"version":1,"act', /not JSON/],
    ['{"version":1,"opacity":"dim"}', /opacity must be a number from 0 to 1/],
    ['{"version":1,"actions":[]}', /actions must be an object/],
    ['{"version":1,"actions":{"jump":{"keys":"Spacebar"}}}', /actions\.jump\.keys must be/],
    [
      '{"version":1,"controls":{"a":{"portrait":{"at":"<b>"}}}}',
      /controls\.a\.portrait\.at must be a position/,
    ],
    [`{"version":1,"note":"${'é'.repeat(33_000)}"}`, /over 64 KB/],
    [`{"version":1,"deep":${'['.repeat(30_000)}${']'.repeat(30_000)}}`, /nested too deeply/],
  ] as const) {
    it(`is refused if it reads ${text.slice(0, 60)}`, () =>
      assert.throws(() => readProfile(text), cause));
  }
});

describe('a stored profile', () => {
  it('keeps the edits of every tab, and all that was there before', () => {
    const edit = fc.tuple(
      fc.nat(2),
      fc.constantFrom('x', 'y', 'z'),
      fc.integer({ min: 1, max: 30 }),
    );
    const property = fc.property(profiles, fc.array(edit, { minLength: 1 }), (profile, edits) => {
      const slot = storage(JSON.stringify(profile));
      const tabs = [slot.tab(), slot.tab(), slot.tab()];
      const expected = plain({ actions: {}, ...profile });
      for (const [tab, name, turbo] of edits) {
        tabs[tab].edit([[['actions', name, 'turbo'], turbo]]);
        expected.actions[name] = { ...expected.actions[name], turbo };
      }
      assert.deepEqual(JSON.parse(slot.text!), expected);
    });
    fc.assert(property, SEEDED);
  });

  it('that is refused gets one warning, and stays as it is until a reset or an import', (t) => {
    const warn = t.mock.method(console, 'warn', () => {});
    const slot = storage('{"version":2}');
    const store = slot.tab();
    store.edit([[['opacity'], 0.5]]);
    assert.deepEqual(
      [slot.text, store.profile.opacity, store.status, warn.mock.callCount()],
      ['{"version":2}', 0.5, 'refused', 1],
    );
    store.replace();
    assert.deepEqual([slot.text, store.status], ['{"version":1}', 'stored']);
  });

  it('is not overwritten once a later version has written it from another tab', (t) => {
    t.mock.method(console, 'warn', () => {});
    const slot = storage(SAMPLE);
    const store = slot.tab();
    slot.text = '{"version":2}';
    store.edit([[['opacity'], 0.5]]);
    assert.deepEqual([slot.text, store.profile.leftHanded], ['{"version":2}', true]);
  });

  it('lasts for the visit while storage is full, and is saved once there is room', () => {
    const slot = storage();
    const [store, other] = [slot.tab(), slot.tab()];
    slot.isFull = true;
    store.edit([[['opacity'], 0.5]]);
    assert.deepEqual([store.profile.opacity, store.status], [0.5, 'unavailable']);
    slot.isFull = false;
    other.edit([[['leftHanded'], true]]);
    store.edit([[['scale'], 2]]);
    assert.deepEqual(
      [JSON.parse(slot.text!), store.status],
      [{ version: 1, leftHanded: true, opacity: 0.5, scale: 2 }, 'stored'],
    );
  });

  it('lasts for the visit where storage is denied', () => {
    const deny = () => assert.fail('SecurityError');
    const store = new ProfileStore(() => {});
    store.open({ read: deny, write: deny });
    assert.equal(store.status, 'unavailable');
    store.edit([[['opacity'], 0.5]]);
    store.edit([[['scale'], 2]]);
    assert.deepEqual(
      [store.profile, store.status],
      [{ version: 1, opacity: 0.5, scale: 2 }, 'unavailable'],
    );
  });
});

describe('a profile near 64 KB', () => {
  const ofSize = (bytes: number, fields = {}) => {
    const empty = JSON.stringify({ version: 1, ...fields, note: '' });
    return JSON.stringify({ version: 1, ...fields, note: 'x'.repeat(bytes - empty.length) });
  };

  it('takes no edit that it has no room for, and every edit that it has', () => {
    const text = ofSize(65_536, { leftHanded: true });
    const slot = storage(text);
    const store = slot.tab();
    assert.equal(store.edit([[['opacity'], 0.5]]), false);
    assert.deepEqual([slot.text, store.profile, store.isFull], [text, JSON.parse(text), true]);
    assert.equal(store.edit([[['leftHanded'], undefined]]), true);
    assert.deepEqual([store.profile.opacity, store.isFull], [undefined, false]);
  });

  it('is refused if it would be too large to open once it was saved', () => {
    const text = ofSize(65_536, { actions: { jump: { keys: 'a' } } });
    assert.throws(() => readProfile(text), /over 64 KB/);
  });

  it('opens, when another tab stores it while an edit is unsaved', () => {
    const slot = storage();
    const store = slot.tab();
    slot.isFull = true;
    store.edit([[['opacity'], 0.5]]);
    slot.text = ofSize(65_536);
    store.reload();
    assert.deepEqual([store.profile, store.status], [JSON.parse(slot.text), 'stored']);
  });
});

describe("a profile's numbers", () => {
  it('are kept as they are, and move a drag by a finite amount', () => {
    const anyFactor = fc.double({ min: Number.MIN_VALUE, max: Number.MAX_VALUE, noNaN: true });
    const property = fc.property(anyFactor, (sensitivity) => {
      const { profile } = storage(
        JSON.stringify({ version: 1, actions: { look: { sensitivity } } }),
      ).tab();
      const { set, actions, poll } = setOf({ look: { kind: 'drag' } });
      set.useProfile(profile);
      actions.look.move({ deltaX: 60, deltaY: 0, scale: 1 }, {} as any);
      assert.equal(profile.actions!.look.sensitivity, sensitivity);
      assert.deepEqual(poll().look, { deltaX: 60 * Math.min(sensitivity, 1000), deltaY: 0 });
    });
    fc.assert(property, SEEDED);
  });
});

describe('a position', () => {
  const pointIn400x200 = (text) => {
    const { x, y } = parsePosition(text) ?? {};
    return x && y && [x.fraction * 400 + x.pixels, y.fraction * 200 + y.pixels];
  };

  it('is read as CSS reads it, in any case and with commas', () => {
    const texts = [
      '50% 90%',
      ' Right 80PX, bottom 25% ',
      'bottom 50px left 10px',
      'top center',
      '0 -4px',
    ];
    assert.deepEqual(texts.map(pointIn400x200), [
      [200, 180],
      [320, 150],
      [10, 150],
      [200, 0],
      [0, -4],
    ]);
  });

  it('is refused without two or four values that make one', () => {
    for (const text of [
      '',
      '50%',
      '5 5',
      '1em 2em',
      'left right',
      'left 5px right 5px',
      '1px 2px 3px 4px',
    ]) {
      assert.equal(parsePosition(text), undefined, text);
    }
  });
});
