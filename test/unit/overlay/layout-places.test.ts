import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { layOut } from '../../../src/overlay/layout/layout.js';
import { button, byId, gapBetween, named, on, several, stick } from './layout-kit.js';

const circle = ({ cx, cy, radius }: any) => [cx, cy, radius];
const rect = ({ x, y, width, height }: any) => [x, y, width, height];
const circles = ({ buttons }: any) => buttons.map(circle);
const PAD = 'south east west north l1 l2 r1 r2 select start';
const PHONES = [
  [844, 340],
  [568, 280],
  [360, 640],
  [320, 480],
] as const;

describe('zones', () => {
  it('split the safe rect', () => {
    const screen = { width: 800, height: 600, safe: { x: 40, y: 10, width: 700, height: 500 } };
    const controls = [stick('move'), stick('aim'), button('zoom', { kind: 'pinch' })];
    const layout = layOut({ ...screen, scale: 1 }, controls);
    assert.deepEqual(layout.stick, { id: 'move', x: 40, y: 210, width: 280, height: 300 });
    assert.deepEqual(rect(layout.sticks[1]), [460, 210, 280, 300]);
    assert.deepEqual(layout.pinch, { id: 'zoom', x: 320, y: 10, width: 420, height: 500 });
    assert.equal(layout.drag, null);
  });

  it('go to two sticks, and to any other that has a position', () => {
    const third = stick('gear', { at: '50% 200px', size: '80px' });
    const controls = [stick('off', { at: 'none' }), stick('a'), stick('b'), stick('c'), third];
    const { sticks } = on(800, 600, controls);
    assert.equal(sticks.map(({ id }) => id).join(), 'a,b,gear');
    assert.deepEqual(
      [...rect(sticks[2]), ...circle(sticks[2])],
      [340, 140, 120, 120, 400, 200, 40],
    );
  });

  it('stay as they are for a stick that the player nudges, and follow one that leaves', () => {
    const zoneAt = (at: string) =>
      rect(on(800, 600, [stick('move')], { controls: { move: { landscape: { at } } } }).stick);
    assert.deepEqual(zoneAt('200px 450px'), [0, 240, 320, 360]);
    assert.deepEqual(zoneAt('500px 300px'), [356, 156, 288, 288]);
  });
});

