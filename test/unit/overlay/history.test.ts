import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { editProfile } from '../../../src/actions/profile/profile.js';
import { History } from '../../../src/overlay/editor/history.js';

function undone(history: History, profile: any) {
  const edited = editProfile(profile, history.undoEdits(profile));
  history.forgetLast();
  return edited;
}

describe("the editor's history", () => {
  it('goes back through any profiles, one at a time', () => {
    const name = fc.constantFrom('a', 'b', '__proto__');
    const some = (fields) => fc.record(fields, { requiredKeys: [] });
    const profile = some({
      scale: fc.constantFrom(1, 2),
      later: fc.constantFrom(null, [1], { deep: { er: 1 } }, 'text'),
      actions: fc.dictionary(name, fc.record({ turbo: fc.nat(2) }), { minKeys: 1 }),
    }).map((fields) => JSON.parse(JSON.stringify({ version: 1, ...fields })));
    const profiles = fc.uniqueArray(profile, {
      minLength: 2,
      selector: (it) => JSON.stringify(it),
    });
    const property = fc.property(profiles, (all) => {
      const history = new History();
      for (const [index, next] of all.slice(1).entries()) history.record(all[index], next);
      let present = all.at(-1);
      for (const earlier of all.slice(0, -1).reverse()) {
        present = undone(history, present);
        assert.deepEqual(present, earlier);
      }
      assert.equal(history.canUndo, false);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  it('takes a run of steps as one change, and one that ends where it began as none', () => {
    const history = new History();
    const step = (from, to, run) =>
      history.record({ version: 1, scale: from }, { version: 1, scale: to }, run);
    step(1, 2, 'size');
    step(2, 1, 'size');
    assert.equal(history.canUndo, false);
    step(1, 2, 'size');
    step(2, 3, 'size');
    history.endRun();
    step(3, 4, 'size');
    assert.equal(undone(history, { version: 1, scale: 4 }).scale, 3);
    assert.equal(undone(history, { version: 1, scale: 3 }).scale, 1);
  });

  it("keeps another tab's changes when it undoes a reset", () => {
    const history = new History();
    history.record({ version: 1, scale: 2, opacity: 0.5 }, { version: 1 });
    const theirs = { version: 1, opacity: 0.8, leftHanded: true };
    assert.deepEqual(undone(history, theirs), { ...theirs, scale: 2 });
  });
});
