// The places in a piece of code where something is asked about a key, or may be.
import { hasMovement } from '../key-names.js';
import { lastName, LITERAL } from './literals.js';
import type { Literals } from './literals.js';

export interface Mention {
  /** How the code asks: `x == 37`, `x(37)`, `x[37]`, or by a name or a table that can only mean keys. */
  form: 'compare' | 'call' | 'index' | 'certain';
  /** The name of that `x`. */
  subject: string;
  literal: string;
  /** Absent if the literal is no key. That counts against the subject. */
  key: string | undefined;
  name?: string;
  start: number;
  end: number;
}

const NAME = String.raw`(?<![\w$])([\w$]{1,30})`;
const CASED = String.raw`(?:\.to\w+Case\(\))?`;
const LIST = `${LITERAL}(?:,${LITERAL}){0,15}`;
const pattern = (source: string): RegExp => new RegExp(source, 'g');

/** In each, the first group is the subject and the second the literals. */
const SUBJECT_FIRST: [Mention['form'], RegExp][] = [
  ['compare', pattern(String.raw`${NAME}\)?${CASED}[!=]==?(${LITERAL})`)],
  ['call', pattern(String.raw`${NAME}\((?=\[?(${LIST})[\]),])`)],
  ['index', pattern(String.raw`${NAME}(?:\[|\.(?:has|get|includes|indexOf)\()(${LITERAL})[\])]`)],
];
const PATH = String.raw`\(?(?:[\w$]{1,30}\.){0,4}?([\w$]{1,30})${CASED}(?![\w$.])`;
const SUBJECT_LAST: [Mention['form'], RegExp][] = [
  ['compare', pattern(String.raw`(?<![\w$.])(${LITERAL})[!=]==?${PATH}`)],
  ['compare', pattern(String.raw`\[(${LIST})\]\.(?:includes|indexOf)\(${PATH}`)],
  ['index', pattern(String.raw`(?<![\w$.])(${LITERAL}) ?in ${PATH}`)],
];
const SWITCH = pattern(String.raw`switch\([^{]{0,80}?${NAME}${CASED}\){1,3}\{`);
const CASE_OR_BRACE = pattern(`[{}]|case ?(${LITERAL}):`);
/** `keys.w` and `Keys.LEFT`, where they are read. */
const MEMBER = pattern(String.raw`${NAME}\.(?=([A-Za-z_]\w{0,15})(?![\w$(]|=[^=]))`);
const CODE_NAME =
  /(?<=[".])(Arrow(?:Up|Left|Down|Right)|Key[A-Z]|Digit\d|(?:Shift|Control)Left|Space)(?=["\])&|?;,-])/g;
/** `keyCode - 37` and `keyCode >= 37` read all four arrows. */
const ARROW_RANGE = /(?:keyCode|which)(?:-3[78]|>=37|>36)\b/g;
const TABLE = /\{[^{}();]{9,4000}\}/g;
const ENTRY = pattern(String.raw`[{,]\[?(${LITERAL})\]?:\[?(${LIST}|[!-]?\d)`);

/** A table of more keys than this lists the whole keyboard, and not what the game reads. */
const LARGEST_TABLE = 24;
/** The tables of three.js's camera controls and of React. */
const LIBRARY_TABLE = /BOTTOM:|MozPrintableKey/;

const LITERALS = pattern(LITERAL);
const split = (list: string): string[] => list.match(LITERALS) ?? [];
const unquoted = (literal: string): string => literal.replaceAll('"', '');

export class MentionFinder {
  readonly #literals: Literals;
  #mentions: Mention[] = [];

  constructor(literals: Literals) {
    this.#literals = literals;
  }

