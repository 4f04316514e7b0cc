import { clamp } from '../../core/space.js';
import { GAP, gridIn, isClear, isUpright, isWithin, LEAST_RADIUS, TIGHT_GAP } from './geometry.js';
import { inset, RING_MARGIN, thumbArea } from './pad.js';
import type { PadLayout } from './pad.js';
import type { Circle, Rect } from './types.js';

/** Between the columns and the edges of the screen. */
const COLUMNS_INSET = 24;
/** The part of the height, from the bottom, that the columns may take when held sideways. */
const COLUMNS_HEIGHT = 0.55;

const USUAL_COLUMNS = 2;

/** An arc starts this far below its centre, in its own radii, if the screen goes that far. */
const LOWEST_ARC = 0.4;

/** Columns from the bottom right corner. */
export function columnSlots(safe: Rect, radius: number, columns = USUAL_COLUMNS): Circle[] {
  const room = inset(safe, COLUMNS_INSET);
  const bottom = room.y + room.height;
  const share = isUpright(safe) ? 0.5 : COLUMNS_HEIGHT;
  const bandTop = safe.y + safe.height * (1 - share);
  // Sideways there is always one row, however low the band is.
  const top = isUpright(safe) ? bandTop : Math.max(safe.y, Math.min(bandTop, bottom - 2 * radius));
  const band = { x: safe.x, y: top, width: room.x + room.width - safe.x, height: bottom - top };
  return gridIn(band, radius, 2 * radius + GAP, columns);
}

/** Each column ends below the first slot that a ring is in the way of, so that it has no gap. */
function belowRings(slots: readonly Circle[], pad: PadLayout): Circle[] {
  const rings = pad.items.filter(({ isRing }) => isRing);
  const blocked = slots.filter((slot) => !isClear(slot, rings));
  return slots.filter((slot) => !blocked.some(({ cx, cy }) => cx === slot.cx && cy >= slot.cy));
}

/** Clockwise around what is under the right thumb, from its left. */
function arcSlots(centre: Circle, safe: Rect, radius: number): Circle[] {
  const reach = centre.radius + GAP + radius;
  const step = 2 * Math.asin((radius + GAP / 2) / reach);
  const room = inset(safe, RING_MARGIN);
  const drop = room.y + room.height - radius - centre.cy;
  const slots = [];
  for (
    let angle = -Math.asin(clamp(drop / reach, 0, LOWEST_ARC));
    angle <= Math.PI;
    angle += step
  ) {
    const cx = centre.cx - reach * Math.cos(angle);
    slots.push({ cx, cy: centre.cy - reach * Math.sin(angle), radius });
  }
  return slots.filter((slot) => isWithin(slot, room));
}

/** One row above the thumbs, from the right. */
function rowSlots(thumbsTop: number, safe: Rect, radius: number, gap = GAP): Circle[] {
  const row = { ...inset(safe, GAP), y: thumbsTop - GAP - 2 * radius, height: 2 * radius };
  return gridIn(row, radius, 2 * radius + gap).filter((slot) => isWithin(slot, thumbArea(safe)));
}

/** The places for buttons that have none of their own, best first. Some may be taken. */
export function slotsFor(pad: PadLayout, safe: Rect, radius: number): Circle[] {
  if (!pad.rightThumb) return columnSlots(safe, radius);
  return isUpright(safe)
    ? rowSlots(pad.thumbsTop, safe, radius)
    : arcSlots(pad.rightThumb, safe, radius);
}

/** The same with more lines: a third column, two more arcs, or a second row. */
export function widerSlotsFor(pad: PadLayout, safe: Rect, radius: number): Circle[] {
  const { rightThumb, thumbsTop } = pad;
  if (!rightThumb) {
    return belowRings(columnSlots(safe, radius, USUAL_COLUMNS + 1), pad);
  }
  const pitch = 2 * radius + GAP;
  if (!isUpright(safe)) {
    return [0, pitch, 2 * pitch].flatMap((further) =>
      arcSlots({ ...rightThumb, radius: rightThumb.radius + further }, safe, radius),
    );
  }
  // The smallest phones have no room for a second row, so buttons that cannot shrink close up.
  const gap = radius > LEAST_RADIUS ? GAP : TIGHT_GAP;
  return [thumbsTop, thumbsTop - pitch].flatMap((top) => rowSlots(top, safe, radius, gap));
}
