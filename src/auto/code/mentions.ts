// The places in a piece of code where something is asked about a key, or may be.
import { keyNamed, lookLikeKeys } from '../key-names.js';
import { lastName, LITERAL } from './literals.js';
import type { Literals } from './literals.js';

export interface Mention {
  /** How the code asks: `x == 37`, `x(37)`, `x[37]`, in a table, or by a name such as `"KeyW"`. */
  form: 'compare' | 'call' | 'index' | 'table' | 'name';
  /** The name of that `x`. */
  subject: string;
  literal: string;
  /** Absent if the literal is no key. That counts against the subject. */
  key: string | undefined;
  /** What the game calls it. */
  name?: string;
  /** It may only be a direction, or be one of a list of keys that the game could use. */
  isDoubtful: boolean;
  piece: string;
  start: number;
  end: number;
}

const NAME = String.raw`(?<![\w$])([\w$]{1,30})`;
const CASED = String.raw`(?:\.to\w+Case\(\))?`;
const PATH = String.raw`\(?(?:[\w$]{1,30}\.){0,4}?([\w$]{1,30})${CASED}(?![\w$.[])`;
const LIST = `${LITERAL}(?:,${LITERAL}){0,15}`;
const pattern = (source: string): RegExp => new RegExp(source, 'g');

const SUBJECT_FIRST: [Mention['form'], RegExp][] = [
  ['compare', pattern(String.raw`${NAME}\)?${CASED}[!=]==?(${LITERAL})`)],
  ['index', pattern(String.raw`${NAME}(?:\[|\.(?:has|get|includes|indexOf)\()(${LITERAL})[\])]`)],
];
const SUBJECT_LAST: [Mention['form'], RegExp][] = [
  ['compare', pattern(String.raw`(?<![\w$.])(${LITERAL})[!=]==?${PATH}`)],
  ['compare', pattern(String.raw`\[(${LIST})\]\.(?:includes|indexOf)\(${PATH}`)],
  ['index', pattern(String.raw`(?<![\w$.])(${LITERAL}) ?in ${PATH}`)],
];
const CALL = pattern(String.raw`(?!if\(|while\(|switch\()${NAME}\((?=(\[)?(${LIST})[\]),])`);
const SWITCH = pattern(String.raw`switch\([^{]{0,80}?${NAME}${CASED}\){1,3}\{`);
const CASE = pattern(`case ?(${LITERAL}):|[{}]`);
/** `keys.w` and `Keys.LEFT`, where they are read. */
const MEMBER = pattern(String.raw`${NAME}\.(?=([A-Za-z_]\w{0,15})(?![\w$(]|=[^=]))`);
const CODE_NAME =
  /(?<=[".])(Arrow(?:Up|Left|Down|Right)|Key[A-Z]|Digit\d|(?:Shift|Control)Left|Space)(?=["\])&|?;,-])/g;
