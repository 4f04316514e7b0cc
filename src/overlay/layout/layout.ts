import { clamp } from '../../core/space.js';
import { keepOffPicture } from './blank.js';
import { FEW_BUTTONS, fit } from './fit.js';
import type { Arrangement, Wanted } from './fit.js';
import { isInRect, keepWithin, orientationOf } from './geometry.js';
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
import type { Item, Scales } from './items.js';
import { settle } from './settle.js';
import { placeSheet } from './sheet.js';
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

const LEAST_SCALE = 0.01;
const LARGEST_SCALE = 3;

/** A profile may hold any factor above 0, but sizes are divided by it, and none should fill the screen. */
export const usableScale = (scale = 1): number => clamp(scale, LEAST_SCALE, LARGEST_SCALE);

function placeOf({ at }: ControlRequest, leftHanded: boolean): string {
  const index = leftHanded ? SWAPPED_PLACES.indexOf(at) : -1;
  if (index >= 0) return SWAPPED_PLACES[index % 2 ? index - 1 : index + 1]!;
  return PLACE_NAMES.includes(at) ? at : '';
}

/** All go one size down if there are many, or if the columns have no room for them as they are. */
function stepDown(wanted: Wanted, scales: Scales): Item[] {
  const { safe, free, named, rings } = wanted;
  const diamond = named.filter(({ place }) => DIAMOND.includes(place));
  const radius = largestRadius(free) / scales.player;
  const lacksRoom = (): boolean => !rings[1] && columnSlots(safe, radius, 1).length < free.length;
  if (free.length + diamond.length <= FEW_BUTTONS && !lacksRoom()) return free;
  return free.map((item) => {
    const { size } = item.request;
    const smaller = size === 'large' ? 'medium' : 'small';
    return isNamedSize(size) ? createItem(item.request, '', scales, smaller) : item;
  });
}

/** Sorts the sticks and buttons by how they get their places. */
function classify(
  sticks: readonly ControlRequest[],
  buttons: readonly ControlRequest[],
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
  const changed = { ...item, ...centre, radius, least: Math.min(item.least, radius), pinned };
  return keepWithin(changed, safe);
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
): { items: Item[]; fan: Circle | undefined; sheet: Item[] } {
  const customized = (item: Item): Item => customize(item, playerPlaceOf(item.request), safe);
  const overflow = arranged.overflow.map(customized);
  const folded = overflow.filter(({ pinned }) => !pinned);
  const unfolded = [...arranged.items.map(customized), ...overflow.filter(({ pinned }) => pinned)];
  // The fan makes way like any button, so it stands in for one of its own.
  const all = folded[0] ? [...unfolded, { ...folded[0], ...arranged.fan }] : unfolded;
  const isPushedAside = (item: Item): boolean =>
    !all.includes(item) && !playerPlaceOf(item.request)?.scale;
  const settled = offPicture(settle(all, safe), safe, picture, isPushedAside);
  if (!folded[0]) return { items: settled, fan: undefined, sheet: [] };

  const [items, fan] = [settled.slice(0, -1), settled.at(-1)!];
  const free = items.filter(({ place, pinned, isRing }) => !place && !pinned && !isRing);
  return { items, fan, sheet: placeSheet(folded, [fan, ...free], settled, safe) };
}

/** A stick that the player has only nudged keeps the whole of its corner. */
function zoneOf(ring: Item, index: number, { safe, rings }: Wanted): Rect {
  const corner = cornerZone(safe, index);
  const hasLeft = ring.pinned && !isInRect(corner, [ring.cx, ring.cy]);
  return !rings[index] || hasLeft ? zoneAround(ring, safe) : corner;
}

/** Where everything goes, given the live controls in the order that they are written. */
export function layOut(
  { width, height, safe, scale, picture }: Screen,
  controls: readonly ControlRequest[],
  preferences: Preferences = {},
): OverlayLayout {
  const { leftHanded = false, controls: places } = preferences;
  const scales = { page: scale, player: usableScale(preferences.scale) };
  const ofKind = (kind: string): ControlRequest[] =>
    controls.filter((control) => control.kind === kind && control.at !== 'none');
  const sticks = ofKind('stick').filter(({ at }, index) => index < 2 || centreAt(at, safe));
  const buttons = sorted(ofKind('button'));
  const wanted = classify(sticks, buttons, safe, scales, leftHanded);
  const fanRadius = scaled(BUTTON_RADII.small, scales.page * scales.player);
  const playerPlaceOf = ({ id }: ControlRequest) => places?.[id]?.[orientationOf(safe)];
  // Everything is laid out for a right hand, and mirrored for a left one.
  const forHand = (x: number, span = 0): number =>
    leftHanded ? 2 * safe.x + safe.width - x - span : x;
  const avoided = picture && { ...picture, x: forHand(picture.x, picture.width) };
  const arranged = arrange(wanted, fanRadius, avoided);
  const { items, fan, sheet } = finish(arranged, safe, avoided, playerPlaceOf);

  const toCircle = ({ cx, cy, radius }: Circle): Circle => ({ cx: forHand(cx), cy, radius });
  const toZone = ({ id }: ControlRequest, rect: Rect): ZoneLayout => {
    return { id, ...rect, x: forHand(rect.x, rect.width) };
  };
  const toButton = (item: Item): ButtonLayout => {
    const { id, label, action, priority, size, group } = item.request;
    const { appliedSize } = item;
    return { id, label, action, priority, size, appliedSize, group, ...toCircle(item) };
  };
  const itemOf = new Map(items.map((item) => [item.request, item]));
  const rings = sticks.map((request) => itemOf.get(request)!);
  const zones = rings.map((ring, index) => toZone(ring.request, zoneOf(ring, index, wanted)));
  const look = ([first]: ControlRequest[]): ZoneLayout | null =>
    first ? toZone(first, lookZone(safe)) : null;
  return {
    width,
    height,
    safe,
    buttons: buttons.flatMap((request) => itemOf.get(request) ?? []).map(toButton),
    fan: fan ? { open: false, ...toCircle(fan), buttons: sheet.map(toButton) } : null,
    sticks: rings.map((ring, index) => ({ ...zones[index]!, ...toCircle(ring) })),
    stick: zones[0] ?? null,
    drag: look(ofKind('drag')),
    pinch: look(ofKind('pinch')),
  };
}
