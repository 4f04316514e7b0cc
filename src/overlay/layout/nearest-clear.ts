import { lengthOf } from '../../core/space.js';
import { gapBetween, isClear, isWithin, keepWithin } from './geometry.js';
import type { Obstacle } from './geometry.js';
import type { Circle, Rect } from './types.js';

type Visit = (cx: number, cy: number) => void;

/** Visits the points at which two circles cross. */
function visitCrossings(a: Circle, b: Circle, visit: Visit): void {
  const [dx, dy] = [b.cx - a.cx, b.cy - a.cy];
  const apart = lengthOf(dx, dy);
  const along = (a.radius ** 2 - b.radius ** 2 + apart ** 2) / (2 * apart);
  const aside = Math.sqrt(a.radius ** 2 - along ** 2);
  if (!(aside >= 0)) return;
  for (const side of [aside, -aside]) {
    visit(a.cx + (along * dx + side * dy) / apart, a.cy + (along * dy - side * dx) / apart);
  }
}

/** Visits the points at which a circle crosses the lines of a rectangle's sides. */
function visitEdges({ cx, cy, radius }: Circle, { x, y, width, height }: Rect, visit: Visit): void {
  for (const side of [1, -1]) {
    const reach = (offset: number): number => side * Math.sqrt(radius ** 2 - offset ** 2);
    for (const edge of [x + width, x]) visit(edge, cy + reach(edge - cx));
    for (const edge of [y + height, y]) visit(cx + reach(edge - cy), edge);
  }
}

/**
 * The circle at the nearest place in `area` where it is clear of `others`, if there is one. Such a
 * place touches one obstacle on the side nearest to the start, or touches two things. So only those are tried.
 */
export function nearestClear<T extends Obstacle>(
  circle: T,
  others: readonly Obstacle[],
  area: Rect,
): T | undefined {
  const start = keepWithin(circle, area);
  if (isClear(start, others)) return start;
  const { radius, isRing, pinned } = start;
  /** Where its centre may be. */
  const room = {
    x: area.x + radius,
    y: area.y + radius,
    width: area.width - 2 * radius,
    height: area.height - 2 * radius,
  };
  /** Where its centre may not be. */
  const fences = others.map((other) => {
    return { cx: other.cx, cy: other.cy, radius: other.radius + radius + gapBetween(start, other) };
  });
  let best: Circle | undefined;
  let least = Infinity;

  function visit(cx: number, cy: number): void {
    const away = lengthOf(cx - start.cx, cy - start.cy);
    if (!(away < least)) return;
    const probe = { cx, cy, radius, isRing, pinned };
    if (!isWithin(probe, area) || !isClear(probe, others)) return;
    best = probe;
    least = away;
  }

  for (const [index, fence] of fences.entries()) {
    const angle = Math.atan2(start.cy - fence.cy, start.cx - fence.cx);
    visit(fence.cx + fence.radius * Math.cos(angle), fence.cy + fence.radius * Math.sin(angle));
    visitEdges(fence, room, visit);
    for (const other of fences.slice(0, index)) visitCrossings(fence, other, visit);
  }
  return best && { ...start, cx: best.cx, cy: best.cy };
}
