/** Rectangles that differ by less than this many px are the same. */
const TOLERANCE = 0.05;

/** From the coordinates that a page reads to the true ones: times `scale`, plus `x` or `y`. */
export interface Mapping {
  x: number;
  y: number;
  scale: number;
}

export const IDENTITY: Mapping = { x: 0, y: 0, scale: 1 };

export const hasArea = ({ width, height }: DOMRect): boolean => width > 0 && height > 0;

export const encloses = (outer: DOMRect, inner: DOMRect, slack = 1): boolean =>
  inner.left >= outer.left - slack &&
  inner.top >= outer.top - slack &&
  inner.right <= outer.right + slack &&
  inner.bottom <= outer.bottom + slack;

export const isSameRect = (a: DOMRect, b: DOMRect, slack = TOLERANCE): boolean =>
  encloses(a, b, slack) && encloses(b, a, slack);

export function union(a: DOMRect, b: DOMRect): DOMRect {
  const [x, y] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return new DOMRect(x, y, Math.max(a.right, b.right) - x, Math.max(a.bottom, b.bottom) - y);
}

export const mapRect = ({ x, y, scale }: Mapping, rect: DOMRect): DOMRect =>
  new DOMRect(x + rect.x * scale, y + rect.y * scale, rect.width * scale, rect.height * scale);

/** What takes one rectangle to another of the same shape. */
export function mappingBetween(from: DOMRect, to: DOMRect): Mapping {
  const scale = to.width / from.width;
  return { x: to.x - from.x * scale, y: to.y - from.y * scale, scale };
}

/** What makes a picture as large as fits a screen: centred sideways, and at the top upright. */
export function fitting(picture: DOMRect, screen: DOMRect): Mapping {
  const scale = Math.min(screen.width / picture.width, screen.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const above = screen.height >= screen.width ? 0 : (screen.height - height) / 2;
  const beside = (screen.width - width) / 2;
  return mappingBetween(picture, new DOMRect(screen.x + beside, screen.y + above, width, height));
}
