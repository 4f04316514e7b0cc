// Moves controls off a fitted game's picture, into the blank space beside or below it.
import { clamp } from '../../core/space.js';
import { GAP, gapTo, gridIn, isClear, isUpright, LEAST_RADIUS, TIGHT_GAP } from './geometry.js';
import { DIAMOND, isNamedSize, largestRadius } from './items.js';
import type { Item } from './items.js';
import { nearestClear } from './nearest-clear.js';
import { RING_MARGIN, thumbArea } from './pad.js';
import type { Circle, Rect } from './types.js';

/** A control shrinks to this part of its size at most, to keep off the picture. */
const LEAST_PART = 2 / 3;
/** When the controls do not all get a place, they all try again at these parts of their sizes. */
const PARTS = [1, 0.85, LEAST_PART];
/** The radii that are tried are multiples of this. */
const RADIUS_STEP = 2;
const USUAL_COLUMNS = 2;
/** Forgives rounding at the picture's edge. */
const SLACK = 0.01;

type Side = 'left' | 'right' | 'below' | 'above';

/** Controls that move together, and so keep their order. */
interface Group {
  items: Item[];
  /** A `cluster` keeps its shape, near where it was. The others fill rows from one edge or corner. */
  shape: 'cluster' | 'top' | 'top left' | 'top right' | 'bottom right';
  /** The blank spaces that it may use, best first. */
  areas: Rect[];
  /** A thumb rests on it. */
  isThumbs?: boolean;
}

export const covers = ({ cx, cy, radius }: Circle, rect: Rect): boolean =>
  gapTo(rect, [cx, cy]) < radius - SLACK;

function blanksIn(area: Rect, picture: Rect): Record<Side, Rect> {
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  const after = clamp(picture.x + picture.width, area.x, right);
  const under = clamp(picture.y + picture.height, area.y, bottom);
  return {
    left: { ...area, width: clamp(picture.x, area.x, right) - area.x },
    right: { ...area, x: after, width: right - after },
    below: { ...area, y: under, height: bottom - under },
    above: { ...area, height: clamp(picture.y, area.y, bottom) - area.y },
  };
}

/** The controls that may move, in the order in which they choose their places. */
function groupsOf(items: readonly Item[], safe: Rect, picture: Rect): Group[] {
  const movable = items.filter(({ pinned }) => !pinned);
  const at = (...places: string[]): Item[] =>
    places.flatMap((place) => movable.filter((item) => item.place === place && !item.isRing));
  const anywhere = blanksIn(safe, picture);
  const { left, right, below, above } = blanksIn(thumbArea(safe), picture);
  const menu: Group = {
    items: at('menu'),
    shape: 'top',
    areas: [anywhere.above, anywhere.left, anywhere.right, anywhere.below],
  };
  const shoulders: Group[] = [
    { items: at('l1', 'l2'), shape: 'top left', areas: [above, left, below] },
    { items: at('r1', 'r2'), shape: 'top right', areas: [above, right, below] },
  ];
  const system: Group[] = [
    { items: at('select'), shape: 'cluster', areas: [below, left] },
    { items: at('start'), shape: 'cluster', areas: [below, right] },
  ];
  const underThumb = (cluster: Item[], side: Rect): Group => {
    return { items: cluster, shape: 'cluster', areas: [side, below], isThumbs: true };
  };
  const rings = movable
    .filter(({ isRing }) => isRing)
    .map((ring) => underThumb([ring], ring.cx < safe.x + safe.width / 2 ? left : right));
  const thumbs = [underThumb(at(...DIAMOND), right), ...rings];
  const free: Group = { items: at(''), shape: 'bottom right', areas: [right, below] };
  const groups = isUpright(safe)
    ? [menu, ...system, ...thumbs, ...shoulders, free]
    : [...shoulders, menu, ...thumbs, free, ...system];
  return groups.filter((group) => group.items.length);
}

/** The same controls at each size that they may have, largest first. A size in px stays. */
function sizesOf(items: readonly Item[], part: number): Item[][] {
  const largest = largestRadius(items);
  const withLargest = (limit: number): Item[] =>
    items.map((item) => {
      const least = isNamedSize(item.request.size) ? LEAST_RADIUS : item.radius;
      const radius = Math.max((item.radius * limit) / largest, Math.min(least, item.radius));
      return { ...item, radius, least: Math.min(item.least, radius) };
    });
  const limits = [largest * part];
  const below = Math.ceil(limits[0]! / RADIUS_STEP - 1) * RADIUS_STEP;
  for (let limit = below; limit > largest * LEAST_PART; limit -= RADIUS_STEP) limits.push(limit);
  const sizes = [...limits, largest * LEAST_PART].map(withLargest);
  const radii = sizes.map(largestRadius);
  return sizes.filter((_, index) => radii[index] !== radii[index - 1]);
}

