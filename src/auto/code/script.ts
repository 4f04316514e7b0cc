// A script in the one form that readers search: no comments, no spare spaces, and only double quotes.
import { pace } from '../pacing.js';

/** Pieces of a script, each short enough to search in one turn. Each repeats the end of the last. */
export type Script = readonly string[];

const PIECE_LENGTH = 24_000;
const OVERLAP = 3000;
const LONGEST_MODULE = 200_000;
/** Tokens or escapes that are read between two looks at the clock. */
const BATCH = 50;
/** A longer string names no key. */
const LONGEST_STRING = 40;

const PLAIN_CODE = /[^"'`/{}]{1,4000}/y;
const COMMENT_ENDS: Record<string, string> = { '/': '\n', '*': '*/' };
const REGEXP = /\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\[\n]){1,500}\//y;
/** A slash after one of these starts a regular expression, and is no division. */
const BEFORE_REGEXP = /(?:^|[(,=:[!&|?{};>]|return ?)$/;
const STRING_ENDS: Record<string, RegExp> = {
  '"': /\\[^]|["\n]/g,
  "'": /\\[^]|['\n]/g,
  '`': /\\[^]|`|\$\{/g,
};

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

/** The text of the string that goes on at `start`, and what ends it. */
async function stringAt(source: string, start: number, quote: string): Promise<[string, string]> {
  const pattern = STRING_ENDS[quote]!;
  for (let index = start, escapes = 1; ; escapes++) {
    const end = matchAt(pattern, source, index);
    if (!end) return [source.slice(start), ''];
    index = pattern.lastIndex;
    if (end[0] !== '\\') return [source.slice(start, index - end.length), end];
    if (escapes % BATCH === 0) await pace();
  }
}

const withoutSpaces = (code: string): string =>
  code.replace(/\s+/g, ' ').replace(/ (?![\w$])|(?<![\w$]) /g, '');

const unescaped = (text: string): string =>
  text.replace(/\\([^])/g, (_, letter: string) => ('nrt'.includes(letter) ? '\n' : letter));

export async function toScript(source: string): Promise<Script> {
  const pieces: string[] = [];
  /** For each open brace, whether it is that of a template's `${`. */
  const braces: boolean[] = [];
  let piece = '';
  let last = '';
  let index = 0;
  const add = (code: string): void => {
    piece += code;
    last = code.slice(-'return '.length) || last;
  };
  for (let tokens = 1; index < source.length; tokens++) {
    const first = source[index]!;
    const quote = first === '}' && braces.pop() ? '`' : first;
    if (quote in STRING_ENDS) {
      const [text, end] = await stringAt(source, index + 1, quote);
      index += 1 + text.length + end.length;
      if (end === '${') braces.push(true);
      // A bundler's development build has each module in a string.
      const isModule = last.endsWith('eval(') && text.length < LONGEST_MODULE;
      if (isModule) pieces.push(...(await toScript(unescaped(text))));
      add(text.length > LONGEST_STRING || text.includes('"') ? '""' : `"${text}"`);
    } else if (first === '/' && COMMENT_ENDS[source[index + 1]!]) {
      const end = COMMENT_ENDS[source[index + 1]!]!;
      const endIndex = source.indexOf(end, index + 2);
      index = endIndex < 0 ? source.length : endIndex + end.trim().length;
    } else if (first === '/') {
      const literal = BEFORE_REGEXP.test(last) ? matchAt(REGEXP, source, index) : undefined;
      index += (literal ?? first).length;
      add('/');
    } else {
      const code = matchAt(PLAIN_CODE, source, index) ?? first;
      if (first === '{') braces.push(false);
      index += code.length;
      add(withoutSpaces(code));
    }
    if (piece.length > PIECE_LENGTH) {
      pieces.push(piece);
      piece = piece.slice(-OVERLAP);
    }
    if (tokens % BATCH === 0) await pace();
  }
  return [...pieces, piece];
}

/** Every match of a global pattern. One that is in the overlap of two pieces comes twice. */
export async function findAll(scripts: Script[], pattern: RegExp): Promise<RegExpExecArray[]> {
  const matches: RegExpExecArray[][] = [];
  for (const piece of scripts.flat()) {
    matches.push([...piece.matchAll(pattern)]);
    await pace();
  }
  return matches.flat();
}

/** A game is read many times as it loads, mostly with the same scripts and patterns. */
const answers = new WeakMap<Script, Map<RegExp, boolean>>();

async function isIn(script: Script, pattern: RegExp): Promise<boolean> {
  for (const piece of script) {
    if (pattern.test(piece)) return true;
    await pace();
  }
  return false;
}

export async function has(scripts: Script[], pattern: RegExp): Promise<boolean> {
  for (const script of scripts) {
    const known = answers.get(script) ?? new Map<RegExp, boolean>();
    answers.set(script, known);
    if (!known.has(pattern)) known.set(pattern, await isIn(script, pattern));
    if (known.get(pattern)) return true;
  }
  return false;
}
