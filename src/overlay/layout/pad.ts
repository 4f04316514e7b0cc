import { GAP, gridIn, isUpright, keepWithin, TIGHT_GAP } from './geometry.js';
import { DIAMOND, largestRadius, SHOULDERS, SYSTEM } from './items.js';
import type { Item } from './items.js';
import type { Circle, Rect } from './types.js';

/** Between a ring and the edge of the screen. */
export const RING_MARGIN = 8;
/** Between a gamepad that is held sideways and the edge of the screen. */
const PAD_MARGIN = 14;
/** How far down the screen the thumbs rest, without a row of buttons above them and with one. */
const THUMBS = 0.7;
const LOW_THUMBS = 0.8;

/** The places that everything else is laid out around. */
export interface PadLayout {
  /** The rings, and the buttons at named places. */
  items: Item[];
  /** What the right thumb rests on: the diamond as one circle, or else the second ring. */
  rightThumb: Circle | undefined;
  /** The upper edge of the rings and the diamond. */
  thumbsTop: number;
}

export const inset = ({ x, y, width, height }: Rect, by: number): Rect => {
  const margin = Math.min(by, width / 8, height / 8);
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
};

/** Where thumbs work. Upright that is the bottom half, and the game has the top. */
export const thumbArea = (safe: Rect): Rect =>
  isUpright(safe) ? { ...safe, y: safe.y + safe.height / 2, height: safe.height / 2 } : safe;

/** Side by side from `start`: rightwards if `direction` is 1, and leftwards if it is -1. */
function inRow(items: readonly Item[], start: number, direction: number, cy: number): Item[] {
  let edge = start;
  return items.map((item) => {
    const cx = edge + direction * item.radius;
    edge = cx + direction * (item.radius + GAP);
    return { ...item, cx, cy };
  });
}

function centredRow(items: readonly Item[], safe: Rect, cy: number): Item[] {
  const width = items.reduce((sum, { radius }) => sum + 2 * radius + GAP, -GAP);
  return inRow(items, safe.x + (safe.width - width) / 2, 1, cy);
}

/** Along the middle of the top edge, in as many rows as it takes. */
export function placeMenu(items: readonly Item[], safe: Rect): Item[] {
  const radius = largestRadius(items);
  const pitch = 2 * radius + GAP;
  const perRow = gridIn({ ...safe, height: pitch }, radius, pitch).length || 1;
  const placed = [];
  for (let row = 0; row * perRow < items.length; row++) {
    const cy = safe.y + GAP + radius + row * pitch;
    placed.push(...centredRow(items.slice(row * perRow, (row + 1) * perRow), safe, cy));
  }
  return placed;
}

/**
 * Lays out a gamepad, for a right hand.
 * @param rings The first and the second stick, unless they have positions of their own.
 * @param named The buttons with named places, each of which is there once at most.
 */
export function placePad(
  [first, second]: readonly (Item | undefined)[],
  named: readonly Item[],
  safe: Rect,
): PadLayout {
  const at = (places: readonly string[]): Item[] =>
    places.flatMap((place) => named.filter((item) => item.place === place));
  const [diamond, shoulders, system] = [at(DIAMOND), at(SHOULDERS), at(SYSTEM)];
  const upright = isUpright(safe);
  const edges = inset(safe, GAP);
  const bottom = edges.y + edges.height;
  const systemRadius = largestRadius(system);
  const items = centredRow(system, safe, bottom - systemRadius);

  // Upright, the thumbs go lower to leave room for a row above them, and keep above `select`.
  const hasRow = upright && (second || diamond.length || shoulders.length);
  const cy = safe.y + safe.height * (hasRow ? LOW_THUMBS : THUMBS);
  const room = inset(safe, diamond.length && !upright ? PAD_MARGIN : RING_MARGIN);
  if (upright) room.height = Math.max(room.height - 2 * systemRadius, 0);
  const underThumb = <T extends Circle>(circle: T, fraction: number): T =>
    keepWithin({ ...circle, cx: safe.x + safe.width * fraction, cy }, room);

  // A ring rests in the middle of its zone. A gamepad keeps to the sides, clear of the game.
  const reach = diamond.length ? 0 : 0.2;
  const thumbs: Circle[] = [];
  let rightThumb: Circle | undefined;
  if (diamond.length) {
    const radius = largestRadius(diamond);
    const offset = (2 * radius + TIGHT_GAP) / Math.SQRT2;
    const centre = underThumb({ cx: 0, cy, radius: offset + radius }, 1 - reach);
    for (const item of diamond) {
      const along = (ahead: string, behind: string): number =>
        offset * (Number(item.place === ahead) - Number(item.place === behind));
      const cx = centre.cx + along('east', 'west');
      items.push({ ...item, cx, cy: centre.cy + along('south', 'north') });
    }
    rightThumb = centre;
    thumbs.push(centre);
  }
  const rings = first ? [underThumb(first, reach)] : [];
  if (second) {
    const ring = underThumb(second, 1 - reach);
    if (rightThumb) ring.cx = rightThumb.cx - rightThumb.radius - GAP - ring.radius;
    rightThumb ??= ring;
    rings.push(ring);
  }
  thumbs.push(...rings);

  const thumbsTop = Math.min(bottom - 2 * systemRadius, ...thumbs.map((c) => c.cy - c.radius));
  const shoulderRadius = largestRadius(shoulders);
  // With nothing under the thumbs, buttons in columns are there.
  const above = thumbs.length ? thumbsTop - GAP : thumbArea(safe).y + 2 * shoulderRadius;
  const shoulderY = upright ? above - shoulderRadius : edges.y + shoulderRadius;
  items.push(
    ...inRow(at(['l1', 'l2']), edges.x, 1, shoulderY),
    ...inRow(at(['r1', 'r2']), edges.x + edges.width, -1, shoulderY),
  );
  return { items: [...rings, ...items], rightThumb, thumbsTop };
}
