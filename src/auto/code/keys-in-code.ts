// Decides which mentions in a game's code are really of keys.
import type { Use } from '../evidence.js';
import { hasMovement, lookLikeKeys } from '../key-names.js';
import { pace } from '../pacing.js';
import { Literals } from './literals.js';
import { findMentions } from './mentions.js';
import type { Mention } from './mentions.js';
import { findAll, has } from './script.js';
import type { Script } from './script.js';
import { usesIn } from './uses.js';

export interface Dialect {
  /** The engine's functions whose arguments are keys. */
  subjects?: RegExp;
  /** Scripts that have the engine in them. In these, only `subjects` count. */
  bundles?: Script[];
  /** The engine's own calls of those functions. */
  engineCalls?: RegExp;
}

const EVENT_FIELD = String.raw`\.(?:keyCode|which|code|key)\b(?!\.(?!to))`;
/** `held[event.code] = true` and `held.add(event.code)`. */
const STATE_TABLE = new RegExp(
  String.raw`(?<![\w$])(?!this\[)([\w$]{1,30})(?:\[|\.(?:add|set)\()[\w$]{1,30}${EVENT_FIELD}`,
  'g',
);
/** A function that looks its parameter up, such as `function down(k) { return held[k] }`. */
const LOOK_UP =
  /(?<![\w$])(?!function)([\w$]{1,30})(?:[=:](?:function)?\(?|\()([\w$]{1,30})\)?(?:=>|\{)[^;}]{0,40}?([\w$]{1,30})(?:\[|\.has\()\2[\])]/g;
/** `k = event.key`, or `{key: k}`. */
const assignmentOf = (name: string): RegExp => {
  const variable = name.replaceAll('$', '\\$');
  return new RegExp(
    String.raw`(?<![\w$])${variable}=[^;,=]{0,40}${EVENT_FIELD}|[{,](?:keyCode|which|code|key):${variable}[,}]`,
  );
};
const KEYPRESS = /keypress|charCode\b/;
const ARROW_NAME = /^"arrow(left|right)"$/i;
const NOTHING = /(?!)/;
/** How far a variable with a short name is taken to keep its meaning, in characters. */
const SCOPE = 1200;

const KEY_SUBJECTS: Record<Mention['form'], RegExp> = {
  compare: /^(which|charCode|code|key|.*key_?(code|num|id|name|pressed)|(pressed|last)_?key)$/i,
  call: /^(?!keys$|.*(frame|word|unbind|remove|[dm]onkey)).*key|^(is|was|just)?_?(down|pressed|held)$/i,
  index: /^(?!.*(frame|word|[dm]onkey)).*key|^(pressed|held)$/i,
  table: /^/,
  name: /^/,
};
/** A `key` alone is more often a thing to pick up, with an `x` and a `y`. */
const KEY_TABLE =
  /^(?!key$)_?([kK]eys?|KEYS?|[kK]eyboard|(key|Key|KEY)_?[a-zA-Z]*(odes?|ODES?|[mM]ap|MAP|tates?|own|ressed)|pressedKeys)$/;
/** Something that is asked about more than this many is a font or a parser. */
const MOST_KEYS_ASKED = 24;
/** No game reads keys in more places. */
const MOST_MENTIONS = 600;
/** Bundles of several MB have far fewer places that might be such. More could not be sorted in a turn. */
const MOST_CANDIDATES = 50_000;

const keysOf = (mentions: Mention[]): string[] => mentions.map(({ key }) => key ?? '');
const sureOf = (mentions: Mention[]): Mention[] => mentions.filter(({ isDoubtful }) => !isDoubtful);

/** Whether a literal is one that this subject could be compared with, if it were a key event's. */
function suitsEventField({ subject, literal, isDoubtful, piece, start, end }: Mention): boolean {
  if (subject !== 'code' && subject !== 'key') return true;
  if (isDoubtful) return /^"[A-Z][a-z]/.test(literal);
  // Errors have numbers as their `code`, and parsers have those of characters.
  const isField = piece.slice(Math.max(start - 1, 0), end).includes(`.${subject}`);
  return !/^\d/.test(literal) || (subject === 'key' && !isField);
}

/** Whether something with a name that says nothing is asked about movement, and about little but keys. */
function isAskedForKeys(group: Mention[]): boolean {
  // Several directions in one call are keys to bind. One in each call may be an animation to play.
  const isOneCall = group[0]!.form === 'call' && group[0]!.start === group[2]?.start;
  const asked = isOneCall ? group : sureOf(group);
  const keys = [...new Map(asked.map(({ literal, key }) => [literal, key ?? ''])).values()];
  return keys.length > 2 && keys.length <= MOST_KEYS_ASKED && lookLikeKeys(keys);
}

/** @param lookUps The names of the tables that key events fill, and of the functions that read those. */
function mentionsOfKeys(group: Mention[], lookUps: Set<string>): Mention[] {
  const { form, subject, piece, start } = group[0]!;
  if (!group.some(({ key }) => key)) return [];
  if (isAskedForKeys(group)) return group;
  const before = piece.slice(Math.max(start - SCOPE, 0), start);
  if (form === 'compare' && assignmentOf(subject).test(before)) return group;
  if (KEY_SUBJECTS[form].test(subject)) return group.filter(suitsEventField);
  if (form === 'compare' || !lookUps.has(subject)) return [];
  // A minified name has many meanings, and a small number is more often an index than a key.
  const isSure = ({ literal }: Mention): boolean =>
    /^("|3[27-9]$|40$|6[5-9]$|[78]\d$|90$)/.test(literal);
  return subject.length > 2 || group.every(isSure) ? group : [];
}

/** Mentions by what they ask. A name that is compared, or has one letter, is another variable further on. */
async function bySubject(mentions: Mention[]): Promise<Mention[][]> {
  const groups: Mention[][] = [];
  const open = new Map<string, Mention[]>();
  for (const mention of mentions) {
    const { form, subject, piece, start } = mention;
    const id = `${form} ${subject}`;
    const last = open.get(id)?.at(-1);
    const isLocal = form === 'compare' || subject.length < 2;
    if (!last || (isLocal && (last.piece !== piece || start - last.start > SCOPE))) {
      groups.push([]);
      open.set(id, groups.at(-1)!);
      await pace();
    }
    open.get(id)!.push(mention);
  }
  return groups;
}

/** @param tables The names of the tables that key events fill. */
async function allMentions(
  scripts: Script[],
  tables: Set<string>,
  dialect: Dialect,
): Promise<Mention[]> {
  const { subjects = NOTHING, engineCalls = NOTHING, bundles = [] } = dialect;
  const own = scripts.filter((script) => !bundles.includes(script));
  const literals = new Literals(await has(own, KEYPRESS));
  await literals.learn(own);
  const isKeyTable = (name: string): boolean =>
    KEY_TABLE.test(name) || (name.length > 2 && tables.has(name));
  const anySubject = new RegExp(subjects.source.replace(/^\^|\$$/g, ''), subjects.flags);

  const mentions: Mention[] = [];
  for (const script of scripts) {
    for (const piece of script) {
      if (mentions.length > MOST_CANDIDATES) return mentions;
      if (own.includes(script)) mentions.push(...findMentions(piece, literals, isKeyTable));
      else if (anySubject.test(piece)) {
        const found = findMentions(piece.replace(engineCalls, ''), literals, isKeyTable);
        mentions.push(...found.filter(({ subject }) => subjects.test(subject)));
      }
      await pace();
    }
  }
  return mentions;
}

/** Doubtful keys count only for want of better. A table's do unless code shows which of them it asks for. */
function withoutDoubtful(found: Mention[]): Mention[] {
  const sure = sureOf(found);
  if (hasMovement(keysOf(sure.filter(({ form }) => form !== 'table')))) return sure;
  const withTables = found.filter(({ form, isDoubtful }) => form === 'table' || !isDoubtful);
  return hasMovement(keysOf(withTables)) ? withTables : found;
}

async function search(scripts: Script[], dialect: Dialect): Promise<Use[]> {
  const own = scripts.filter((script) => !dialect.bundles?.includes(script));
  const tables = new Set((await findAll(own, STATE_TABLE)).map(([, name]) => name!));
  const readers = (await findAll(own, LOOK_UP)).filter(([, , , table]) => tables.has(table!));
  const lookUps = new Set([...tables, ...readers.map(([, name]) => name!)]);
  const mentions = await allMentions(scripts, tables, dialect);
  const groups = await bySubject(mentions);
  for (const group of groups) {
    const { form, subject } = group[0]!;
    const isAsked = isAskedForKeys(group) || group.some(({ literal }) => ARROW_NAME.test(literal));
    if (form === 'call' && isAsked) lookUps.add(subject);
    await pace();
  }

  const accepted = new Set<Mention>();
  for (const group of groups) {
    const isEngines = dialect.subjects?.test(group[0]!.subject);
    for (const mention of isEngines ? group : mentionsOfKeys(group, lookUps)) {
      if (isEngines) mention.isDoubtful = false;
      if (mention.key) accepted.add(mention);
    }
    await pace();
  }
  const found = mentions.filter((mention) => accepted.has(mention));
  return usesIn(withoutDoubtful(found.slice(0, MOST_MENTIONS)));
}

/** A game is read many times as it loads, mostly with the same scripts. They are kept by the last one. */
const searches = new WeakMap<Script, { scripts: Script[]; uses: Use[] }>();

export async function keysInCode(scripts: Script[], dialect: Dialect = {}): Promise<Use[]> {
  const last = scripts.at(-1);
  if (!last) return [];
  const known = searches.get(last);
  if (known && scripts.every((script, index) => script === known.scripts[index])) return known.uses;
  const uses = await search(scripts, dialect);
  searches.set(last, { scripts: [...scripts], uses });
  return uses;
}
