// Decides which mentions in a game's code are really of keys, and which keys do the same thing.
import type { Use } from '../evidence.js';
import { ARROWS, hasMovement, hasOpposedPair, WASD } from '../key-names.js';
import { pace } from '../pacing.js';
import { Literals } from './literals.js';
import { MentionFinder } from './mentions.js';
import type { Mention } from './mentions.js';
import { findAll } from './script.js';
import type { Script } from './script.js';

export interface Dialect {
  /** The engine's functions and tables whose arguments and members are keys. */
  subjects?: RegExp;
  /** Scripts that have the engine in them. In these, only `subjects` count. */
  bundles?: Script[];
}

const EVENT_FIELD = String.raw`\.(?:keyCode|which|code|key)\b(?!\.(?!to))`;
/** `held[event.code] = true` and `held.add(event.code)`. */
const STATE_TABLE = new RegExp(
  String.raw`(?<![\w$])([\w$]{1,30})(?:\[|\.(?:add|set)\()[\w$]{1,30}${EVENT_FIELD}`,
  'g',
);
/** The end of the code before a variable's use, if `k = event.key` or `{key: k}` gave it its value. */
const assignmentOf = (name: string): RegExp => {
  const variable = name.replaceAll('$', '\\$');
  return new RegExp(
    String.raw`(?<![\w$])${variable}=[^;,=]{0,40}${EVENT_FIELD}|[{,](?:keyCode|which|code|key):${variable}[,}]`,
  );
};
/** How far a minified variable is taken to keep its meaning, in characters. */
const SCOPE = 1200;

const KEY_SUBJECTS: Record<Mention['form'], RegExp> = {
  compare: /^(which|charCode|code|key|.*key_?(code|num|id|name|pressed)|(pressed|last)_?key)$/i,
  call: /^(?!keys$|.*(frame|word|unbind|remove)).*key|^is_?(down|pressed|held)$|^(was|just)_?pressed$/i,
  index: /^(?!.*(frame|word)).*key|^(pressed|held)$/i,
  certain: /^/,
};
const KEY_TABLE = /^_?(keys?|keyboard|key_?(codes?|map|states?|s?down|s?pressed)|pressed_?keys)$/i;
/** Games also use these for directions and for pictures. */
const DIRECTION_WORD = /^"(up|left|down|right|space)"$/i;
/** What games mostly read. Other things that have numbers from 37 to 40 have many more. */
const COMMON_KEY = /^(Arrow|Key|Digit|Space|Enter|Escape|Shift|Control)/;
const LEAST_COMMON_SHARE = 0.7;

/** All that may stand between two keys that do the same. */
const EITHER = /^[)"\]]{0,3}(\.\w+)?(\|\||\|)[!(]{0,2}[\w$.]{0,60}(\(|\[|[!=]==?)?"?$|^$/;
const NEITHER = /^&&[\w$.]{0,60}$/;
const DEBUGGING = /^[^;}]{0,50}(debug|cheat|godmode)|^\W{0,4}console\.log\([^()]*\);?(\}|break)/i;
const AFTER_DEBUG_OR_MODIFIER = /(debug\w*|(?<!![\w$]*)\.(ctrl|meta)Key\)?)&&[\w$.(]*$/i;
const FOR_MENU = /^[^;}]{0,50}(pause|restart|mute|fullscreen)/i;
/** How much of the code beside a mention says what the key does. */
const CONTEXT = 70;

interface Placed extends Mention {
  piece: string;
}

/** Whether a literal is one that this subject could be compared with, if it were a key event's. */
function suitsEventField({ subject, literal, piece, start, end }: Placed): boolean {
  if (subject !== 'code' && subject !== 'key') return true;
  if (literal[0] === '"') return !DIRECTION_WORD.test(literal) || /^"[A-Z][a-z]/.test(literal);
  // Errors have numbers as their `code`, and parsers have those of characters.
  const isField = piece.slice(Math.max(start - 1, 0), end).includes(`.${subject}`);
  return !/^\d/.test(literal) || (subject === 'key' && !isField);
}

/** Whether something with a name that says nothing is asked about movement, and about little but keys. */
function isAskedForKeys(mentions: Placed[]): boolean {
  const literals = new Map(mentions.map(({ literal, key }) => [literal, key ?? '']));
  const keys = [...literals.values()].filter((key) => COMMON_KEY.test(key));
  const sure = mentions.filter(({ literal }) => !DIRECTION_WORD.test(literal));
  const sureKeys = sure.map(({ key }) => key ?? '');
  const hasWasd = ['KeyW', 'KeyA', 'KeyD'].every((key) => sureKeys.includes(key));
  const hasArrows = hasOpposedPair(sureKeys, ARROWS) && keys.length > 2;
  return (hasArrows || hasWasd) && keys.length >= literals.size * LEAST_COMMON_SHARE;
}

/** Mentions by what they ask. A short name that is compared is another variable in each function. */
function bySubject(mentions: Placed[]): Placed[][] {
  const groups: Placed[][] = [];
  const open = new Map<string, Placed[]>();
  for (const mention of mentions) {
    const { form, subject, piece, start } = mention;
    const last = open.get(form + subject)?.at(-1);
    const isLocal = form === 'compare' || subject.length < 2;
    if (!last || (isLocal && (last.piece !== piece || start - last.start > SCOPE))) {
      groups.push([]);
      open.set(form + subject, groups.at(-1)!);
    }
    open.get(form + subject)!.push(mention);
  }
  return groups;
}

