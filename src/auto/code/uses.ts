// From the mentions of keys to uses: which keys do the same thing, and what the code says of them.
import type { Use } from '../evidence.js';
import { ARROWS, WASD } from '../key-names.js';
import type { Mention } from './mentions.js';

/** All that may stand between two keys that do the same, in `a || b`, `case a: case b:` or `!a && !b`. */
const EITHER = /^[)"\]]{0,3}(\.\w+)?(\|\|?|\+)[!(]{0,2}[\w$.]{0,60}(\(|\[|[!=]==?)?"?$|^$/;
const NEITHER = /^&&[\w$.]{0,60}$/;
const SAME_STATEMENT = /^[^;{}]{0,60}$/;
const DEBUGGING = /^[^;}]{0,50}(debug|cheat|godmode)|^\W{0,4}console\.log\([^()]*\);?(\}|break)/i;
const AFTER_DEBUG_OR_MODIFIER = /(debug\w*|(?<!![\w$]*)\.(ctrl|meta)Key\)?)&&[\w$.(]*$/i;
const FOR_MENU = /^[^;}]{0,50}(pause|restart|mute|fullscreen)/i;
/** Code that does something, and does not only test or store the key's state. */
const ACTING = /^(?!["\]]*[.=]|["\])]*[|&]{2}[\w.]*(==|\[)).*(\w.*[=(].|,\w+\))/;
const ARROW_VALUE = /^(3[789]|40|Arrow)/;
/** How many characters beside a mention say what its key does. */
const CONTEXT = 70;

const after = ({ piece, end }: Mention): string => piece.slice(end, end + CONTEXT);

/** One is an arrow, and the other the letter for the same direction. */
const areTwins = (a: Mention, b: Mention): boolean =>
  ARROWS.some(
    (arrow, index) => [arrow, WASD[index]].sort().join() === [a.key, b.key].sort().join(),
  );

function doSame(first: Mention, second: Mention): boolean {
  if (first.piece !== second.piece) return false;
  if (first.form === 'table' || second.form === 'table') {
    return first.start === second.start && !!first.name && first.name === second.name;
  }
  const between = first.piece.slice(first.end, second.start);
  const isNegated = first.piece.slice(first.start, first.end).includes('!=');
  return (
    EITHER.test(between) ||
    (isNegated && NEITHER.test(between)) ||
    (areTwins(first, second) && SAME_STATEMENT.test(between))
  );
}

function useOf(run: Mention[]): Use | [] {
  const { piece, start, form } = run[0]!;
  const keys = [...new Set(run.map(({ key }) => key!))];
  const name = run.find(({ name }) => name)?.name;
  if (form === 'table') return { keys, name };
  const effect = after(run.at(-1)!);
  const before = piece.slice(Math.max(start - CONTEXT, 0), start);
  if (DEBUGGING.test(effect) || AFTER_DEBUG_OR_MODIFIER.test(before)) return [];
  return { keys, name, isForMenu: FOR_MENU.test(effect) };
}

/** The arrows and WASD are one movement if the same code follows both, or a table maps one to the other. */
function twinsAmong(mentions: Mention[]): Use[] {
  const effectsOf = (key: string): string[] =>
    mentions
      .filter((mention) => mention.key === key && mention.form !== 'table')
      .map((mention) => after(mention).split(/[;}]|\),/)[0]!)
      .filter((effect) => ACTING.test(effect));
  const twins = ARROWS.flatMap((arrow, index) => {
    const letter = WASD[index]!;
    const ofLetter = new Set(effectsOf(letter));
    const isMapped = mentions.some(
      ({ key, name }) => key === letter && ARROW_VALUE.test(name ?? ''),
    );
    return isMapped || effectsOf(arrow).some((effect) => ofLetter.has(effect))
      ? { keys: [arrow, letter] }
      : [];
  });
  return twins.length > 1 ? twins : [];
}

/** @param mentions Of keys, in the order of the code. */
export function usesIn(mentions: Mention[]): Use[] {
  const runs: Mention[][] = [];
  let last: Mention | undefined;
  for (const mention of mentions) {
    // `key == "KeyW"` is found both as a comparison and as a name.
    if (last?.piece === mention.piece && last.key === mention.key && mention.start < last.end)
      continue;
    last = mention;
    const open = mention.form === 'table' ? runs : runs.slice(-1);
    const run = open.findLast((run) => doSame(run.at(-1)!, mention));
    if (run) run.push(mention);
    else runs.push([mention]);
  }
  return [...runs.flatMap(useOf), ...twinsAmong(mentions)];
}
