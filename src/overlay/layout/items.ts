import { parsePosition } from '../../actions/profile/position.js';
import { LEAST_RADIUS } from './geometry.js';
import type { Obstacle } from './geometry.js';
import type { ButtonSize, Circle, ControlRequest, ControlSize, Rect } from './types.js';

export const DIAMOND = ['south', 'east', 'west', 'north'];
export const SHOULDERS = ['l1', 'l2', 'r1', 'r2'];
export const SYSTEM = ['select', 'start'];
/** What `at` takes beside a CSS position. */
export const PLACE_NAMES = [...DIAMOND, ...SHOULDERS, ...SYSTEM, 'menu', 'none'];

export const BUTTON_RADII = { small: 40, medium: 56, large: 72 };
const DIAMOND_RADII = { small: 28, medium: 36, large: 46 };
const SHOULDER_RADII = { small: 26, medium: 31, large: 40 };
const RING_RADII = { small: 72, medium: 96, large: 120 };
/** Of `select`, `start` and `menu` buttons, at any named size. */
const SYSTEM_RADIUS = 26;
/** A d-pad needs no travel for fine values, so it is smaller than a stick. */
const DPAD_FACTOR = 0.8;

/** A request, with its place in the order in which the controls are written. */
export interface NumberedRequest extends ControlRequest {
  order: number;
}

/** A button or a stick's ring, while it is being laid out. */
export interface Item extends Obstacle {
  request: NumberedRequest;
  /** The name of its place, or `''`. */
  place: string;
  appliedSize: ControlSize;
  /** It may be shrunk to this radius, to make room. */
  least: number;
  /** It is the player who has said where it is. */
  isPlayers?: boolean;
  /** It has had to leave its place. */
  isDisplaced?: boolean;
  /** It is the fan, which is laid out as the first button of its sheet. */
  isFan?: true;
  /** It is in the fan's sheet. */
  isFolded?: boolean;
}

export const isNamedSize = (size: ControlSize): size is ButtonSize => size in BUTTON_RADII;

function radiusOf({ kind, dpad }: ControlRequest, place: string, size: ButtonSize): number {
  if (kind === 'stick') return RING_RADII[size] * (dpad ? DPAD_FACTOR : 1);
  if (DIAMOND.includes(place)) return DIAMOND_RADII[size];
  if (SHOULDERS.includes(place)) return SHOULDER_RADII[size];
  return place ? SYSTEM_RADIUS : BUTTON_RADII[size];
}

/** The factors for radii: the page's is for buttons of a named size, and the player's is for all. */
export interface Scales {
  page: number;
  player: number;
}

/** A control at the size that it wants, and as yet nowhere. */
export function createItem(
  request: NumberedRequest,
  place: string,
  scales: Scales,
  size = request.size,
): Item {
  const isRing = request.kind === 'stick';
  const named = isNamedSize(size);
  const authored = named
    ? Math.max(radiusOf(request, place, size) * (isRing ? 1 : scales.page), LEAST_RADIUS)
    : parseFloat(size) / 2;
  const radius = scaled(authored, scales.player);
  // A diameter that the author gave is kept, but what the player has added to it may go.
  const least = Math.min(radius, named ? LEAST_RADIUS : authored);
  return { request, place, appliedSize: size, isRing, least, cx: 0, cy: 0, radius };
}

/** A radius times the player's factor, which never takes it below the least target. */
export const scaled = (radius: number, factor: number): number =>
  Math.max(radius * factor, Math.min(radius, LEAST_RADIUS));

export const shrunk = (item: Item, radius: number): Item => ({
  ...item,
  radius: Math.max(item.least, Math.min(item.radius, radius)),
});

export const largestRadius = (circles: readonly Circle[]): number =>
  circles.reduce((largest, { radius }) => Math.max(largest, radius), 0);

/** The centre that a CSS position means in `safe`, if `at` is one. */
export function centreAt(at: string | undefined, safe: Rect): Omit<Circle, 'radius'> | undefined {
  const position = at ? parsePosition(at) : undefined;
  return (
    position && {
      cx: safe.x + position.x.fraction * safe.width + position.x.pixels,
      cy: safe.y + position.y.fraction * safe.height + position.y.pixels,
    }
  );
}

/** By priority and then as written. A group stands where its first member would. */
export function sorted(requests: readonly NumberedRequest[]): NumberedRequest[] {
  const runs = new Map<unknown, NumberedRequest[]>();
  for (const request of requests.toSorted((a, b) => a.priority - b.priority)) {
    const key = request.group || request;
    if (!runs.has(key)) runs.set(key, []);
    runs.get(key)!.push(request);
  }
  return [...runs.values()].flat();
}