function keyMentionsOf(group: Placed[], stateTables: Set<string>): Placed[] {
  const { form, subject, piece, start } = group[0]!;
  if (!group.some(({ key }) => key)) return [];
  if (isAskedForKeys(group)) return group;
  const before = piece.slice(Math.max(start - SCOPE, 0), start);
  if (form === 'compare' && assignmentOf(subject).test(before)) return group;
  if (KEY_SUBJECTS[form].test(subject)) return group.filter(suitsEventField);
  const isState = form === 'index' && stateTables.has(subject);
  return isState && subject.length > 2 ? group : [];
}

function doSame(first: Placed, second: Placed): boolean {
  if (first.piece !== second.piece) return false;
  if (first.subject === 'table') return first.start === second.start && isSameEntry(first, second);
  const between = first.piece.slice(first.end, second.start);
  const isNegated = first.piece.slice(first.start, first.end).includes('!=');
  return EITHER.test(between) || (isNegated && NEITHER.test(between));
}

/** Tables that only hold the state of keys have the same value for all. */
const isSameEntry = (first: Placed, second: Placed): boolean =>
  first.name === second.name && !/^(!?[01]|true|false|null)$/.test(first.name!);

function toUse(run: Placed[]): Use[] {
  const { piece, start } = run[0]!;
  const after = piece.slice(run.at(-1)!.end, run.at(-1)!.end + CONTEXT);
  const before = piece.slice(Math.max(start - CONTEXT, 0), start);
  if (DEBUGGING.test(after) || AFTER_DEBUG_OR_MODIFIER.test(before)) return [];
  const keys = [...new Set(run.map(({ key }) => key!))];
  const name = run
    .map(({ name }) => name)
    .find((name) => /^(?!true|false|null)\D/.test(name ?? '0'));
  return [{ keys, name: name?.replace(/^!.*/, ''), isForMenu: FOR_MENU.test(after) }];
}

/** Arrows and letters that are handled apart, but by the same code, are one movement. */
function twinsAmong(mentions: Placed[]): Use[] {
  const effectsOf = (key: string): string[] =>
    mentions
      .filter((mention) => mention.key === key && mention.form === 'call')
      .map(({ piece, end }) => piece.slice(end, end + CONTEXT).split(/[;}]|\),/)[0]!)
      .filter((effect) => effect.length > 'move'.length);
  return ARROWS.flatMap((arrow, index) => {
    const letter = WASD[index]!;
    const ofLetter = new Set(effectsOf(letter));
    return effectsOf(arrow).some((effect) => ofLetter.has(effect)) ? { keys: [arrow, letter] } : [];
  });
}

async function toUses(mentions: Placed[]): Promise<Use[]> {
  const runs: Placed[][] = [];
  for (const mention of mentions) {
    const isTable = mention.subject === 'table';
    const candidates = runs.slice(isTable ? -LONGEST_LOOK_BACK : -1);
    const run = candidates.find((run) => doSame(run.at(-1)!, mention));
    if (run) run.push(mention);
    else runs.push([mention]);
    await pace();
  }
  return [...runs.flatMap(toUse), ...twinsAmong(mentions)];
}

/** Entries of a table that do the same may be this far apart. */
const LONGEST_LOOK_BACK = 24;
/** No game reads keys in more places. */
const MOST_MENTIONS = 2000;

export async function keysInCode(scripts: Script[], dialect: Dialect = {}): Promise<Use[]> {
  const { subjects, bundles = [] } = dialect;
  const own = scripts.filter((script) => !bundles.includes(script));
  const literals = new Literals();
  literals.readsCharacters = (await findAll(own, /keypress|charCode\b/g)).length > 0;
  await literals.learn(own);
  const stateTables = new Set((await findAll(own, STATE_TABLE)).map(([, name]) => name!));
  const isKeyTable = (name: string): boolean =>
    KEY_TABLE.test(name) || (name.length > 2 && stateTables.has(name));

  const finder = new MentionFinder(literals);
  const mentions: Placed[] = [];
  const accepted = new Set<Placed>();
  for (const script of scripts) {
    for (const piece of script) {
      for (const found of finder.find(piece, isKeyTable)) {
        const mention = { ...found, piece };
        const isEngines = subjects?.test(mention.subject);
        if (isEngines) accepted.add(mention);
        if (isEngines || own.includes(script)) mentions.push(mention);
      }
      await pace();
    }
  }
  for (const group of bySubject(mentions)) {
    for (const mention of keyMentionsOf(group, stateTables)) accepted.add(mention);
    await pace();
  }

  const found = mentions.filter((mention) => mention.key && accepted.has(mention));
  const isSure = ({ literal, subject }: Placed): boolean =>
    !DIRECTION_WORD.test(literal) || /space/i.test(literal) || !!subjects?.test(subject);
  const sure = found.slice(0, MOST_MENTIONS).filter(isSure);
  return toUses(hasMovement(sure.map(({ key }) => key!)) ? sure : found.slice(0, MOST_MENTIONS));
}
