import { ALWAYS_SHOWN, fit } from './fit.js';
import type { Wanted } from './fit.js';
import { contains, keepWithin, orientationOf } from './geometry.js';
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
  StickLayout,
  ZoneLayout,
} from './types.js';
import { cornerZone, lookZone, zoneAround } from './zones.js';

export type { Screen };

/** A left hand gets the mirror image. These swap beforehand, so that they end in their usual order. */
const SWAPPED_PLACES = ['east', 'west', 'l1', 'r1', 'l2', 'r2', 'select', 'start'];

/** A profile may hold any factor, but no control should fill the screen. */
const LARGEST_SCALE = 3;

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
  if (free.length + diamond.length <= ALWAYS_SHOWN && !lacksRoom()) return free;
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
function customize(item: Item, { at, scale = 1 }: PlayerPlace = {}, safe: Rect): Item {
  const radius = scaled(item.radius, Math.min(scale, LARGEST_SCALE));
  const centre = centreAt(at, safe);
  const pinned = item.pinned || !!centre;
  const changed = { ...item, ...centre, radius, least: Math.min(item.least, radius), pinned };
  return keepWithin(changed, safe);
}

/** Where everything goes, given the live controls in the order that they are written. */
export function layOut(
  { width, height, safe, scale }: Screen,
  controls: readonly ControlRequest[],
  preferences: Preferences = {},
): OverlayLayout {
  const { leftHanded = false, controls: places } = preferences;
  const playerScale = Math.min(preferences.scale ?? 1, LARGEST_SCALE);
  const ofKind = (kind: string): ControlRequest[] =>
    controls.filter((control) => control.kind === kind && control.at !== 'none');
  const sticks = ofKind('stick').filter(({ at }, index) => index < 2 || centreAt(at, safe));
  const buttons = sorted(ofKind('button'));
  const wanted = classify(sticks, buttons, safe, { page: scale, player: playerScale }, leftHanded);
  const fitted = fit(wanted);

  // The player's changes come last, so that they move nothing that they need not.
  const customized = (item: Item): Item =>
    customize(item, places?.[item.request.id]?.[orientationOf(safe)], safe);
  const overflow = fitted.overflow.map(customized);
  const inSheet = overflow.filter(({ pinned }) => !pinned);
  const unsettled = [...wanted.pinned, ...fitted.items].map(customized);
  unsettled.push(...overflow.filter(({ pinned }) => pinned));
  if (inSheet[0]) {
    const slot = fitted.fan!;
    const radius = Math.min(slot.radius, scaled(BUTTON_RADII.small, scale * playerScale));
    unsettled.push({ ...inSheet[0], ...slot, radius });
  }
  const items = settle(unsettled, safe);
  const everything = [...items];
  const fan = inSheet[0] && items.pop();
  const free = items.filter(({ place, pinned, isRing }) => !place && !pinned && !isRing);
  const sheet = fan ? placeSheet(inSheet, [fan, ...free], everything, safe) : [];

  const mirrorX = (x: number): number => (leftHanded ? 2 * safe.x + safe.width - x : x);
  const toCircle = ({ cx, cy, radius }: Circle): Circle => ({ cx: mirrorX(cx), cy, radius });
  const toZone = ({ id }: ControlRequest, rect: Rect): ZoneLayout => ({
    id,
    ...rect,
    x: mirrorX(leftHanded ? rect.x + rect.width : rect.x),
  });
  const toButton = (item: Item): ButtonLayout => {
    const { id, label, action, priority, size, group } = item.request;
    const { appliedSize } = item;
    return { id, label, action, priority, size, appliedSize, group, ...toCircle(item) };
  };
  const itemOf = new Map(items.map((item) => [item.request, item]));
  const zones = sticks.map((request, index) => {
    const ring = itemOf.get(request)!;
    const corner = cornerZone(safe, index);
    // A stick that has only been nudged keeps the whole of its corner.
    const moved = ring.pinned && !contains(corner, [ring.cx, ring.cy]);
    return toZone(request, !wanted.rings[index] || moved ? zoneAround(ring, safe) : corner);
  });
  const look = (kind: string): ZoneLayout | null => {
    const [request] = ofKind(kind);
    return request ? toZone(request, lookZone(safe)) : null;
  };
  return {
    width,
    height,
    safe,
    buttons: buttons.flatMap((request) => itemOf.get(request) ?? []).map(toButton),
    fan: fan ? { open: false, ...toCircle(fan), buttons: sheet.map(toButton) } : null,
    sticks: sticks.map((request, index): StickLayout => {
      return { ...zones[index]!, ...toCircle(itemOf.get(request)!) };
    }),
    stick: zones[0] ?? null,
    drag: look('drag'),
    pinch: look('pinch'),
  };
}
