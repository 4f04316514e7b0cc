import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { layOut } from '../../../src/overlay/layout/layout.js';
import {
  between,
  controlSets,
  hands,
  phones,
  PLACES,
  plain,
  position,
} from './layout-arbitraries.js';
import { button, byId, gapBetween } from './layout-kit.js';

const SLACK = 1e-4;
const RUNS = Number(process.env.RUNS ?? 300);
const someIds = fc.constantFrom('s0', 's1', 'b0', 'b1', 'b2', 'b9');

function forAll(controls: fc.Arbitrary<any>, preferences: fc.Arbitrary<any>, check: any) {
  const property = fc.property(phones, controls, preferences, (screen, list, chosen) => {
    check(layOut(screen, list, chosen), list, chosen, screen);
  });
  fc.assert(property, { seed: 5, numRuns: RUNS, endOnFailure: true });
}

const circlesOf = ({ buttons, sticks, fan }: any) => [
  ...buttons,
  ...sticks,
  ...(fan ? [{ ...fan, id: 'the fan' }, ...fan.buttons] : []),
];

function assertOnScreen(layout: any) {
  const { x, y, width, height } = layout.safe;
  for (const { id, cx, cy, radius } of circlesOf(layout)) {
    const room = Math.min(cx - x, cy - y, x + width - cx, y + height - cy);
    assert.ok(radius >= 0 && room >= radius - SLACK, `${id} leaves the safe rect`);
  }
}

/** @param mayOverlap Whether two circles are allowed to. */
function assertApart(layout: any, mayOverlap: (a: any, b: any) => boolean = () => false) {
  const circles = circlesOf(layout);
  for (const [index, a] of circles.entries()) {
    for (const b of circles.slice(index + 1).filter((b) => !mayOverlap(a, b))) {
      const gap = layout.sticks.includes(a) || layout.sticks.includes(b) ? 12 : 0;
      assert.ok(gapBetween(a, b) >= gap - SLACK, `${a.id} is too near ${b.id}`);
    }
  }
}

function assertLargeEnough(layout: any) {
  for (const { id, radius } of circlesOf(layout)) assert.ok(radius >= 22 - SLACK, `${id} is small`);
}

function assertTopHalfFree({ safe, buttons, sticks, fan }: any, controls: any[]) {
  if (safe.width > safe.height) return;
  for (const { id, cy, radius } of [...buttons, ...sticks, ...(fan ? [fan] : [])]) {
    if (controls.some((control) => control.id === id && control.at === 'menu')) continue;
    assert.ok(cy - radius >= safe.y + safe.height / 2 - SLACK, `${id} is in the top half`);
  }
}

const sheetCoversRing = (layout: any) => (a: any, b: any) =>
  layout.sticks.includes(a) && !!layout.fan?.buttons.includes(b);

describe('the layout of up to 16 buttons and two sticks, on any phone', () => {
  it('has every control on screen, apart from the others, and at least 44 px across', () =>
    forAll(controlSets(16), hands, (layout, controls) => {
      assert.deepEqual(Object.keys(byId(layout)).sort(), controls.map(({ id }) => id).sort());
      assertOnScreen(layout);
      assertApart(layout);
      assertLargeEnough(layout);
    }));

  it('leaves the top half to the game when upright, but for menu buttons and the sheet', () =>
    forAll(controlSets(16), hands, assertTopHalfFree));

  it('has no fan for six buttons, and never one for a single button', () =>
    forAll(controlSets(16), hands, ({ fan }, controls) => {
      const free = controls.filter(({ kind, at }) => kind === 'button' && !at);
      assert.ok(!fan || (free.length > 6 && fan.buttons.length > 1));
    }));

  it('keeps the order of priorities, and groups together', () =>
    forAll(controlSets(16), hands, ({ buttons, fan }, controls) => {
      const isFree = ({ id }) => !controls.find((control) => control.id === id).at;
      const all = [...buttons, ...(fan?.buttons ?? [])].filter(isFree);
      const leaders = all.filter(({ group }, i) => !group || group !== all[i - 1]?.group);
      const groups = leaders.map(({ group }) => group).filter(Boolean);
      assert.equal(new Set(groups).size, groups.length);
      assert.ok(leaders.every(({ priority }, i) => !i || leaders[i - 1].priority <= priority));
    }));
});

describe('the layout of five or six buttons with no place', () => {
  const beside = controlSets(PLACES.length).map((list) =>
    list.filter(({ kind, at }) => kind === 'stick' || at),
  );
  const controls = fc
    .tuple(beside, fc.array(plain, { minLength: 5, maxLength: 6 }))
    .map(([others, free]) => [...others, ...free.map((more, i) => button(`free${i}`, more))])
    .filter((list) => list.filter(({ kind }) => kind === 'button').length <= 16);

  it('shows them all, whatever else is on the phone', () =>
    forAll(controls, hands, (layout, list) => {
      assert.equal(layout.fan, null);
      assert.equal(Object.keys(byId(layout)).length, list.length);
      assertOnScreen(layout);
      assertApart(layout);
      assertLargeEnough(layout);
      assertTopHalfFree(layout, list);
    }));
});

