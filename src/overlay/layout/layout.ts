import { clamp } from '../../core/space.js';
import type { Point } from '../../core/space.js';

export type ButtonSize = 'small' | 'medium' | 'large';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Circle {
  cx: number;
  cy: number;
  radius: number;
}

/** What a button asks for. */
export interface ButtonRequest {
  /** The control's name. */
  id: string;
  label: string;
  action: string;
  priority: number;
  size: ButtonSize;
  group: string;
}

export interface ButtonLayout extends ButtonRequest, Circle {
  /** `size`, or the one below it where the buttons have stepped down. */
  appliedSize: ButtonSize;
}

export interface FanLayout extends Circle {
  open: boolean;
  /** The sheet: the buttons that the columns have no room for. */
  buttons: ButtonLayout[];
}

export interface ZoneLayout extends Rect {
  /** The name of the control that the zone drives. */
  id: string;
}

/** The overlay's size, the part of it that controls may use, and the factor for their radii. */
export interface Screen {
  width: number;
  height: number;
  safe: Rect;
  scale: number;
}

export interface OverlayLayout extends Omit<Screen, 'scale'> {
  buttons: ButtonLayout[];
  fan: FanLayout | null;
  stick: ZoneLayout | null;
  drag: ZoneLayout | null;
  pinch: ZoneLayout | null;
}

const RADII = { small: 40, medium: 56, large: 72 };
const STICK_RADIUS = 96;
const INSET = 24;

/** By priority and then by name. A group stands where its first member would. */
function sorted(buttons: readonly ButtonRequest[]): ButtonRequest[] {
  const list = [...buttons].sort((a, b) => a.priority - b.priority || (a.id < b.id ? -1 : 1));
  const withGroup = (first: ButtonRequest): ButtonRequest[] =>
    first.group ? list.filter(({ group }) => group === first.group) : [first];
  return [...new Set(list.flatMap(withGroup))];
}

type Sized = ButtonRequest & Pick<ButtonLayout, 'appliedSize'>;

const diameter = (buttons: readonly Sized[]): number =>
  2 * Math.max(...buttons.map(({ appliedSize }) => RADII[appliedSize]));

function placeButtons(
  safe: Rect,
  scale: number,
  requests: readonly ButtonRequest[],
): Pick<OverlayLayout, 'buttons' | 'fan'> {
  const { x, y, width, height } = safe;
  const count = requests.length;
  if (!count) return { buttons: [], fan: null };
  // The margins give way only in a box that is smaller than any screen.
  const inset = Math.min(INSET, width / 8, height / 8);
  const gap = inset / 2;
  const right = x + width - inset;
  const bottom = y + height - inset;
  const room = Math.min(count > 1 ? (right - x - gap) / 2 : right - x, bottom - y);

  const plan = (stepDown: boolean) => {
    const all = sorted(requests).map((request): Sized => {
      const smaller = request.size === 'large' ? 'medium' : 'small';
      return { ...request, appliedSize: stepDown ? smaller : request.size };
    });
    const factor = Math.min(scale, room / diameter(all));
    const pitch = diameter(all) * factor + gap;
    const rows = Math.floor((height * 0.55 - inset + gap) / pitch + 1e-9) || 1;
    return { all, factor, pitch, rows, fits: count <= 2 * rows };
  };
  const [declared, stepped] = [plan(false), plan(true)];
  const { all, factor, pitch, rows, fits } =
    count > 4 || (stepped.fits && !declared.fits) ? stepped : declared;

  /** Fills a grid that grows leftwards, then upwards, from a corner. */
  const fill = (list: Sized[], columns: number, [atX, atY]: Point, shrink = 1): ButtonLayout[] => {
    const cell = diameter(list) * factor;
    const offset = (index: number): number => (cell / 2 + index * (cell + gap)) * shrink;
    return list.map((button, slot) => ({
      ...button,
      cx: atX - offset(slot % columns),
      cy: atY - offset(Math.floor(slot / columns)),
      radius: RADII[button.appliedSize] * factor * shrink,
    }));
  };
  const slots = fill(all, 2, [right, bottom]);
  if (fits) return { buttons: slots, fan: null };

  const last = 2 * rows - 1;
  const rest = all.slice(last);
  const sheetPitch = diameter(rest) * factor + gap;
  const shrinkAt = ([atX, atY]: Point): number =>
    Math.min(
      1,
      (atX - x) / sheetPitch / Math.min(rest.length, 3),
      (atY - y) / sheetPitch / Math.ceil(rest.length / 3),
    ) || 0;
  const beside: Point = [right - 2 * pitch, bottom];
  // Where both will do, this one keeps further from the stick.
  const above: Point = [right, bottom - rows * pitch];
  const corner = shrinkAt(beside) > shrinkAt(above) ? beside : above;
  const shrink = shrinkAt(corner);
  // Columns that fill the rect leave a sheet no room at all, so they have to give some up.
  if (shrink <= 0 && factor) return placeButtons(safe, factor * 0.75, requests);
  const { cx, cy } = slots[last]!;
  const buttons = fill(rest, 3, corner, shrink);
  return {
    buttons: slots.slice(0, last),
    fan: { open: false, cx, cy, radius: RADII.small * factor, buttons },
  };
}

/** Where everything goes. `zones` has the name of the control for each zone that is in use. */
export function layOut(
  { width, height, safe, scale }: Screen,
  buttons: readonly ButtonRequest[],
  zones: { stick?: string; drag?: string; pinch?: string },
): OverlayLayout {
  const zone = (id: string | undefined, left: number, top: number, wide: number) =>
    id
      ? {
          id,
          x: safe.x + safe.width * left,
          y: safe.y + safe.height * top,
          width: safe.width * wide,
          height: safe.height * (1 - top),
        }
      : null;
  return {
    width,
    height,
    safe,
    ...placeButtons(safe, scale, buttons),
    stick: zone(zones.stick, 0, 0.4, 0.4),
    drag: zone(zones.drag, 0.4, 0, 0.6),
    pinch: zone(zones.pinch, 0.4, 0, 0.6),
  };
}

/** The stick's base, as near to a point as it can be drawn inside the safe rect. */
export function stickBase(safe: Rect, cx: number, cy: number): Circle {
  const radius = Math.min(STICK_RADIUS, safe.width / 2, safe.height / 2);
  return {
    cx: clamp(cx, safe.x + radius, safe.x + safe.width - radius),
    cy: clamp(cy, safe.y + radius, safe.y + safe.height - radius),
    radius,
  };
}