  /** @param isKeyTable Whether a name is that of something that has keys as its members. */
  find(piece: string, isKeyTable: (name: string) => boolean): Mention[] {
    this.#mentions = [];
    const code = piece.replace(TABLE, (table, start: number) => this.#readTable(table, start));
    for (const [form, pattern] of SUBJECT_FIRST) {
      for (const match of code.matchAll(pattern)) this.#add(form, match[1]!, match[2]!, match);
    }
    for (const [form, pattern] of SUBJECT_LAST) {
      for (const match of code.matchAll(pattern)) this.#add(form, match[2]!, match[1]!, match);
    }
    for (const match of code.matchAll(SWITCH)) this.#readCases(code, match);
    for (const match of code.matchAll(MEMBER)) {
      if (isKeyTable(match[1]!)) this.#readMember(match);
    }
    for (const match of code.matchAll(CODE_NAME)) this.#add('certain', '', `"${match[1]}"`, match);
    for (const match of code.matchAll(ARROW_RANGE)) this.#add('certain', '', '37,38,39,40', match);
    return this.#mentions.sort((a, b) => a.start - b.start);
  }

  #add(form: Mention['form'], subject: string, list: string, match: RegExpExecArray): void {
    const start = match.index;
    const end = start + match[0].length + (form === 'call' ? list.length : 0);
    const literals = split(list);
    // A call's later arguments are keys only if they are strings. `bindKey(32, "fly")` names its key.
    const [first, second] = literals;
    const isMixed = form === 'call' && literals.some((literal) => literal[0] !== '"');
    const bound = isMixed && second?.[0] === '"' ? unquoted(second) : undefined;
    for (const literal of isMixed && match.input[start + match[0].length] !== '['
      ? [first!]
      : literals) {
      const key = this.#literals.keyOf(literal);
      const isValue = /^["\d]/.test(literal);
      const name = bound ?? (isValue ? undefined : lastName(literal));
      if (key || isValue) this.#mentions.push({ form, subject, literal, key, name, start, end });
    }
  }

  #readMember(match: RegExpExecArray): void {
    const [text, subject, member] = match as unknown as [string, string, string];
    const isConstant = member === member.toUpperCase();
    match[0] = text + member;
    this.#add('index', subject, isConstant ? `keys.${member}` : `"${member}"`, match);
  }

  #readCases(code: string, { 0: head, 1: subject, index }: RegExpExecArray): void {
    let depth = 1;
    CASE_OR_BRACE.lastIndex = index + head.length;
    while (depth) {
      const match = CASE_OR_BRACE.exec(code);
      if (!match) return;
      if (!match[1]) depth += match[0] === '{' ? 1 : -1;
      else if (depth === 1) this.#add('compare', subject!, match[1], match);
    }
  }

  /**
   * Reads a table such as `{37: "left"}` or `{left: [37, 65]}`, if it has movement.
   * @returns What is left to search: blanks, if it is a table of keys.
   */
  #readTable(table: string, start: number): string {
    const entries = [...table.matchAll(ENTRY)].map(([, left, right]) => [left!, right!] as const);
    const byProperty = entries.flatMap(([left, right]) => {
      // `a` and `left` could be anything's properties, unlike `65` and `KeyA`.
      const literal = /^(Key[A-Z]|Digit\d|Arrow\w+|Space|Enter|Escape|Shift\w*)$/.test(left)
        ? `"${left}"`
        : left;
      return this.#entry(literal, right, start);
    });
    const byValue = entries.flatMap(([left, right]) =>
      split(right).flatMap((literal) => this.#entry(literal, left, start)),
    );
    const found = [byProperty, byValue].find(
      (side) => side.length >= entries.length * 0.6 && hasMovement(side.map(({ key }) => key!)),
    );
    if (!found) return table;
    const isGames = found.length <= LARGEST_TABLE && !LIBRARY_TABLE.test(table);
    if (isGames) this.#mentions.push(...found);
    return ' '.repeat(table.length);
  }

  #entry(literal: string, other: string, start: number): Mention[] {
    const key = /^"(up|left|down|right)"$/i.test(literal)
      ? undefined
      : this.#literals.keyOf(literal);
    const name = lastName(unquoted(other));
    return key
      ? [{ form: 'certain', subject: 'table', literal, key, name, start, end: start }]
      : [];
  }
}
