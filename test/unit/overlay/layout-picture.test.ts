import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { covers } from '../../../src/overlay/layout/blank.js';
import { layOut } from '../../../src/overlay/layout/layout.js';
import { between, controlSets, phones } from './layout-arbitraries.js';
import { button, byId, gapBetween, named, several, stick } from './layout-kit.js';

const SLACK = 1e-4;
const RUNS = Number(process.env.RUNS ?? 200);

/** A screen with a fitted picture of some shape on it. */
function withPicture(screen: any, aspect: number) {
  const width = Math.min(screen.width, screen.height * aspect);
  const height = width / aspect;
  const y = screen.height >= screen.width ? 0 : (screen.height - height) / 2;
  return { ...screen, picture: { x: (screen.width - width) / 2, y, width, height } };
}
const phone = (width: number, height: number, aspect: number) =>
  withPicture({ width, height, safe: { x: 0, y: 0, width, height }, scale: 1 }, aspect);
const circlesOf = ({ buttons, sticks, fan }: any) => [
  ...buttons,
  ...sticks,
  ...(fan ? [{ ...fan, id: 'fan' }] : []),
];
const covering = (layout: any, { picture }: any) =>
  circlesOf(layout)
    .filter((circle) => covers(circle, picture))
    .map(({ id }) => id);

function forAll(check: (layout: any, plain: any, screen: any) => void, sets = controlSets(16)) {
  const hands = fc.record({ leftHanded: fc.boolean() });
  const property = fc.property(phones, between(40, 300), sets, hands, (bare, shape, list, hand) => {
    const screen = withPicture(bare, shape / 100);
    check(layOut(screen, list, hand), layOut(bare, list, hand), screen);
  });
  fc.assert(property, { seed: 11, numRuns: RUNS, endOnFailure: true });
}

describe('a layout around a picture', () => {
  it('keeps every control in the safe rect, apart, and at two thirds of its size and 44 px', () => {
    forAll((layout, plain, { safe }) => {
      const [circles, before] = [circlesOf(layout), circlesOf(plain)];
      assert.equal(circles.length, before.length);
      for (const [index, circle] of circles.entries()) {
        const { id, cx, cy, radius } = circle;
        const usual = before[index].radius;
        const least = Math.max((usual * 2) / 3, Math.min(usual, 22));
        assert.ok(radius > least - SLACK && radius < usual + SLACK, `${id} is ${radius}`);
        const edges = [
          cx - safe.x,
          cy - safe.y,
          safe.x + safe.width - cx,
          safe.y + safe.height - cy,
        ];
        assert.ok(Math.min(...edges) > radius - SLACK, `${id} is off screen`);
        for (const other of circles.slice(0, index)) {
          assert.ok(gapBetween(circle, other) > -SLACK, `${id} is on ${other.id}`);
        }
      }
    });
  });

  it('moves no control onto the picture, and none at all if none is on it', () => {
    forAll((layout, plain, screen) => {
      const before = covering(plain, screen);
      assert.deepEqual(
        covering(layout, screen).filter((id) => !before.includes(id)),
        [],
      );
      if (!before.length) assert.deepEqual(layout, plain);
    });
  });

  it('clears the picture of a stick, two buttons and a menu, wherever there is a wide blank', () => {
    const few = [stick('move'), ...several(2), button('pause', { at: 'menu' })];
    forAll((layout, _plain, screen) => {
      const { safe, picture } = screen;
      const [beside, below] = [
        picture.x - safe.x,
        safe.y + safe.height - picture.y - picture.height,
      ];
      if (beside >= 200 || below >= 300) assert.deepEqual(covering(layout, screen), []);
    }, fc.constant(few));
  });

  it("puts nothing onto the picture for the player's larger size", () => {
    const sets = fc.tuple(controlSets(10), between(101, 200));
    const property = fc.property(phones, between(40, 300), sets, (bare, shape, [list, size]) => {
      const screen = withPicture(bare, shape / 100);
      const larger = layOut(screen, list, { scale: size / 100 });
      const before = covering(layOut(screen, list), screen);
      assert.ok(covering(larger, screen).every((id) => before.includes(id)));
    });
    fc.assert(property, { seed: 11, numRuns: RUNS, endOnFailure: true });
  });

  const PAD = [stick('move'), ...named('south east west north l1 r1 select start menu')];
  for (const leftHanded of [false, true]) {
    for (const screen of [phone(844, 340, 4 / 3), phone(390, 844, 0.8)]) {
      it(`keeps a whole pad in order at ${screen.width} × ${screen.height}, left-handed: ${leftHanded}`, () => {
        const layout = layOut(screen, PAD, { leftHanded });
        const { south, east, west, north, l1, r1, select, start, move } = byId(layout);
        assert.deepEqual(covering(layout, screen), []);
        assert.ok(
          west.cx < south.cx && south.cx < east.cx && north.cy < east.cy && east.cy < south.cy,
        );
        assert.ok(l1.cx < r1.cx && select.cx < start.cx);
        assert.equal(move.cx > south.cx, leftHanded);
      });
    }
  }

  it('stacks buttons from the bottom of a narrow strip, and leaves a ring that no strip holds', () => {
    const screen = phone(844, 390, 16 / 9);
    const layout = layOut(screen, [stick('move'), ...several(3), button('pause', { at: 'menu' })]);
    const { b0, b1, b2 } = byId(layout);
    assert.deepEqual(covering(layout, screen), ['move']);
    assert.ok(b0.cy > b1.cy && b1.cy > b2.cy);
  });

  it('keeps the positions and the sizes in px that the author or the player gave', () => {
    const screen = phone(844, 390, 4 / 3);
    const list = [
      button('fixed', { at: '400px 100px' }),
      stick('move', { size: '200px' }),
      button('moved'),
    ];
    const controls = { moved: { landscape: { at: '500px 200px' } } };
    const { fixed, move, moved } = byId(layOut(screen, list, { controls }));
    assert.deepEqual(
      [fixed.cx, fixed.cy, move.radius, moved.cx, moved.cy],
      [400, 100, 100, 500, 200],
    );
  });
});