describe('buttons with no place', () => {
  it('fill rows from the corner, on the pitch of the largest', () => {
    const buttons = [button('a', { size: 'large' }), button('b', { size: 'small' }), button('c')];
    assert.deepEqual(circles(on(800, 600, buttons)), [
      [704, 504, 72],
      [548, 504, 40],
      [704, 348, 56],
    ]);
  });

  it('are as written, with a group where its first member would be', () => {
    const grouped = (id: string, priority: number) => button(id, { priority, group: 'g' });
    const { buttons } = on(800, 600, [button('b'), button('a'), grouped('z', 99), grouped('y', 1)]);
    assert.equal(buttons.map(({ id }) => id).join(), 'y,z,b,a');
  });

  it('step down for a fifth button or for lack of room, and then shrink before a fan', () => {
    const sizes = ({ buttons: [first], fan }: any) => [first.appliedSize, first.radius, !!fan];
    assert.deepEqual(sizes(on(1920, 1080, several(4))), ['medium', 56, false]);
    assert.deepEqual(sizes(on(1920, 1080, several(5, { size: 'large' }))), ['medium', 56, false]);
    assert.deepEqual(sizes(on(844, 390, several(2))), ['medium', 56, false]);
    assert.deepEqual(sizes(on(844, 390, several(3))), ['small', 40, false]);
    assert.deepEqual(sizes(on(568, 280, several(4))), ['small', 29, false]);
  });

  it('take a third column before they shrink further, if there are five or six', () => {
    const shape = ({ buttons }: any) => [
      new Set(buttons.map(({ cx }) => cx)).size,
      buttons[0].radius,
    ];
    for (const count of [5, 6]) {
      const controls = [stick('move'), ...several(count)];
      assert.deepEqual(shape(on(800, 600, controls)), [2, 40]);
      assert.deepEqual(shape(on(844, 390, controls)), [3, 40]);
      assert.deepEqual(shape(on(568, 280, controls)), [3, 29]);
      assert.deepEqual(shape(on(320, 480, several(count))), [3, 40]);
    }
    assert.deepEqual(shape(on(390, 844, [stick('move'), ...several(6)])), [3, 40]);
    assert.deepEqual(shape(on(844, 390, several(7))), [2, 40]);
  });

  it('take more arcs or rows beside a second stick, if there are five or six', () => {
    const controls = [stick('move'), stick('aim'), ...several(6)];
    assert.equal(on(844, 390, controls).buttons[0].radius, 40);
    const rows = ({ buttons }: any) => new Set(buttons.map(({ cy }) => cy)).size;
    assert.deepEqual([rows(on(390, 844, controls)), rows(on(320, 480, controls))], [2, 1]);
  });

  it("take the page's scale for radii but not for margins or diameters", () => {
    assert.deepEqual(circles(on(800, 600, several(2), {}, 0.5)), [
      [748, 548, 28],
      [680, 548, 28],
    ]);
    assert.equal(on(800, 600, several(1, { size: '90px' }), {}, 0.5).buttons[0].radius, 45);
  });

  it('shrink before a ring does, and a diameter never', () => {
    const { b0, move } = byId(on(360, 640, [stick('move'), ...several(4)]));
    assert.ok(b0.radius < 40 && move.radius === 96);
    const fixed = byId(on(320, 480, [stick('move'), ...several(4, { size: '80px' })]));
    assert.ok(fixed.b0.radius === 40 && fixed.move.radius < 96);
  });

  it('open the sheet in rows of three, where it can be largest', () => {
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

  it('form an arc around a second ring, or upright a row above both', () => {
    const controls = [stick('move'), stick('aim'), ...several(3)];
    const wide = on(844, 390, controls);
    for (const each of wide.buttons) assert.equal(Math.round(gapBetween(each, wide.sticks[1])), 12);
    const tall = on(360, 640, controls);
    const ringsTop = tall.sticks[0].cy - tall.sticks[0].radius;
    for (const { cy, radius } of tall.buttons) assert.equal(cy + radius + 12, ringsTop);
  });
});

describe('named places', () => {
  for (const leftHanded of [false, true]) {
    it(`keep a gamepad's order on every phone, for the ${leftHanded ? 'left' : 'right'} hand`, () => {
      for (const [width, height] of PHONES) {
        const layout = on(width, height, [stick('move'), ...named(`${PAD} menu`)], { leftHanded });
        const { move, south, east, west, north, l1, l2, r1, r2, select, start, menu } =
          byId(layout);
        assert.ok(west.cx < south.cx && south.cx < east.cx && south.cx === north.cx);
        assert.ok(north.cy < east.cy && east.cy === west.cy && east.cy < south.cy);
        assert.ok(l1.cx < l2.cx && l2.cx < r2.cx && r2.cx < r1.cx && l1.cy < north.cy);
        assert.ok(select.cx < width / 2 && start.cx > width / 2 && start.cy > height - 40);
        assert.ok(menu.cy < 40);
        assert.equal(move.cx > south.cx, leftHanded);
      }
    });
  }

  it('lay out a second button for one place as if it had none', () => {
    const { a, b } = byId(on(800, 600, [button('a', { at: 'l1' }), button('b', { at: 'l1' })]));
    assert.deepEqual([circle(a), circle(b)].flat(), [43, 43, 31, 720, 520, 56]);
  });
});

describe("the player's changes", () => {
  const controls = [stick('move'), ...several(3)];
  const moved = (place: object, more = {}) =>
    byId(on(800, 600, controls, { controls: { b0: { landscape: place } }, ...more }));
  const home = byId(on(800, 600, controls));

  it('move only the control, and any that it lands on', () => {
    assert.deepEqual(moved({ at: '50% 20%' }), { ...home, b0: { ...home.b0, cx: 400, cy: 120 } });
    const { b0, b1, b2 } = moved({ at: `${home.b1.cx}px ${home.b1.cy}px` });
    assert.deepEqual([circle(b0), circle(b2)], [circle(home.b1), circle(home.b2)]);
    assert.ok(gapBetween(b0, b1) >= 0);
  });

  it('are mirrored with the rest, and belong to one orientation', () => {
    assert.equal(moved({ at: '25% 20%' }, { leftHanded: true }).b0.cx, 600);
    const profile = { controls: { b0: { landscape: { at: '50% 20%', scale: 2 } } } };
    assert.deepEqual(on(600, 800, controls, profile), on(600, 800, controls));
  });

  it("win over the author's, and of two of them the first written stays", () => {
    const place = { landscape: { at: '400px 300px' } };
    const list = [
      button('author', { at: '400px 300px' }),
      button('a', { priority: 99 }),
      button('b'),
    ];
    const { author, a, b } = byId(on(800, 600, list, { controls: { a: place, b: place } }));
    assert.deepEqual([circle(a), b.radius, Math.round(gapBetween(a, b))], [[400, 300, 56], 56, 0]);
    assert.ok(gapBetween(author, a) > -1e-4 && gapBetween(author, b) > -1e-4);
  });

  it('keep small controls as close as they were put', () => {
    const places = {
      b0: { landscape: { at: '400px 300px' } },
      b1: { landscape: { at: '460px 300px' } },
    };
    const { b0, b1 } = byId(on(800, 600, controls, { scale: 0.5, controls: places }));
    assert.deepEqual(
      [circle(b0), circle(b1)],
      [
        [400, 300, 28],
        [460, 300, 28],
      ],
    );
  });

  it('hide a stick without moving the other', () => {
    const both = [stick('move'), stick('aim')];
    const { sticks } = on(800, 600, both, { controls: { move: { hidden: true } } });
    assert.deepEqual(sticks, on(800, 600, both).sticks.slice(1));
  });

  it('take a button out of the sheet', () => {
    const profile = { controls: { b11: { landscape: { at: '20% 20%' } } } };
    assert.deepEqual(circle(on(800, 600, several(12), profile).buttons.at(-1)), [160, 120, 40]);
  });

  it('scale sticks and buttons alike', () => {
    const { move, b0 } = byId(on(1180, 820, controls, { scale: 1.25 }));
    assert.deepEqual([move.radius, b0.radius], [120, 70]);
  });
});
