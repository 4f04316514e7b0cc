export type Point = readonly [x: number, y: number];

/** Maps a point into another plane's coordinates, or fails where it has no image there. */
export type Space = (x: number, y: number) => Point | undefined;

/** Top left, top right, bottom right, bottom left. */
export type Quad = readonly [Point, Point, Point, Point];

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const identity: Space = (x, y) => [x, y];

export const contains = ({ left, top, right, bottom }: Bounds, x: number, y: number): boolean =>
  left <= x && x < right && top <= y && y < bottom;

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** For each move of a pointer: `Math.hypot` is slower, to be right for numbers that no screen has. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Drops arithmetic noise, so that the exact centre of a control reads as exactly its centre. */
export const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

/**
 * The space of a `width` × `height` rectangle that is seen as `quad`, under any perspective. It is
 * where the eye's ray meets the rectangle's plane, so it goes on outside the rectangle, and fails
 * past the plane's horizon or when the plane is seen edge-on.
 */
export function spaceOfQuad(quad: Quad, width: number, height: number): Space {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = quad;
  // The unit square's (u, v) is seen at (x0, y0) + (a·u + b·v, c·u + d·v) / (g·u + h·v + 1).
  const skewX = x0 - x1 + x2 - x3;
  const skewY = y0 - y1 + y2 - y3;
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return (x, y) => {
    const a = (x1 - x0) * (g + 1) - g * (x - x0);
    const b = (x3 - x0) * (h + 1) - h * (x - x0);
    const c = (y1 - y0) * (g + 1) - g * (y - y0);
    const d = (y3 - y0) * (h + 1) - h * (y - y0);
    const u = ((x - x0) * d - (y - y0) * b) / (a * d - b * c);
    const v = ((y - y0) * a - (x - x0) * c) / (a * d - b * c);
    return g * u + h * v > -1 && isFinite(u + v) ? [tidy(u * width), tidy(v * height)] : undefined;
  };
}

/** The upright box around `bounds` as seen in another space. */
export function boundsIn({ left, top, right, bottom }: Bounds, space: Space): Bounds {
  const corners = [space(left, top), space(right, top), space(right, bottom), space(left, bottom)];
  // A corner past the horizon leaves the box open.
  const xs = corners.flatMap((corner) => corner?.[0] ?? [-Infinity, Infinity]);
  const ys = corners.flatMap((corner) => corner?.[1] ?? [-Infinity, Infinity]);
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}
