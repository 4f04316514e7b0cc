// Ranks the sections of the docs for what a reader has typed.
import MiniSearch from '../vendor/minisearch/index.js';
import { stemmer } from '../vendor/stemmer/index.js';

/** A question has these words, and they say nothing of what it is about. */
const FILLERS = new Set(
  'a an and are be can do does for how i in is it my of on or the this to what when where why with'.split(
    ' ',
  ),
);
/** Other words for a thing, and the word that the docs use. */
const SYNONYMS = [
  [/^(remap|reassign|keybind)/, 'rebind'],
  [/^(controller|joypad)s?$/, 'gamepad'],
  [/^multiplayer$/, 'players'],
  [/^colors?$/, 'colour'],
  [/^center$/, 'centre'],
];
/** These pages repeat the guides' words, and are seldom what a reader is looking for. */
const MINOR_PAGES = /^(changelog|contributing|architecture|performance|reference)\./;
const MINOR_WEIGHT = 0.4;
const EXCERPT_WORDS = { before: 6, all: 24 };

/** A name such as `dead-zone` counts whole, and also as its parts. */
function tokenize(text) {
  const words = text.toLowerCase().match(/[\p{L}\d]+(-[\p{L}\d]+)*/gu) ?? [];
  return words.flatMap((word) => (word.includes('-') ? [word, ...word.split('-')] : [word]));
}

function processTerm(word) {
  if (FILLERS.has(word) || word === 'rg') return null;
  // As stems, `rg-control` and `rg-controls` would be one name.
  if (word.startsWith('rg-')) return word;
  const [, usual = word] = SYNONYMS.find(([pattern]) => pattern.test(word)) ?? [];
  return stemmer(usual);
}

/** A short piece of a section's text, from a little before the first word that matched. */
function excerptOf(text, terms) {
  const words = text.split(' ');
  const isMatch = (word) => tokenize(word).some((part) => terms.includes(processTerm(part)));
  const start = Math.max(words.findIndex(isMatch) - EXCERPT_WORDS.before, 0);
  const end = start + EXCERPT_WORDS.all;
  return `${start ? '… ' : ''}${words.slice(start, end).join(' ')}${end < words.length ? ' …' : ''}`;
}

/** Returns a function from a query to its best sections, each with an `excerpt`. */
export function createSearch(sections) {
  const index = new MiniSearch({
    idField: 'href',
    fields: ['heading', 'href', 'text'],
    storeFields: ['page', 'heading', 'text'],
    tokenize,
    processTerm,
  });
  index.addAll(sections);
  const options = {
    boost: { heading: 4 },
    boostDocument: (href) => (MINOR_PAGES.test(href) ? MINOR_WEIGHT : 1),
    // The last word may be half typed, and a long one may have a typing mistake.
    prefix: (term, at, terms) => at === terms.length - 1 && !term.includes('-'),
    fuzzy: (term) => (term.length > 5 && !term.includes('-') ? 1 : 0),
  };
  return (query, limit) => {
    const found = index.search(query, options);
    // A section with more of the query's words comes first, whatever its score.
    found.sort((a, b) => b.queryTerms.length - a.queryTerms.length);
    return found.slice(0, limit).map(({ id, page, heading, text, terms }) => ({
      href: id,
      page,
      heading,
      excerpt: excerptOf(text, terms),
    }));
  };
}
