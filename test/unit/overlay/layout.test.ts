import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { layOut, stickBase } from '../../../src/overlay/layout/layout.js';

const button = (id, more = {}) => ({
  ...{ id, label: id, action: id, priority: 50, size: 'medium', group: '' },
  ...more,
});
const several = (count, more = {}) =>
  Array.from({ length: count }, (_, i) => button(`b${String(i).padStart(2, '0')}`, more));
const on = (width, height, buttons, scale = 1) =>
  layOut({ width, height, safe: { x: 0, y: 0, width, height }, scale }, buttons, {});
const circles = ({ buttons }) => buttons.map(({ cx, cy, radius }) => [cx, cy, radius]);
const ids = ({ buttons }) => buttons.map(({ id }) => id).join(' ');

const requests = fc
  .array(
    fc.record({
      size: fc.constantFrom('small', 'medium', 'large'),
      priority: fc.integer({ min: 0, max: 5 }),
      group: fc.constantFrom('', '', 'a', 'b'),
    }),
    { maxLength: 40, size: 'max' },
  )
  .map((list) => list.map((more, i) => button(`b${i}`, more)));
const inset = fc.integer({ min: 0, max: 60 });
const length = (min, max) => fc.oneof(fc.integer({ min, max: 900 }), fc.integer({ min, max }));
const screens = fc
  .tuple(length(320, 3840), length(240, 2160), inset, inset, inset, inset)
  .chain(([width, height, x, y, right, bottom]) =>
    fc.constantFrom(0.5, 1, 1, 1.5, 4).map((scale) => {
      const safe = { x, y, width: width - x - right, height: height - y - bottom };
      return { width, height, safe, scale };
    }),
  );
const forAll = (screens, check) =>
  fc.assert(
    fc.property(screens, requests, (screen: any, buttons) =>
      check(layOut(screen, buttons, { stick: 'move', drag: 'look' }), buttons, screen),
    ),
    { seed: 5, numRuns: 1000 },
  );

function assertTidy({ buttons, fan, safe }) {
  const all = [...buttons, ...(fan ? [fan, ...fan.buttons] : [])];
  for (const [i, a] of all.entries()) {
    const [x, y] = [a.cx - safe.x, a.cy - safe.y];
    const room = Math.min(x, y, safe.width - x, safe.height - y);
    assert.ok(a.radius >= 0 && room >= a.radius - 1e-6, `${a.id} leaves the safe rect`);
    for (const b of all.slice(i + 1)) {
      const apart = Math.hypot(a.cx - b.cx, a.cy - b.cy);
      assert.ok(apart >= a.radius + b.radius - 1e-6, `${a.id} overlaps ${b.id}`);
    }
  }
}

describe('the overlay layout, on any screen', () => {
  it('keeps every circle inside the safe rect and off the others', () =>
    forAll(screens, assertTidy));

  it('does so in a box of any size, down to none', () => {
    const small = fc.tuple(fc.nat(200), fc.nat(200)).map(([width, height]) => {
      return { width, height, safe: { x: 0, y: 0, width, height }, scale: 1 };
    });
    forAll(small, assertTidy);
  });

  it('gives every button one circle with an area, in order, with groups together', () =>
    forAll(screens, ({ buttons, fan }, wanted) => {
      const all = [...buttons, ...(fan?.buttons ?? [])];
      assert.deepEqual(all.map(({ id }) => id).sort(), wanted.map(({ id }) => id).sort());
      assert.ok(all.every(({ radius }) => radius > 0));
      assert.ok(!fan || (buttons.length % 2 === 1 && fan.buttons.length > 1));
      const leaders = all.filter(({ group }, i) => !group || group !== all[i - 1]?.group);
      const groups = leaders.map(({ group }) => group).filter(Boolean);
      assert.equal(new Set(groups).size, groups.length);
      assert.ok(leaders.every(({ priority }, i) => !i || leaders[i - 1].priority <= priority));
    }));

  it('keeps more than one row below 45% of the height', () =>
    forAll(screens, ({ buttons, safe }) => {
      const top = safe.y + safe.height * 0.45 - 1e-6;
      assert.ok(buttons.length < 3 || buttons.every(({ cy, radius }) => cy - radius >= top));
    }));

  it('does not depend on the order of the controls', () =>
    forAll(screens, (layout, buttons, screen) =>
      assert.deepEqual(
        layOut(screen, buttons.toReversed(), { stick: 'move', drag: 'look' }),
        layout,
      ),
    ));

  it('draws the stick inside the safe rect, wherever it is touched', () =>
    forAll(screens, ({ safe, stick }) => {
      const base = stickBase(safe, stick.x, stick.y + stick.height);
      assertTidy({ buttons: [base], fan: null, safe });
    }));
});

describe('the overlay layout', () => {
  it('splits the safe rect into zones', () => {
    const safe = { x: 40, y: 10, width: 700, height: 500 };
    const screen = { width: 800, height: 600, safe, scale: 1 };
    const { stick, drag, pinch } = layOut(screen, [], { stick: 'move', pinch: 'zoom' });
    assert.deepEqual(stick, { id: 'move', x: 40, y: 210, width: 280, height: 300 });
    assert.deepEqual([drag, pinch], [null, { id: 'zoom', x: 320, y: 10, width: 420, height: 500 }]);
  });

  it('fills rows from the corner, on the pitch of the largest button', () => {
    const buttons = [button('a', { size: 'large' }), button('b', { size: 'small' }), button('c')];
    assert.deepEqual(circles(on(800, 600, buttons)), [
      [704, 504, 72],
      [548, 504, 40],
      [704, 348, 56],
    ]);
  });

  it('puts a group where its first member would be', () => {
    const grouped = (id, priority) => button(id, { priority, group: 'g' });
    const buttons = [button('b'), button('a'), grouped('late', 99), grouped('early', 1)];
    assert.equal(ids(on(800, 600, buttons)), 'early late a b');
  });

  it('steps down for a fifth button, or to save the fan, and not otherwise', () => {
    const sizes = (layout) => [layout.buttons[0].appliedSize, !!layout.fan];
    assert.deepEqual(sizes(on(1920, 1080, several(4))), ['medium', false]);
    assert.deepEqual(sizes(on(1920, 1080, several(5, { size: 'large' }))), ['medium', false]);
    assert.deepEqual(sizes(on(844, 390, several(2))), ['medium', false]);
    assert.deepEqual(sizes(on(844, 390, several(3))), ['small', false]);
    assert.deepEqual(sizes(on(844, 390, several(3, { size: 'large' }))), ['large', true]);
  });

  it('scales the radii but not the margins, and shrinks columns that would not fit', () => {
    assert.deepEqual(circles(on(800, 600, several(2), 0.5)), [
      [748, 548, 28],
      [680, 548, 28],
    ]);
    assert.equal(on(320, 240, several(2, { size: 'large' })).buttons[1].radius, 71);
  });

  it('opens the sheet in rows of three, where it can be largest', () => {
    const wide = on(844, 390, several(12));
    assert.deepEqual([wide.fan.cx, wide.fan.cy], [688, 234]);
    assert.deepEqual(circles(wide.fan).slice(0, 4), [
      [596, 326, 40],
      [504, 326, 40],
      [412, 326, 40],
      [596, 234, 40],
    ]);
    const tall = on(390, 844, several(12));
    assert.ok(tall.fan.buttons.every(({ cy, radius }) => cy < tall.fan.cy && radius === 40));
  });
});
