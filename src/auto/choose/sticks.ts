// Which of a game's keys are movement.
import type { KeySet } from '../../controls/key-codes.js';
import { keysOf } from '../evidence.js';
import type { Use } from '../evidence.js';
import {
  ARROWS,
  hasOpposedPair,
  labelOfName,
  MOVEMENT_SETS,
  WASD,
  wordsOfName,
} from '../key-names.js';

export interface Stick {
  /** Up, left, down and right; or with an `axis`, two of them. */
  keys: readonly string[];
  axis?: 'x' | 'y';
}

const MOST_STICKS = 2;
/** In the order of a `KeySet`. */
const DIRECTION_WORDS = [/^(up|forwards?)$/, /^left$/, /^(down|back(wards?)?)$/, /^right$/];

const isOn = ({ keys }: Use, set: readonly string[]): boolean => keys.some((k) => set.includes(k));

/** The index in a `KeySet` of the direction that a use is named after, or -1. */
const directionOf = ({ name }: Use): number =>
  DIRECTION_WORDS.findIndex((pattern) => wordsOfName(name).some((word) => pattern.test(word)));

/** Letters beside the arrows are often attacks, such as A, S and D, and seldom so with W among them. */
function isMovement(set: KeySet, read: string[], isFirstStick: boolean): boolean {
  if (!hasOpposedPair(read, set)) return false;
  if (set === ARROWS) return true;
  if (set === WASD) return isFirstStick || read.includes('KeyW');
  return set.every((key) => read.includes(key));
}

/** A named action on an up or down key, such as a jump, is easier on a button. */
function namedOffAxis(uses: Use[], [up, left, down, right]: KeySet): Use[] {
  const isNamed = (use: Use): boolean =>
    !!labelOfName(use.name, use.keys[0]!) && directionOf(use) < 0;
  const named = uses.filter((use) => isOn(use, [up, down]) && isNamed(use));
  // With left and right, a named pair is a throttle and a brake, or is named in another language.
  const isPair = [up, down].every((key) => keysOf(named).includes(key));
  return isPair && keysOf(uses).includes(left) && keysOf(uses).includes(right) ? [] : named;
}

/** The uses that a stick on `set` leaves to be done. */
function leftOver(uses: Use[], set: readonly string[]): Use[] {
  // The letters that do the same as these keys are covered too, wherever else they are read.
  const covered = keysOf(uses.filter((use) => isOn(use, set))).filter((key) =>
    /^(Key|Arrow|Numpad)/.test(key),
  );
  return uses.flatMap((use) => {
    if (!isOn(use, [...set, ...covered])) return use;
    // A jump that is both up and Space keeps its button.
    return use.keys.includes('Space') ? { ...use, keys: ['Space'] } : [];
  });
}

/** A stick on keys that only their names show to be movement, such as Z for `left` and X for `right`. */
function namedStick(uses: Use[]): Stick | undefined {
  const keys = DIRECTION_WORDS.map((_, index) =>
    keysOf(uses.filter((use) => directionOf(use) === index)).find((key) => !key.includes('-')),
  );
  const [up, left, down, right] = keys;
  if (up && left && down && right) return { keys: [up, left, down, right] };
  if (left && right) return { keys: [left, right], axis: 'x' };
  return up && down ? { keys: [up, down], axis: 'y' } : undefined;
}

/** The sticks for some uses, the left one first, and the uses that they leave for buttons. */
export function chooseSticks(uses: Use[]): { sticks: Stick[]; rest: Use[] } {
  const sticks: Stick[] = [];
  const buttons: Use[] = [];
  let rest = uses;
  const read = keysOf(uses);
  const countIn = (set: KeySet): number => set.filter((key) => read.includes(key)).length;
  for (const set of MOVEMENT_SETS.toSorted((a, b) => countIn(b) - countIn(a))) {
    const isFirst = !sticks.length && !hasOpposedPair(keysOf(rest), ARROWS);
    if (sticks.length === MOST_STICKS || !isMovement(set, keysOf(rest), isFirst)) continue;
    const named = namedOffAxis(rest, set);
    const others = rest.filter((use) => !named.includes(use));
    if (!hasOpposedPair(keysOf(others), set)) continue;
    const isFlat = named.length && !others.some((use) => isOn(use, [set[0], set[2]]));
    const stick: Stick = isFlat ? { keys: set, axis: 'x' } : { keys: set };
    // On a keyboard, the left hand has these.
    if (set === WASD) sticks.unshift(stick);
    else sticks.push(stick);
    buttons.push(...named);
    rest = leftOver(others, set);
  }
  const named = sticks.length < MOST_STICKS && namedStick(rest);
  if (named) {
    sticks.push(named);
    rest = leftOver(rest, named.keys);
  }
  return { sticks, rest: [...buttons, ...rest] };
}
