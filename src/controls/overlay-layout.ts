import { clamp } from '../geometry/space.js';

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

function placeButtons(
  { x, y, width, height }: Rect,
  scale: number,
  requests: readonly ButtonRequest[],
): Pick<OverlayLayout, 'buttons' | 'fan'> {
  const count = requests.length;
  if (!count) return { buttons: [], fan: null };
  // The margins give way only in a box that is smaller than any screen.
  const inset = Math.min(INSET, width / 8, height / 8);
  const gap = inset / 2;
  const right = x + width - inset;
  const bottom = y + height - inset;

  const plan = (stepDown: boolean) => {
    const all = sorted(requests).map((request) => {
      const smaller = request.size === 'large' ? 'medium' : 'small';
      const appliedSize: ButtonSize = stepDown ? smaller : request.size;
      return { ...request, appliedSize };
    });
    const largest = Math.max(...all.map(({ appliedSize }) => RADII[appliedSize]));
    const room = Math.min(count > 1 ? (right - x - gap) / 2 : right - x, bottom - y);
    const factor = Math.min(scale, room / 2 / largest);
    const pitch = 2 * largest * factor + gap;
    const rows = Math.floor((height * 0.55 - inset + gap) / pitch + 1e-9) || 1;
    return { all, factor, pitch, rows: Math.max(rows, 1) };
  };
  const fits = (stepDown: boolean): boolean => count <= 2 * plan(stepDown).rows;
  const { all, factor, pitch, rows } = plan(count > 4 || (!fits(false) && fits(true)));

  /** The circle in a slot of a grid that grows leftwards, then upwards, from a corner. */
  const grid =
    (columns: number, cornerX: number, cornerY: number, shrink = 1) =>
    (slot: number, size: ButtonSize): Circle => ({
      cx: cornerX - ((pitch - gap) / 2 + (slot % columns) * pitch) * shrink,
      cy: cornerY - ((pitch - gap) / 2 + Math.floor(slot / columns) * pitch) * shrink,
      radius: RADII[size] * factor * shrink,
    });
  const fill = (list: typeof all, at: ReturnType<typeof grid>): ButtonLayout[] =>
    list.map((button, slot) => ({ ...button, ...at(slot, button.appliedSize) }));

  const inColumns = grid(2, right, bottom);
  if (count <= 2 * rows) return { buttons: fill(all, inColumns), fan: null };

  const rest = all.splice(2 * rows - 1);
  const shrinkAt = (cornerX: number, cornerY: number): number =>
    Math.min(
      1,
      (cornerX - x) / pitch / Math.min(rest.length, 3),
      (cornerY - y) / pitch / Math.ceil(rest.length / 3),
    );
  const beside = [right - 2 * pitch, bottom] as const;
  const above = [right, bottom - rows * pitch] as const;
  const [cornerX, cornerY] = shrinkAt(...beside) < shrinkAt(...above) ? above : beside;
  // Columns that fill the rect leave a sheet no room at all, so they have to give some up.
  if (shrinkAt(cornerX, cornerY) <= 0 && factor) {
    return placeButtons({ x, y, width, height }, factor * 0.75, requests);
  }
  const sheet = fill(rest, grid(3, cornerX, cornerY, shrinkAt(cornerX, cornerY) || 0));
  return {
    buttons: fill(all, inColumns),
    fan: { open: false, ...inColumns(all.length, 'small'), buttons: sheet },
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
