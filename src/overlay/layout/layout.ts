import { clamp } from '../../core/space.js';
import { keepOffPicture } from './blank.js';
import { FEW_BUTTONS, fit, MOST_BUTTONS } from './fit.js';
import type { Arrangement, Wanted } from './fit.js';
import { isInRect, keepWithin, LEAST_RADIUS, orientationOf } from './geometry.js';
import { grow } from './grow.js';
import {
  BUTTON_RADII,
  centreAt,
  createItem,
  DIAMOND,
  isNamedSize,
  largestRadius,
  PLACE_NAMES,
  scaled,
  sorted,
} from './items.js';
import type { Item, NumberedRequest, Scales } from './items.js';
import { reduce } from './reduce.js';
import { settle } from './settle.js';
import { clearCells, placeSheet } from './sheet.js';
import { columnSlots } from './slots.js';
import type {
  ButtonLayout,
  Circle,
  ControlRequest,
  OverlayLayout,
  PlayerPlace,
  Preferences,
  Rect,
  Screen,
  ZoneLayout,
} from './types.js';
import { cornerZone, lookZone, zoneAround } from './zones.js';

/** A left hand gets the mirror image. These swap beforehand, so that they end in their usual order. */
const SWAPPED_PLACES = ['east', 'west', 'l1', 'r1', 'l2', 'r2', 'select', 'start'];

/** The `id` of the button that opens the editor. It is the way back, so it cannot be hidden. */
export const EDITOR_BUTTON = 'rg-controls-editor';

const LEAST_SCALE = 0.01;
const LARGEST_SCALE = 3;

/** A profile may hold any factor above 0, but sizes are divided by it, and none should fill the screen. */
export const usableScale = (scale = 1): number => clamp(scale, LEAST_SCALE, LARGEST_SCALE);

/** The other place of a pair, such as `west` for `east`. */
export function oppositeOf(place: string): string | undefined {
  const index = SWAPPED_PLACES.indexOf(place);
  return index < 0 ? undefined : SWAPPED_PLACES[index % 2 ? index - 1 : index + 1];
}

function placeOf({ at }: ControlRequest, leftHanded: boolean): string {
  const opposite = leftHanded ? oppositeOf(at) : undefined;
  return opposite ?? (PLACE_NAMES.includes(at) ? at : '');
}

/** All go one size down if there are many, or if the columns have no room for them as they are. */
function stepDown(wanted: Wanted, scales: Scales): Item[] {
  const { safe, free, named, rings } = wanted;
  const diamond = named.filter(({ place }) => DIAMOND.includes(place));
  const radius = largestRadius(free) / scales.player;
  const lacksRoom = (): boolean => !rings[1] && columnSlots(safe, radius).length < free.length;
  if (free.length + diamond.length <= FEW_BUTTONS && !lacksRoom()) return free;
  return free.map((item) => {
    const { size } = item.request;
    const smaller = size === 'large' ? 'medium' : 'small';
    return isNamedSize(size) ? createItem(item.request, '', scales, smaller) : item;
  });
}

/** Sorts the sticks and buttons by how they get their places. A hidden stick leaves a gap. */
function classify(
  sticks: readonly (NumberedRequest | undefined)[],
  buttons: readonly NumberedRequest[],
  safe: Rect,
  scales: Scales,
  leftHanded: boolean,
): Wanted {
  const playerScale = scales.player;
  const wanted: Wanted = {
    safe,
    playerScale,
    rings: [],
    named: [],
    menu: [],
    free: [],
    pinned: [],
  };
  for (const [index, request] of [...sticks, ...buttons].entries()) {
    if (!request) continue;
    const name = placeOf(request, leftHanded);
    // A second button for one place is laid out as if it had none.
    const place = wanted.named.some((item) => item.place === name) ? '' : name;
    const item = createItem(request, place, scales);
    const centre = centreAt(request.at, safe);
    if (centre) wanted.pinned.push(keepWithin({ ...item, ...centre, pinned: true }, safe));
    else if (item.isRing) wanted.rings[index] = item;
    else if (place === 'menu') wanted.menu.push(item);
    else (place ? wanted.named : wanted.free).push(item);
  }
  return { ...wanted, free: stepDown(wanted, scales) };
}

