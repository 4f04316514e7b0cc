import type { Point } from '../../core/space.js';

/** Cuts a convex polygon down to where the linear function `inside` is not negative. */
export function clip(polygon: Point[], inside: (point: Point) => number): Point[] {
  return polygon.flatMap((from, index): Point[] => {
    const to = polygon[(index + 1) % polygon.length]!;
    const [a, b] = [inside(from), inside(to)];
    const t = a / (a - b);
    const cut: Point = [from[0] + (to[0] - from[0]) * t, from[1] + (to[1] - from[1]) * t];
    return [...(a >= 0 ? [from] : []), ...(a >= 0 !== b >= 0 ? [cut] : [])];
  });
}

// prettier-ignore
export const rectangle = (width: number, height: number): Point[] =>
  [[0, 0], [width, 0], [width, height], [0, height]];

/** The mean of the corners, which is inside a convex polygon. */
export const middleOf = (polygon: Point[]): Point => [
  polygon.reduce((sum, [x]) => sum + x, 0) / polygon.length,
  polygon.reduce((sum, [, y]) => sum + y, 0) / polygon.length,
];

/** What two convex polygons have in common. Either may wind either way. */
export function overlap(a: Point[], b: Point[]): Point[] {
  const middle = middleOf(b);
  return b.reduce((rest, [x0, y0], index) => {
    const [x1, y1] = b[(index + 1) % b.length]!;
    const side = ([x, y]: Point): number => (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0);
    const inwards = Math.sign(side(middle));
    return clip(rest, (point) => inwards * side(point));
  }, a);
}