/** An area less as much of a margin as it can spare around a circle, if it can hold that at all. */
function roomFor(radius: number, { x, y, width, height }: Rect): Rect | undefined {
  if (Math.min(width, height) < 2 * radius) return undefined;
  const across = Math.min(RING_MARGIN, width / 2 - radius);
  const down = Math.min(RING_MARGIN, height / 2 - radius);
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** One control, or the diamond, as near to `wanted` as there is room. */
function placeCluster(
  items: readonly Item[],
  wanted: Pick<Circle, 'cx' | 'cy'>,
  area: Rect,
  others: readonly Item[],
): Item[] | undefined {
  const radius = largestRadius(items);
  const offset = DIAMOND.includes(items[0]!.place) ? (2 * radius + TIGHT_GAP) / Math.SQRT2 : 0;
  const whole = { ...wanted, radius: radius + offset, isRing: items[0]!.isRing };
  const room = roomFor(whole.radius, area);
  const centre = room && nearestClear(whole, others, room);
  if (!centre) return undefined;
  return items.map((item) => {
    const along = (ahead: string, behind: string): number =>
      offset * (Number(item.place === ahead) - Number(item.place === behind));
    return {
      ...item,
      cx: centre.cx + along('east', 'west'),
      cy: centre.cy + along('south', 'north'),
    };
  });
}

/** Buttons in rows: first with the usual gaps and columns, and then as closely as they can be. */
function placeRows(
  items: readonly Item[],
  shape: Group['shape'],
  area: Rect,
  others: readonly Item[],
): Item[] | undefined {
  const radius = largestRadius(items);
  const usual = roomFor(radius, area);
  if (!usual) return undefined;
  const columns = shape === 'bottom right' ? USUAL_COLUMNS : items.length;
  const rowWidth = Math.min(columns * (2 * radius + GAP) - GAP, usual.width);
  const centred = { ...usual, x: usual.x + (usual.width - rowWidth) / 2, width: rowWidth };
  // Only in a band across the screen is the middle of the row away from the thumbs.
  const first = shape === 'top' && area.width > area.height ? centred : usual;
  const grids: [room: Rect, gap: number, columns: number][] = [
    [first, GAP, columns],
    [usual, GAP, Infinity],
    [area, TIGHT_GAP, Infinity],
  ];
  for (const [room, gap, most] of grids) {
    // A grid starts at the bottom right, and is turned over to start elsewhere.
    const cells = gridIn(room, radius, 2 * radius + gap, most)
      .map(({ cx, cy }) => ({
        cx: shape.endsWith('right') ? cx : 2 * room.x + room.width - cx,
        cy: shape.startsWith('bottom') ? cy : 2 * room.y + room.height - cy,
      }))
      .filter((cell) => isClear({ ...cell, radius }, others));
    if (cells.length >= items.length) return items.map((item, i) => ({ ...item, ...cells[i] }));
  }
  return undefined;
}

/** A group in a blank space and clear of `others`, at `part` of its size or less. */
function placeGroup(group: Group, others: readonly Item[], part: number): Item[] | undefined {
  const { shape, areas, isThumbs } = group;
  const middleOf = (axis: 'cx' | 'cy'): number =>
    group.items.reduce((sum, item) => sum + item[axis], 0) / group.items.length;
  for (const items of sizesOf(group.items, part)) {
    for (const area of areas) {
      // When room is short, the thumbs go to the bottom, and leave the rest above them.
      const cy = isThumbs && part < 1 ? area.y + area.height : middleOf('cy');
      const placed =
        shape === 'cluster'
          ? placeCluster(items, { cx: middleOf('cx'), cy }, area, others)
          : placeRows(items, shape, area, others);
      if (placed) return placed;
    }
  }
  return undefined;
}

/** Every group off the picture, if there is room for all. One that is in the way of another moves too. */
function placeAll(
  groups: readonly Group[],
  fixed: readonly Item[],
  picture: Rect,
  part: number,
): Item[] | undefined {
  const placed = [...fixed];
  for (const group of groups) {
    const isFine = (item: Item): boolean => !covers(item, picture) && isClear(item, placed);
    const stays = part === 1 && group.items.every(isFine);
    const items = stays ? group.items : placeGroup(group, placed, part);
    if (!items) return undefined;
    placed.push(...items);
  }
  return placed;
}

/** Each group in turn takes what room the others leave. Of a row, the first buttons may go alone. */
function placeSome(groups: readonly Group[], items: readonly Item[], picture: Rect): Item[] {
  let placed = [...items];
  for (const group of groups) {
    const least = group.shape === 'cluster' ? group.items.length : 1;
    for (let count = group.items.length; count >= least; count--) {
      const leaving = group.items.slice(0, count);
      if (!leaving.some((item) => covers(item, picture))) break;
      const others = placed.filter((item) => !leaving.includes(item));
      const moved = placeGroup({ ...group, items: leaving }, others, 1);
      if (!moved) continue;
      placed = [...others, ...moved];
      break;
    }
  }
  return placed;
}

/** The same controls in the same order, off the picture as far as there is room. Pinned ones stay. */
export function keepOffPicture(items: readonly Item[], safe: Rect, picture: Rect): Item[] {
  if (!items.some((item) => !item.pinned && covers(item, picture))) return [...items];
  const pinned = items.filter((item) => item.pinned);
  const groups = groupsOf(items, safe, picture);
  const hopeful = groups.filter((group) => placeGroup(group, pinned, LEAST_PART));
  const fixed = items.filter((item) => !hopeful.some((group) => group.items.includes(item)));
  let placed: Item[] | undefined;
  for (const part of PARTS) placed ??= placeAll(hopeful, fixed, picture, part);
  placed ??= placeSome(groups, items, picture);
  const inOrder = (list: readonly Item[]): Item[] =>
    items.map(({ request }) => list.find((item) => item.request === request)!);
  // A second turn uses the room that the first has freed, and gives a part of a long row its chance.
  const soFar = inOrder(placed);
  return inOrder(placeSome(groupsOf(soFar, safe, picture), soFar, picture));
}
