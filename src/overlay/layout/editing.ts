// The geometry of the editor: where a dragged control lands, and where the dock goes.
import { clamp } from '../../core/space.js';
import { gapTo, keepWithin } from './geometry.js';
import type { Circle, Rect } from './types.js';

/** A dragged control lines up with another that is this near to being in line. */
const SNAP_DISTANCE = 6;
/** A place this near an edge is where a thumb reaches from that edge, on any screen. */
const THUMB_REACH = 240;

/** The circle on screen, and in line with any of `guides` that it nearly is in line with. */
export function snap(circle: Circle, guides: readonly Circle[], safe: Rect): Circle {
  const along = (axis: 'cx' | 'cy', middle: number): number =>
    [middle, ...guides.map((guide) => guide[axis])].find(
      (line) => Math.abs(line - circle[axis]) <= SNAP_DISTANCE,
    ) ?? circle[axis];
  const cx = along('cx', safe.x + safe.width / 2);
  return keepWithin({ ...circle, cx, cy: along('cy', safe.y + safe.height / 2) }, safe);
}

export const rounded = (value: number): number => Math.round(value * 100) / 100;

function offsetText(offset: number, length: number, start: string, end: string): string {
  const reach = Math.min(length * 0.4, THUMB_REACH);
  if (offset < reach) return `${start} ${rounded(offset)}px`;
  if (length - offset < reach) return `${end} ${rounded(length - offset)}px`;
  return `${start} ${rounded((100 * offset) / length)}%`;
}

/** A centre as a profile has it: a CSS position that suits other screens too, for a right hand. */
export function positionText({ cx, cy }: Circle, safe: Rect, leftHanded: boolean): string {
  const x = leftHanded ? safe.x + safe.width - cx : cx - safe.x;
  const across = offsetText(x, safe.width, 'left', 'right');
  return `${across} ${offsetText(cy - safe.y, safe.height, 'top', 'bottom')}`;
}

const DOCK_MARGIN = 4;
/** Where along the spare width and height the dock may be. Of equal places, the first wins. */
const DOCK_ACROSS = [0.5, 0.55, 0.45, 0.6, 0.4, 0.65, 0.35, 0.75, 0.25, 0.85, 0.15, 1, 0];
const DOCK_DOWN = [0, 0.1, 0.2, 0.35, 0.5, 0.75, 1];
/** Hiding the control that is being edited costs as much as hiding this many others. */
const SELECTED_WEIGHT = 100;
/** The dock stays where it is unless another place costs this much less. */
const WORTH_MOVING = 0.1;

type Corner = Pick<Rect, 'x' | 'y'>;

/** How far a rectangle reaches into a circle: from 0, up to 1 at its centre. */
const intrusion = (rect: Rect, { cx, cy, radius }: Circle): number =>
  Math.max(0, 1 - gapTo(rect, [cx, cy]) / radius) || 0;

/** A corner for the dock at which it is on screen, hides few of `circles`, and does not hide `selected`. */
export function placeDock(
  safe: Rect,
  size: Pick<Rect, 'width' | 'height'>,
  circles: readonly Circle[],
  selected: Circle | undefined,
  present: Corner | undefined,
): Corner {
  const [left, top] = [safe.x + DOCK_MARGIN, safe.y + DOCK_MARGIN];
  const across = Math.max(safe.width - 2 * DOCK_MARGIN - size.width, 0);
  const down = Math.max(safe.height - 2 * DOCK_MARGIN - size.height, 0);
  const costOf = (corner: Corner): number => {
    const rect = { ...corner, ...size };
    const hidden = circles.reduce((sum, circle) => sum + intrusion(rect, circle) ** 2, 0);
    return hidden + (selected ? SELECTED_WEIGHT * intrusion(rect, selected) ** 2 : 0);
  };
  const { x = left, y = top } = present ?? {};
  let best = { x: clamp(x, left, left + across), y: clamp(y, top, top + down) };
  let least = present ? costOf(best) - WORTH_MOVING : Infinity;
  for (const downPart of DOCK_DOWN) {
    for (const acrossPart of DOCK_ACROSS) {
      const corner = { x: left + acrossPart * across, y: top + downPart * down };
      const cost = costOf(corner);
      if (cost >= least) continue;
      least = cost;
      best = corner;
    }
  }
  return best;
}