/** `keyCode - 37` and `code.startsWith("Arrow")` read all four arrows. */
const ALL_ARROWS = /(?:keyCode|which)(?:-3[78]|>=37|>36)\b|\("Arrow"/g;
const TABLE = /\{[^{}();]{9,4000}\}/g;
const ENTRY = pattern(String.raw`[{,](\[?${LITERAL})\]?:(?:\[(${LIST})|(${LITERAL}|[!-]\d))`);
/** `a=37,b=38,c=39`: constants whose names have been minified. */
const SHORT_CONSTANTS = /(?<![\w$.])(?:[\w$]{1,2}=\d\d?,){2,24}[\w$]{1,2}=\d\d?\b/g;
const DEBUG_BLOCK = /if\([\w$.]{0,30}debug\w*\)\{/gi;

/** A table of more keys than this lists the whole keyboard, and not what the game reads. */
const LARGEST_TABLE = 24;
/** In a table of keys, at least this share of the entries has one. */
const LEAST_KEY_SHARE = 0.6;
/** The tables of three.js's camera controls and of React. */
const LIBRARY_TABLE = /BOTTOM:|MozPrintableKey/;
/** Code beside these is theirs too, within so many characters. */
const LIBRARY_CODE = /keys\.BOTTOM|"compositionend"/g;
const LIBRARY_REACH = 1500;
/** `{x: 37, y: 39}` is a place. */
const GEOMETRY = /^([xyzwh]|width|height)\d?$/;
/** As a property, `left` could be anything's, unlike these. */
const CODE_PROPERTY = /^(Key[A-Z]|Digit\d|Arrow\w+|Space|Enter|Escape|Shift\w*)$/;
/** Games also use these for directions and for pictures. */
const DIRECTION_WORD = /^"(up|left|down|right)"$/i;
const DIRECTION_MEMBER = /\.(up|left|down|right)$/;
const STATE_VALUE = /^([!-]?\d|true|false|null)$/;

const LITERALS = pattern(LITERAL);
const split = (list: string): string[] => list.match(LITERALS) ?? [];
const unquoted = (literal: string): string => literal.replaceAll('"', '');

/** What a table's property stands for. A minifier's names run through the alphabet, so they have a `b`. */
function literalOfProperty(property: string, table: string): string {
  if (/^["\d[]/.test(property)) return property.replace('[', '');
  const isLetter = property.length === 1 && !table.includes(',b:');
  return isLetter || CODE_PROPERTY.test(property) ? `"${property}"` : '""';
}

/** The values of the short names in some code that are declared together as keys. */
function shortConstantsIn(code: string, literals: Literals): Map<string, string> {
  const runs = (code.match(SHORT_CONSTANTS) ?? []).map((run) =>
    run.split(',').map((declaration) => declaration.split('=') as [string, string]),
  );
  const ofKeys = runs.filter((run) =>
    lookLikeKeys(run.map(([, value]) => literals.keyOf(value) ?? '')),
  );
  return new Map(ofKeys.flat());
}

/** The `case` labels directly in the block whose inside begins at `start`, and where that block ends. */
function readBlock(code: string, start: number): { cases: RegExpExecArray[]; end: number } {
  const cases: RegExpExecArray[] = [];
  CASE.lastIndex = start;
  for (let depth = 1; depth;) {
    const match = CASE.exec(code);
    if (!match) return { cases, end: code.length };
    if (!match[1]) depth += match[0] === '{' ? 1 : -1;
    else if (depth === 1) cases.push(match);
  }
  return { cases, end: CASE.lastIndex };
}

/** Code that is not real could have thousands of blocks that never end. */
const MOST_BLOCKS = 100;
const headsOf = (code: string, head: RegExp): RegExpExecArray[] =>
  [...code.matchAll(head)].slice(0, MOST_BLOCKS);

/** The parts of some code that are for debugging, or are a library's. */
const ignoredRanges = (code: string): [from: number, to: number][] => [
  ...headsOf(code, DEBUG_BLOCK).map(({ 0: head, index }): [number, number] => [
    index,
    readBlock(code, index + head.length).end,
  ]),
  ...headsOf(code, LIBRARY_CODE).map(({ index }): [number, number] => [
    index - LIBRARY_REACH,
    index + LIBRARY_REACH,
  ]),
];

/** @param isKeyTable Whether a name is that of something that has keys as its members. */
export function findMentions(
  piece: string,
  literals: Literals,
  isKeyTable: (name: string) => boolean,
): Mention[] {
  const mentions: Mention[] = [];
  const constants = shortConstantsIn(piece, literals);

  function add(
    form: Mention['form'],
    subject: string,
    list: string,
    start: number,
    length: number,
    name?: string,
  ): void {
    for (const written of split(list)) {
      const literal = constants.get(written) ?? written;
      const key = literals.keyOf(literal);
      const isValue = /^["\d]/.test(literal);
      if (!key && !isValue) continue;
      const isDoubtful = DIRECTION_WORD.test(literal) || DIRECTION_MEMBER.test(literal);
      const named = name ?? (isValue ? undefined : lastName(literal));
      mentions.push({
        form,
        subject,
        literal,
        key,
        name: named,
        isDoubtful,
        piece,
        start,
        end: start + length,
      });
    }
  }

  /** Reads a table such as `{37: "left"}` or `{left: [37, 65]}`, and blanks it if it has movement. */
  function readTable(table: string, start: number): string {
    const entry = (literal: string, other: string): Mention | [] => {
      const key = !DIRECTION_WORD.test(literal) && literals.keyOf(literal);
      if (!key || (GEOMETRY.test(other) && keyNamed(other) !== key)) return [];
      const name = STATE_VALUE.test(other) ? undefined : lastName(unquoted(other).replace('[', ''));
      const isDoubtful = !!name && keyNamed(name) === key;
      return {
        form: 'table',
        subject: '',
        literal,
        key,
        name,
        isDoubtful,
        piece,
        start,
        end: start,
      };
    };
    const entries = [...table.matchAll(ENTRY)].map(
      ([, left, list, one]) => [left!, (list ?? one)!] as const,
    );
    const byProperty = entries.flatMap(([left, right]) =>
      entry(literalOfProperty(left, table), right),
    );
    const byValue = entries.flatMap(([left, right]) =>
      split(right).flatMap((literal) => entry(literal, left)),
    );
    const found = [byProperty, byValue].find(
      (side) =>
        side.length >= entries.length * LEAST_KEY_SHARE &&
        lookLikeKeys(side.map(({ key }) => key!)),
    );
    if (!found) return table;
    if (found.length <= LARGEST_TABLE && !LIBRARY_TABLE.test(table)) mentions.push(...found);
    return ' '.repeat(table.length);
  }

  const code = piece.replace(TABLE, readTable);
  for (const [form, pattern] of SUBJECT_FIRST) {
    for (const { 0: text, 1: subject, 2: list, index } of code.matchAll(pattern))
      add(form, subject!, list!, index, text.length);
  }
  for (const [form, pattern] of SUBJECT_LAST) {
    for (const { 0: text, 1: list, 2: subject, index } of code.matchAll(pattern))
      add(form, subject!, list!, index, text.length);
  }
  for (const { 0: head, 1: subject, 2: bracket, 3: list, index } of code.matchAll(CALL)) {
    // Later arguments are keys only if all are strings. `bindKey(32, "fly")` names its key.
    const [first, second] = split(list!);
    const isList = bracket ?? first!.startsWith('"');
    const keys = isList
      ? split(list!)
          .filter((one) => bracket ?? one.startsWith('"'))
          .join()
      : first!;
    const name = !isList && second?.startsWith('"') ? unquoted(second) : undefined;
    add('call', subject!, keys, index, head.length + keys.length, name);
  }
  for (const { 0: head, 1: subject, index } of headsOf(code, SWITCH)) {
    for (const label of readBlock(code, index + head.length).cases)
      add('compare', subject!, label[1]!, label.index, label[0].length);
  }
  for (const { 0: head, 1: subject, 2: member, index } of code.matchAll(MEMBER)) {
    if (!isKeyTable(subject!)) continue;
    const literal = member === member!.toUpperCase() ? `keys.${member}` : `"${member}"`;
    add('index', subject!, literal, index, head.length + member!.length);
  }
  for (const { 0: name, index } of code.matchAll(CODE_NAME))
    add('name', '', `"${name}"`, index, name.length);
  for (const { index } of code.matchAll(ALL_ARROWS)) add('name', '', '37,38,39,40', index, 0);

  const ignored = ignoredRanges(code);
  const askedForKeys = new Set(mentions.filter(({ key }) => key).map(({ subject }) => subject));
  return mentions
    .filter(({ subject }) => askedForKeys.has(subject))
    .filter(({ start }) => !ignored.some(([from, to]) => start > from && start < to))
    .sort((a, b) => a.start - b.start);
}
