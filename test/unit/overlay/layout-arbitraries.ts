import fc from 'fast-check';
import { button, stick } from './layout-kit.js';

export const PLACES = 'south east west north l1 l2 r1 r2 select start menu menu'.split(' ');

export const between = (min: number, max: number) => fc.integer({ min, max });
export const size = fc.constantFrom('small', 'medium', 'medium', 'large');
export const position = fc
  .tuple(between(-10, 110), between(-10, 110))
  .map(([x, y]) => `${x}% ${y}%`);

/** The safe rect is that of a phone or larger, and the insets are around it. */
export const phones = fc
  .record({
    box: fc.oneof(
      fc.constantFrom([568, 280], [320, 480], [844, 340], [360, 640]),
      fc.tuple(between(568, 950), between(280, 450)),
      fc.tuple(between(320, 450), between(480, 950)),
      fc.tuple(between(600, 2560), between(600, 1440)),
    ),
    x: between(0, 60),
    y: between(0, 60),
    scale: fc.constantFrom(1, 1, 1, 0.5, 1.5, 4),
  })
  .map(({ box: [width, height], x, y, scale }) => {
    return { width: width + 2 * x, height: height + y + 20, safe: { x, y, width, height }, scale };
  });

export const plain = fc.record({
  size,
  priority: between(0, 3),
  group: fc.constantFrom('', '', 'a', 'b'),
});

/** Up to two sticks and `most` buttons, of which some have named places. */
export const controlSets = (most: number) =>
  fc
    .tuple(
      fc.array(fc.record({ size, dpad: fc.boolean() }), { maxLength: 2 }),
      fc.oneof(fc.constant([]), fc.subarray(PLACES)),
      fc.array(plain, { maxLength: most, size: 'max' }),
    )
    .map(([sticks, places, others]) => [
      ...sticks.map((more, index) => stick(`s${index}`, more)),
      ...[...places.map((at) => ({ at })), ...others]
        .slice(0, most)
        .map((more, index) => button(`b${index}`, more)),
    ]);

export const hands = fc.record({
  leftHanded: fc.boolean(),
  scale: fc.constantFrom(1, 1, 0.5, 0.8, 1.5),
});
