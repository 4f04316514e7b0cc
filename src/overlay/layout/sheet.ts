import { distance, GAP, gridIn, isClear, LEAST_RADIUS, shrinking, TIGHT_GAP } from './geometry.js';
import type { Obstacle } from './geometry.js';
import { largestRadius } from './items.js';
import type { Item } from './items.js';
import type { Circle, Rect } from './types.js';

const ROW_LENGTH = 3;

/** Cells for the sheet's buttons, in rows of three that start above or left of `beside`. */
function rowsBeside(beside: readonly Circle[], safe: Rect, radius: number): Circle[][] {
  const left = Math.min(...beside.map((circle) => circle.cx - circle.radius));
  const top = Math.min(...beside.map((circle) => circle.cy - circle.radius));
  const right = Math.max(...beside.map((circle) => circle.cx + circle.radius));
  const bottom = Math.max(...beside.map((circle) => circle.cy + circle.radius));
  const endingAt = (x: number, y: number): Circle[] =>
    gridIn(
      { ...safe, width: x - safe.x, height: y - safe.y },
      radius,
      2 * radius + GAP,
      ROW_LENGTH,
    );
  // Where both will do, the first keeps further from the stick.
  return [endingAt(right, top - GAP), endingAt(left - GAP, bottom)];
}

/** The cells of a tight grid over the whole screen that nothing is in the way of. */
export function clearCells(safe: Rect, radius: number, others: readonly Obstacle[]): Circle[] {
  const pitch = Math.max(radius, 1) * (2 + TIGHT_GAP / LEAST_RADIUS);
  return gridIn(safe, radius, pitch).filter((cell) => isClear(cell, others));
}

/**
 * Places the buttons of the fan's sheet.
 * @param beside The fan, and the buttons that it is laid out with.
 * @param others Everything that is on screen.
 */
export function placeSheet(
  items: readonly Item[],
  beside: readonly [fan: Circle, ...buttons: Circle[]],
  others: readonly Obstacle[],
  safe: Rect,
): Item[] {
  const count = items.length;
  const largest = largestRadius(items) || 1;
  const fill = (cells: readonly Circle[]): Item[] =>
    items.map((item, index) => {
      const cell = cells[index]!;
      const least = Math.min(item.least, cell.radius);
      return { ...item, ...cell, radius: Math.max((item.radius * cell.radius) / largest, least) };
    });

  for (const radius of shrinking(largest, LEAST_RADIUS)) {
    for (const rows of rowsBeside(beside, safe, radius)) {
      const cells = rows.slice(0, count);
      if (cells.length === count && cells.every((cell) => isClear(cell, others))) {
        return fill(cells);
      }
    }
  }

  // With no room for rows, the buttons take any that is near the fan. Covering a ring for as long
  // as the sheet is open is better than being too small to hit.
  const buttons = others.filter(({ isRing }) => !isRing);
  const least = Math.min(largest, LEAST_RADIUS);
  const tries = [least, ...shrinking(least, 1)];
  for (const [index, radius] of tries.entries()) {
    const cells = clearCells(safe, radius, index ? buttons : others);
    cells.sort((a, b) => distance(a, beside[0]) - distance(b, beside[0]));
    if (cells.length >= count) return fill(cells);
  }
  return items.map((item) => ({ ...item, ...beside[0], radius: 0 }));
}