describe('the layout with any positions and sizes', () => {
  const ids = fc.constantFrom('s0', 's1', ...Array.from({ length: 16 }, (_, i) => `b${i}`));
  const spot = fc.oneof(position, fc.constant('50% 70%'));
  const authored = fc.record(
    { at: spot, size: fc.constantFrom('44px', '90px', '300px') },
    { requiredKeys: [] },
  );
  const controls = fc
    .tuple(controlSets(16), fc.dictionary(ids, authored, { maxKeys: 6 }))
    .map(([list, more]) => list.map((each) => ({ ...each, ...more[each.id] })));
  const place = fc
    .record({ at: spot, scale: fc.constantFrom(1e-9, 0.5, 1.3, 3) }, { requiredKeys: [] })
    .map((both) => ({ landscape: both, portrait: both }));
  const profiles = fc.record({
    leftHanded: fc.boolean(),
    scale: fc.constantFrom(0.5, 1, 1, 1.4, 3),
    controls: fc.dictionary(ids, place, { maxKeys: 12, size: 'max' }),
  });

  it('has no overlap but of a sheet and a ring, nothing under 44 px, and loses no control', () =>
    forAll(controls, profiles, (layout, list, profile) => {
      const isPlaced = ({ id }) =>
        !!profile.controls[id]?.portrait.at || list.some((c) => c.id === id && /%/.test(c.at));
      const mayTouch = (a, b) => isPlaced(a) && isPlaced(b) && gapBetween(a, b) > -SLACK;
      assert.equal(Object.keys(byId(layout)).length, list.length);
      assertOnScreen(layout);
      assertApart(layout, (a, b) => mayTouch(a, b) || sheetCoversRing(layout)(a, b));
      assertLargeEnough(layout);
    }));

  it('makes no control smaller for a larger size, beside a picture too', () => {
    const scales = fc.array(between(30, 310), { minLength: 3, maxLength: 3 });
    const picture = fc.option(between(0, 200), { nil: undefined, freq: 2 });
    const chosen = fc.tuple(fc.oneof(hands, profiles), scales, picture);
    const property = fc.property(phones, controls, chosen, (bare, list, [profile, some, x]) => {
      const screen = { ...bare, picture: x && { x, y: 0, width: bare.width - 2 * x, height: 280 } };
      const layouts = [...some, 100]
        .sort((a, b) => a - b)
        .map((percent) => layOut(screen, list, { ...profile, scale: percent / 100 }));
      for (const [index, layout] of layouts.entries()) {
        assertOnScreen(layout);
        assertApart(layout, (a, b) => gapBetween(a, b) > -SLACK || sheetCoversRing(layout)(a, b));
        const before = byId(layouts[index - 1] ?? layout);
        for (const [id, { radius }] of Object.entries<any>(byId(layout))) {
          assert.ok(radius >= before[id].radius - SLACK, `${id} has shrunk`);
        }
      }
    });
    fc.assert(property, { seed: 5, numRuns: RUNS, endOnFailure: true });
  });
});

describe('the layout beyond what a phone holds', () => {
  it('stays on screen with the most extreme numbers that a profile can hold', () => {
    const scale = fc.constantFrom(Number.MIN_VALUE, Number.MAX_VALUE, 1);
    const far = '9'.repeat(308);
    const at = fc.constantFrom(`${far}% -${far}%`, `right ${far}px bottom -${far}%`);
    const place = fc.record({ at, scale }).map((both) => ({ landscape: both, portrait: both }));
    const profiles = fc.record({ scale, controls: fc.dictionary(someIds, place, { maxKeys: 2 }) });
    forAll(controlSets(4), profiles, assertOnScreen);
  });

  it('gives each of 40 buttons a circle of its own', () =>
    forAll(controlSets(40), hands, (layout) => {
      assertOnScreen(layout);
      assertApart(layout, sheetCoversRing(layout));
      assert.ok(circlesOf(layout).every(({ radius }) => radius > 0));
    }));

  it('stays inside a box of any size, down to none, at any scale', () => {
    const scale = fc.constantFrom(1e-9, 1, 1e9);
    const property = fc.property(fc.nat(200), fc.nat(200), controlSets(8), scale, (...values) => {
      const [width, height, controls, factor] = values;
      const screen = { width, height, safe: { x: 0, y: 0, width, height }, scale: 1 };
      assertOnScreen(layOut(screen, controls, { scale: factor }));
    });
    fc.assert(property, { seed: 5, numRuns: RUNS / 4 });
  });
});