/** An item as the player has moved and sized it. */
function customize(item: Item, { at, scale }: PlayerPlace = {}, safe: Rect): Item {
  const radius = scaled(item.radius, usableScale(scale));
  const centre = centreAt(at, safe);
  const pinned = item.pinned || !!centre;
  const least = Math.min(item.least, radius);
  return keepWithin({ ...item, ...centre, radius, least, pinned, isPlayers: !!centre }, safe);
}

/** Moves what is unpinned and `mayMove` off the picture, if there is one. */
function offPicture(
  items: Item[],
  safe: Rect,
  picture: Rect | undefined,
  mayMove: (item: Item) => boolean = () => true,
): Item[] {
  if (!picture) return items;
  const marked = items.map((item) => (mayMove(item) ? item : { ...item, pinned: true }));
  return keepOffPicture(marked, safe, picture).map((item, index) => {
    return { ...item, pinned: items[index]!.pinned };
  });
}

/** The author's layout, off the picture. A fan is laid out as the first button of its sheet. */
function arrange(wanted: Wanted, fanRadius: number, picture: Rect | undefined): Arrangement {
  const { safe, pinned } = wanted;
  const fitted = fit(wanted);
  const fan = fitted.fan && { ...fitted.fan, radius: Math.min(fitted.fan.radius, fanRadius) };
  const items = [...pinned, ...fitted.items];
  if (!picture) return { ...fitted, items, fan };
  const all = fan ? [...items, { ...fitted.overflow[0]!, ...fan }] : items;
  const moved = offPicture(settle(all, safe), safe, picture);
  const { cx, cy, radius } = moved.at(-1) ?? {};
  const movedFan = fan && { cx: cx!, cy: cy!, radius: radius! };
  return { ...fitted, items: moved.slice(0, items.length), fan: movedFan };
}

/** Applies the player's places. They come last, so that they move nothing that they need not. */
function finish(
  arranged: Arrangement,
  safe: Rect,
  picture: Rect | undefined,
  playerPlaceOf: (request: ControlRequest) => PlayerPlace | undefined,
): Item[] {
  const customized = (item: Item): Item => customize(item, playerPlaceOf(item.request), safe);
  const overflow = arranged.overflow.map(customized);
  const folded = overflow.filter(({ pinned }) => !pinned);
  const unfolded = [...arranged.items.map(customized), ...overflow.filter(({ pinned }) => pinned)];
  // The fan makes way like any button, so it stands in for one of its own.
  const all = [...unfolded];
  if (folded[0]) all.push({ ...folded[0], ...arranged.fan, isFan: true });
  const buttonsIn = (items: Item[]): Item[] => items.filter(({ isRing }) => !isRing);
  const needsSheet = !!folded[0] && buttonsIn(unfolded).length + folded.length <= MOST_BUTTONS;
  const holdsSheet = (items: Item[]): boolean =>
    !needsSheet || clearCells(safe, LEAST_RADIUS, buttonsIn(items)).length >= folded.length;
  const isPushedAside = ({ isDisplaced, request }: Item): boolean =>
    !!isDisplaced && !playerPlaceOf(request)?.scale;
  const settled = offPicture(settle(all, safe, holdsSheet), safe, picture, isPushedAside);
  if (!folded[0]) return settled;

  const free = settled.filter(({ place, pinned, isRing }) => !place && !pinned && !isRing);
  const sheet = placeSheet(folded, [settled.at(-1)!, ...free], settled, safe);
  return [...settled, ...sheet.map((item) => ({ ...item, isFolded: true }))];
}

/** A stick that the player has only nudged keeps the whole of its corner. */
function isInCorner(ring: Item, index: number, safe: Rect): boolean {
  if (centreAt(ring.request.at, safe)) return false;
  return !ring.pinned || isInRect(cornerZone(safe, index), [ring.cx, ring.cy]);
}

