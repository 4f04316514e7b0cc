// Finds the fenced code in the README and in docs/. CONTRIBUTING.md explains the two comments.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

export interface Block {
  page: string;
  /** The line of its opening fence. */
  line: number;
  language: string;
  code: string;
  /** The file that it quotes, if it does. */
  from?: string;
  /** What `given` comments before it have declared: a type for each name. */
  given: Record<string, string>;
}

const LANGUAGES = { javascript: 'js', mjs: 'js', typescript: 'ts' };
const PARTS = /^( *)(`{3,})(\w*).*\n([^]*?)^ *\2 *$|^ *<!--\s*(given|from)\s([^]*?)-->/gm;
/** A semicolon that is not inside a type's braces. */
const BETWEEN_NAMES = /;(?![^{]*\})/;

export function blocksIn(page: string, text: string): Block[] {
  const blocks: Block[] = [];
  const given: Block['given'] = {};
  let from: string | undefined;
  for (const match of text.matchAll(PARTS)) {
    const [, , fence, name, code, comment, argument] = match;
    if (comment === 'from') from = argument.trim();
    for (const item of comment === 'given' ? argument.split(BETWEEN_NAMES) : []) {
      const [, name, type = 'any'] = /^\s*([\w$]*)\s*(?::([^]+))?$/.exec(item) ?? [];
      if (name === undefined) throw new Error(`${page}: "${item}" is not a name and a type.`);
      if (name) given[name] = type;
    }
    if (!fence) continue;
    const line = text.slice(0, match.index).split('\n').length;
    blocks.push({ page, line, language: LANGUAGES[name] ?? name, code, from, given: { ...given } });
    from = undefined;
  }
  return blocks;
}

export const pages = ['README.md', ...readdirSync('docs').map((file) => `docs/${file}`)].filter(
  (page) => page.endsWith('.md') && existsSync(page),
);
export const blocks = pages.flatMap((page) => blocksIn(page, readFileSync(page, 'utf8')));

export const titleOf = ({ page, line }: Block) => `${page}:${line}`;
export const written = (...languages: string[]) =>
  blocks.filter(({ language, from }) => !from && languages.includes(language));

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
/** The manifest's entries for our elements. */
export const elements = modules.flatMap((it) => it.declarations).filter((it) => it.tagName);
/** The entry that exports each name. */
export const entries = new Map<string, string>(
  modules
    .filter(({ path }) => /\/entries\/(?!index)/.test(path))
    .flatMap(({ path, exports }) =>
      exports.map(({ name }) => [name, `rg-controls/${basename(path, '.js')}`]),
    ),
);
