// The geometry of the editor: where a dragged control lands, and where its panel goes.
import { clamp } from '../../core/space.js';
import { keepWithin } from './geometry.js';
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

function offsetText(offset: number, length: number, start: string, end: string): string {
  const reach = Math.min(length * 0.4, THUMB_REACH);
  const rounded = (value: number): number => Math.round(value * 100) / 100;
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

const PANEL_MARGIN = 6;
const PANEL_WIDTHS = [320, 250, 200, 160];
const PANEL_HEIGHTS = [440, 330, 280, 240, 200, 155, 120];
/** Where along the spare width and height the panel may be. Of equal places, the first wins. */
const PANEL_ACROSS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.15, 0.85, 0, 1];
const PANEL_DOWN = [0, 0.16, 0.2, 0.3, 0.5, 1];
/** Hiding the control that is being edited costs as much as hiding this many others. */
const SELECTED_WEIGHT = 1e4;
/** A narrower panel puts each field on two lines, which is worse than hiding a control. */
const COMFORTABLE_WIDTH = 240;
const NARROW_COST = 1.5;
/** The panel stays where it is unless another place costs this much less. */
const WORTH_MOVING = 0.3;

/** How far a rectangle reaches into a circle: from 0, up to 1 at its centre. */
function intrusion({ x, y, width, height }: Rect, { cx, cy, radius }: Circle): number {
  const gap = Math.hypot(cx - clamp(cx, x, x + width), cy - clamp(cy, y, y + height));
  return Math.max(0, 1 - gap / radius) || 0;
}

/** A box for the panel that is large, hides few of `circles`, and does not hide `selected`. */
export function placePanel(
  safe: Rect,
  circles: readonly Circle[],
  selected: Circle | undefined,
  present: Rect | undefined,
): Rect {
  const costOf = (rect: Rect): number =>
    (rect.width < COMFORTABLE_WIDTH ? NARROW_COST : 0) +
    circles.reduce((sum, circle) => sum + intrusion(rect, circle) ** 2, 0) +
    (selected ? SELECTED_WEIGHT * intrusion(rect, selected) : 0) -
    Math.sqrt((rect.width * rect.height) / (PANEL_WIDTHS[0]! * PANEL_HEIGHTS[0]!));
  const spans = (start: number, length: number, sizes: number[], places: number[]) =>
    sizes.flatMap((wanted) => {
      const room = length - 2 * PANEL_MARGIN;
      const size = Math.min(wanted, room);
      return places.map((place) => [start + PANEL_MARGIN + place * (room - size), size] as const);
    });
  let best = present;
  let least = present ? costOf(present) - WORTH_MOVING : Infinity;
  for (const [x, width] of spans(safe.x, safe.width, PANEL_WIDTHS, PANEL_ACROSS)) {
    for (const [y, height] of spans(safe.y, safe.height, PANEL_HEIGHTS, PANEL_DOWN)) {
      const cost = costOf({ x, y, width, height });
      if (cost >= least) continue;
      least = cost;
      best = { x, y, width, height };
    }
  }
  return best ?? safe;
}