/** Whether the first stick has left the side of the screen that the look zone leaves to it. */
function hasLeftItsSide(ring: Item | undefined, safe: Rect): boolean {
  if (!ring) return true;
  if (ring.isPlayers) return !isInCorner(ring, 0, safe);
  return !!ring.pinned && isInRect(lookZone(safe), [ring.cx, ring.cy]);
}

/** Where everything goes, given the live controls in the order that they are written. */
export function layOut(
  { width, height, safe, scale, picture }: Screen,
  controls: readonly ControlRequest[],
  preferences: Preferences = {},
): OverlayLayout {
  const { leftHanded = false, controls: places } = preferences;
  const numbered = controls.map((request, order) => ({ ...request, order }));
  const isShown = ({ id }: ControlRequest): boolean =>
    id === EDITOR_BUTTON || !places?.[id]?.hidden;
  const ofKind = (kind: string): NumberedRequest[] =>
    numbered.filter((control) => control.kind === kind && control.at !== 'none');
  const sticks = ofKind('stick')
    .filter(({ at }, index) => index < 2 || centreAt(at, safe))
    .map((stick) => (isShown(stick) ? stick : undefined));
  const buttons = sorted(ofKind('button').filter(isShown));
  const playerPlaceOf = ({ id }: ControlRequest) => places?.[id]?.[orientationOf(safe)];
  // Everything is laid out for a right hand, and mirrored for a left one.
  const forHand = (x: number, span = 0): number =>
    leftHanded ? 2 * safe.x + safe.width - x - span : x;
  const avoided = picture && { ...picture, x: forHand(picture.x, picture.width) };

  function itemsAt(playerScale: number): Item[] {
    const wanted = classify(
      sticks,
      buttons,
      safe,
      { page: scale, player: playerScale },
      leftHanded,
    );
    const fanRadius = scaled(BUTTON_RADII.small, scale * playerScale);
    return finish(arrange(wanted, fanRadius, avoided), safe, avoided, playerPlaceOf);
  }

  const size = usableScale(preferences.scale);
  let items = itemsAt(1);
  if (size > 1) items = grow(items, size, safe, avoided);
  if (size < 1) items = reduce(items, itemsAt(size), size, safe);

  const toCircle = ({ cx, cy, radius }: Circle): Circle => ({ cx: forHand(cx), cy, radius });
  const toZone = ({ id }: ControlRequest, rect: Rect): ZoneLayout => {
    return { id, ...rect, x: forHand(rect.x, rect.width) };
  };
  const toButton = (item: Item): ButtonLayout => {
    const { id, label, action, priority, size, group } = item.request;
    const { appliedSize } = item;
    return { id, label, action, priority, size, appliedSize, group, ...toCircle(item) };
  };
  const fan = items.find(({ isFan }) => isFan);
  const sheet = items.filter(({ isFolded }) => isFolded);
  const unfolded = items.filter(({ isFan, isFolded }) => !isFan && !isFolded);
  const itemOf = new Map(unfolded.map((item) => [item.request, item]));
  const rings = sticks.map((request) => request && itemOf.get(request));
  const stickZones = rings.flatMap((ring, index) => {
    if (!ring) return [];
    const rect = isInCorner(ring, index, safe) ? cornerZone(safe, index) : zoneAround(ring, safe);
    return { ring, zone: toZone(ring.request, rect) };
  });
  const lookRect = sticks.length && hasLeftItsSide(rings[0], safe) ? safe : lookZone(safe);
  const look = ([first]: ControlRequest[]): ZoneLayout | null =>
    first && isShown(first) ? toZone(first, lookRect) : null;
  return {
    width,
    height,
    safe,
    buttons: buttons.flatMap((request) => itemOf.get(request) ?? []).map(toButton),
    fan: fan ? { open: false, ...toCircle(fan), buttons: sheet.map(toButton) } : null,
    sticks: stickZones.map(({ ring, zone }) => ({ ...zone, ...toCircle(ring) })),
    stick: stickZones[0]?.zone ?? null,
    drag: look(ofKind('drag')),
    pinch: look(ofKind('pinch')),
  };
}
