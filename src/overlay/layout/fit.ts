import { GAP, isClear, isWithin, shrinking, LEAST_RADIUS } from './geometry.js';
import { DIAMOND, largestRadius, shrunk } from './items.js';
import type { Item } from './items.js';
import { nearestClear } from './nearest-clear.js';
import { inset, placeMenu, placePad, RING_MARGIN, thumbArea } from './pad.js';
import type { PadLayout } from './pad.js';
import { clearCells } from './sheet.js';
import { slotsFor, widerSlotsFor } from './slots.js';
import type { Circle, Rect } from './types.js';

/** Up to this many buttons keep to two columns, an arc or a row. A fan has at least as many slots. */
export const FEW_BUTTONS = 4;
/** Up to this many buttons are all in sight, with no fan. */
const MOST_WITHOUT_FAN = 6;
/** Up to this many, room is kept for a sheet with no button under the least size. */
export const MOST_BUTTONS = 16;
/** A ring is not shrunk below this to make room for buttons. */
const LEAST_RING = 36;
/** Two rings and a diamond are side by side, and each ring has this share of the width at most. */
const RING_BESIDE_DIAMOND = 0.125;
const LARGEST_RING_BESIDE_DIAMOND = 64;

/** The controls, by how they get their places. */
export interface Wanted {
  safe: Rect;
  playerScale: number;
  /** The first and the second stick, unless they have positions. */
  rings: (Item | undefined)[];
  /** Buttons at the named places of a gamepad. */
  named: Item[];
  menu: Item[];
  /** Buttons with no place of their own, in order. */
  free: Item[];
  /** Controls at the author's positions. */
  pinned: Item[];
}

export interface Arrangement {
  /** All but the pinned controls and the sheet. Only pinned ones may still be in their way. */
  items: Item[];
  fan: Circle | undefined;
  /** The buttons that go to the fan's sheet. */
  overflow: Item[];
  fits: boolean;
}

const isTidy = (items: readonly Item[], area: Rect): boolean =>
  items.every((item, index) => isWithin(item, area) && isClear(item, items.slice(0, index)));

/** Slots for the buttons that have no place of their own. */
interface Pattern {
  /** Best first. Some may be taken. */
  slots: Circle[];
  /** Columns with a gap in them look broken, so they shrink until no ring cuts into them. */
  isCutByRing: boolean;
}

/** Five or six buttons take more lines, if the usual ones cannot hold them at this size. */
function patternFor(
  wanted: Wanted,
  pad: PadLayout,
  radius: number,
  taken: readonly Item[],
): Pattern {
  const { safe } = wanted;
  const count = wanted.free.length;
  const rings = pad.rightThumb ? [] : pad.items.filter(({ isRing }) => isRing);
  const usual = slotsFor(pad, safe, radius);
  const isCutByRing = usual.slice(0, count).some((slot) => !isClear(slot, rings));
  const holdsAll = !isCutByRing && usual.filter((slot) => isClear(slot, taken)).length >= count;
  const mayWiden = count > FEW_BUTTONS && count <= MOST_WITHOUT_FAN;
  if (holdsAll || !mayWiden) return { slots: usual, isCutByRing };
  const wider = widerSlotsFor(pad, safe, radius);
  return { slots: wider, isCutByRing: isCutByRing && wider.length < count };
}

/** Lays everything out with no ring larger than `ringLimit`, and no button than `buttonLimit`. */
function attempt(wanted: Wanted, ringLimit: number, buttonLimit: number): Arrangement {
  const { safe, pinned } = wanted;
  const area = thumbArea(safe);
  const limited = (items: Item[]): Item[] => items.map((item) => shrunk(item, buttonLimit));
  const rings = wanted.rings.map((ring) => ring && shrunk(ring, ringLimit));
  const pad = placePad(rings, limited(wanted.named), safe);
  const menu = placeMenu(limited(wanted.menu), safe);
  const items = [...pad.items, ...menu];
  let fits = isTidy(pad.items, area);
  if (!wanted.free.length) return { items, fan: undefined, overflow: [], fits };

  // These keep their proportions as they shrink.
  const factor = buttonLimit / largestRadius(wanted.free);
  const free = wanted.free.map((item) => shrunk(item, item.radius * factor));
  const radius = largestRadius(free);
  const pattern = patternFor(wanted, pad, radius, [...items, ...pinned]);
  fits &&= !pattern.isCutByRing;

  const needed = free.length <= MOST_WITHOUT_FAN ? free.length : FEW_BUTTONS;
  const open = pattern.slots.filter((slot) => isClear(slot, items));
  const slots = open.filter((slot) => isClear(slot, pinned));
  // Buttons shrink to get enough slots. Those that a pinned control covers are made up for nearby.
  fits &&= open.length >= needed || buttonLimit <= LEAST_RADIUS;
  const corner = { cx: area.x + area.width, cy: area.y + area.height, radius };
  const inside = inset(area, RING_MARGIN);
  while (slots.length < needed) {
    const near = { ...(slots[0] ?? open[0] ?? corner), radius: free[slots.length]!.radius };
    const room = fits ? nearestClear(near, [...items, ...pinned, ...slots], inside) : undefined;
    fits &&= !!room;
    slots.push(room ?? corner);
  }

  const shown = free.length > slots.length ? slots.length - 1 : free.length;
  for (const [index, item] of free.slice(0, shown).entries()) {
    items.push({ ...item, cx: slots[index]!.cx, cy: slots[index]!.cy });
  }
  const overflow = free.slice(shown);
  const fan = overflow.length ? slots[shown] : undefined;
  if (fan && free.length <= MOST_BUTTONS) {
    fits &&= clearCells(safe, LEAST_RADIUS, [...items, ...pinned, fan]).length >= overflow.length;
  }
  return { items, fan, overflow, fits };
}

/** The largest that rings may be, whatever the buttons. */
function largestRing({ safe, rings, named, playerScale }: Wanted): number {
  const { width, height } = thumbArea(safe);
  const limits = [largestRadius(rings.filter((ring) => !!ring)), height / 2 - RING_MARGIN];
  if (rings[1]) limits.push((width - GAP - 2 * RING_MARGIN) / 4);
  if (rings[1] && named.some(({ place }) => DIAMOND.includes(place))) {
    limits.push(width * RING_BESIDE_DIAMOND, LARGEST_RING_BESIDE_DIAMOND * playerScale);
  }
  return Math.min(...limits);
}

/** Finds the largest sizes at which everything fits. Buttons shrink first, and then rings. */
export function fit(wanted: Wanted): Arrangement {
  const ringLimits = shrinking(largestRing(wanted), LEAST_RING);
  const ringLimit =
    ringLimits.find((limit) => attempt(wanted, limit, LEAST_RADIUS).fits) ?? ringLimits.at(-1)!;
  const largest = largestRadius([...wanted.named, ...wanted.menu, ...wanted.free]);
  const buttonLimit =
    shrinking(largest, LEAST_RADIUS).find((limit) => attempt(wanted, ringLimit, limit).fits) ??
    LEAST_RADIUS;
  return attempt(wanted, ringLimit, buttonLimit);
}
