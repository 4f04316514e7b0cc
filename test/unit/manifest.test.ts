// custom-elements.json against the source. test/browser/manifest.test.ts has the rest.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

const read = (file: string) => readFileSync(file, 'utf8');
const { modules } = JSON.parse(read('custom-elements.json'));
const declarations = modules.flatMap((module) => module.declarations);
const elements = declarations.filter(({ tagName }) => tagName);
const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => read(`src/${file}`))
  .join('\n');
const code = source.replace(/\/\*\*[^]*?\*\//g, '');

const listed = (list: string) =>
  new Set(declarations.flatMap((it) => it[list] ?? []).map(({ name }) => name));
const found = (pattern: RegExp, text = code) =>
  new Set([...text.matchAll(pattern)].map(([, name]) => name));

describe('the manifest', () => {
  it('has every tag that the source defines', () => {
    assert.deepEqual(new Set(elements.map(({ tagName }) => tagName)), found(/\bdefine\('(.+?)'/g));
  });

  it('has exactly the events that the source names', () => {
    const events = found(/'(rg-[a-z]+)'/g);
    for (const { tagName } of elements) events.delete(tagName);
    events.delete('rg-controls'); // the package
    // A manifest has no list of events for a function, so its description names them.
    const ofFunctions = declarations
      .filter(({ kind }) => kind === 'function')
      .flatMap(({ description }) => [...found(/fires `(rg-[a-z]+)`/g, description)]);
    assert.deepEqual(new Set([...listed('events'), ...ofFunctions]), events);
  });

  it('has exactly the CSS properties that the source reads', () => {
    assert.deepEqual(listed('cssProperties'), found(/(--rg-[a-z-]+)/g));
  });

  it('says what everything on an element is for', () => {
    const lists = [
      'attributes',
      'members',
      'events',
      'slots',
      'cssParts',
      'cssStates',
      'cssProperties',
    ];
    const bare = elements.flatMap((element) =>
      lists
        .flatMap((list) => element[list] ?? [])
        .filter(({ description }) => !description)
        .map(({ name }) => `${element.tagName} ${name}`),
    );
    assert.deepEqual(bare, []);
  });

  it('has no private or internal member', () => {
    const members = declarations.flatMap(({ members = [] }) => members);
    const hidden = members.filter(
      ({ name, privacy = 'public' }) =>
        privacy !== 'public' || /^(#|hub$|port$|driver$|stage$|renderRoot$|setState$)/.test(name),
    );
    assert.ok(members.length > 100);
    assert.deepEqual(hidden, []);
  });
});
