// The player's "Size" above 100%. Controls grow in small steps and push each other aside. One that has
// no room for a step keeps the size that it has, so a larger factor never makes any smaller.
import { clamp, lengthOf } from '../../core/space.js';
import { covers } from './blank.js';
import { distance, gapBetween, isWithin, SLACK } from './geometry.js';
import { DIAMOND, largestRadius } from './items.js';
import type { Item } from './items.js';
import { inset, RING_MARGIN } from './pad.js';
import { areaOf, byPrecedence } from './settle.js';
import type { Circle, Rect } from './types.js';

const STEPS_PER_UNIT = 20;
/** Controls that are still on each other after this many rounds of pushing have no room. */
const MOST_ROUNDS = 30;
/** A push goes this many pixels further than it must, so that a row comes to rest in a few rounds. */
const OVERSHOOT = 1.5;

/** An item, at the place and size that it has reached. */
interface Member extends Circle {
  item: Item;
  body: Body;
  area: Rect;
  /** The picture, if it is off that and must stay so. */
  avoided: Rect | undefined;
}

/** Controls that grow and move as one, and so keep their pattern. */
interface Body {
  members: Member[];
  factor: number;
}

/** Two members that must stay `gap` apart. `share` is the part of a push that the first one takes. */
interface Pair {
  first: Member;
  second: Member;
  gap: number;
  share: number;
}

/** What items of one body have in common. */
function patternOf(item: Item): unknown {
  if (item.isFolded) return 'sheet';
  if (item.pinned || item.isRing || item.isDisplaced) return item;
  if (DIAMOND.includes(item.place)) return 'diamond';
  return item.place ? item : 'columns';
}

function membersOf(items: readonly Item[], safe: Rect, picture: Rect | undefined): Member[] {
  const bodies = new Map<unknown, Body>();
  return items.map((item) => {
    const { cx, cy, radius, pinned } = item;
    const body = bodies.get(patternOf(item)) ?? { members: [], factor: 1 };
    bodies.set(patternOf(item), body);
    const usual = item.isFolded ? safe : areaOf(item, safe);
    const areas = pinned ? [] : [inset(usual, RING_MARGIN), usual];
    const area = areas.find((each) => isWithin(item, each)) ?? safe;
    const isOffPicture = picture && !pinned && !item.isFolded && !covers(item, picture);
    const member = {
      cx,
      cy,
      radius,
      item,
      body,
      area,
      avoided: isOffPicture ? picture : undefined,
    };
    body.members.push(member);
    return member;
  });
}

/** Two that overlap from the start, as a sheet and a ring may, are no pair. */
function pairsOf(members: readonly Member[]): Pair[] {
  const inTurn = members.toSorted((a, b) => byPrecedence(a.item, b.item));
  return inTurn.flatMap((first, index) =>
    inTurn.slice(index + 1).flatMap((second) => {
      const present = distance(first, second) - first.radius - second.radius;
      if (first.body === second.body || present < -SLACK) return [];
      const gap = Math.min(gapBetween(first.item, second.item), present);
      return { first, second, gap, share: first.item.pinned ? 0 : 0.5 };
    }),
  );
}

function shift({ members }: Body, x: number, y: number): void {
  for (const member of members) {
    member.cx += x;
    member.cy += y;
  }
}

/** Enlarges a body about its middle. */
function enlarge({ members, factor }: Body, to: number): void {
  const middleOf = (axis: 'cx' | 'cy'): number =>
    members.reduce((sum, member) => sum + member[axis], 0) / members.length;
  const [x, y] = [middleOf('cx'), middleOf('cy')];
  for (const member of members) {
    member.cx = x + ((member.cx - x) * to) / factor;
    member.cy = y + ((member.cy - y) * to) / factor;
    member.radius = member.item.radius * to;
  }
}

/** Pushes a member into its area, and off the picture. Says whether it had to. */
function confine(member: Member): boolean {
  const { cx, cy, radius, area, avoided, body } = member;
  if (!isWithin(member, area)) {
    const x = clamp(cx, area.x + radius, area.x + area.width - radius);
    shift(body, x - cx, clamp(cy, area.y + radius, area.y + area.height - radius) - cy);
    return true;
  }
  if (!avoided || !covers(member, avoided)) return false;
  const x = cx - clamp(cx, avoided.x, avoided.x + avoided.width);
  const y = cy - clamp(cy, avoided.y, avoided.y + avoided.height);
  const push = radius / (lengthOf(x, y) || radius) - 1;
  shift(body, x * push, y * push);
  return true;
}

function isCrowded({ first, second, gap }: Pair): boolean {
  const across = second.cx - first.cx;
  const down = second.cy - first.cy;
  const least = first.radius + second.radius + gap - SLACK;
  return across * across + down * down < least * least;
}

function pushApart({ first, second, gap, share }: Pair): void {
  const across = second.cx - first.cx;
  const down = second.cy - first.cy;
  const apart = lengthOf(across, down);
  const push = (first.radius + second.radius + gap + OVERSHOOT - apart) / (apart || 1);
  shift(first.body, -across * push * share, -down * push * share);
  shift(second.body, across * push * (1 - share), down * push * (1 - share));
}

/** Pushes until all is clear. Returns the bodies that are still in the way, if it never is. */
function spread(members: readonly Member[], pairs: readonly Pair[]): Body[] {
  let jammed: Body[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    jammed = [];
    for (const member of members) if (confine(member)) jammed.push(member.body);
    for (const pair of pairs) {
      if (!isCrowded(pair)) continue;
      pushApart(pair);
      jammed.push(pair.first.body, pair.second.body);
    }
    if (!jammed.length) break;
  }
  return jammed;
}

/** The largest body stops first, but one with a position stops last. */
const byTurnToStop = (a: Body, b: Body): number =>
  Number(!!a.members[0]!.item.pinned) - Number(!!b.members[0]!.item.pinned) ||
  largestRadius(b.members) - largestRadius(a.members);

/** The same items in the same order, each as near to `scale` times its size as there is room for. */
export function grow(
  items: readonly Item[],
  scale: number,
  safe: Rect,
  picture: Rect | undefined,
): Item[] {
  const members = membersOf(items, safe, picture);
  const pairs = pairsOf(members);
  let growing = [...new Set(members.map(({ body }) => body))];
  let step = STEPS_PER_UNIT + 1;
  while (growing.length && step - 1 < scale * STEPS_PER_UNIT - SLACK) {
    const factor = step / STEPS_PER_UNIT;
    const before = members.map(({ cx, cy, radius }) => ({ cx, cy, radius }));
    for (const body of growing) enlarge(body, factor);
    const jammed = spread(members, pairs);
    if (jammed.length) {
      const culprits = growing.filter((body) => jammed.includes(body));
      const [stopped] = (culprits.length ? culprits : growing).toSorted(byTurnToStop);
      growing = growing.filter((body) => body !== stopped);
      for (const [index, member] of members.entries()) Object.assign(member, before[index]);
    } else {
      for (const body of growing) body.factor = factor;
      step++;
    }
  }
  return members.map(({ item, cx, cy, radius }) => {
    return { ...item, cx, cy, radius: Math.min(radius, item.radius * scale) };
  });
}
