// The text of docs/reference.md.

const INTRO = `
<!-- Made by \`npm run manifest\` from the comments in src/. Change those, not this page. -->

# Reference

This page lists every element, event, function and class. The [glossary](glossary.md) explains the words.
These rules apply to all the elements:

- An attribute is kebab-case, and its property is camelCase. The property also accepts the attribute's text.
- In a choice such as \`mode\`, letter case and outer spaces do not matter. Lists and vectors take spaces or commas.
- A removed attribute, \`null\`, \`undefined\` or \`''\` restores the default. For a boolean, \`''\` is true and
  \`"false"\` is false.
- A wrong value changes nothing. It logs one warning, which names the element, the property and what is allowed.
  So does a value that must be a mistake, such as \`dead-zone="-3"\`, or \`hold-delay="0.3"\` in milliseconds.
- A selector that matches nothing logs its warning when it is first needed, at a press.
- A wrong argument to a method or a function throws an error, and changes nothing.
- Events have plain fields, and no \`detail\`. They fire synchronously, inside the native event. They bubble and
  cross shadow roots, unless their row says otherwise.`;

const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
const row = (cells) => `| ${cells.map(cell).join(' | ')} |`;

function table(heads, items = [], cellsOf) {
  if (!items.length) return '';
  return [heads, heads.map(() => '-'), ...items.map(cellsOf)].map(row).join('\n');
}

function signature({ name, parameters = [] }) {
  const list = parameters.map(
    ({ name, optional, default: initial }) => `${name}${optional || initial ? '?' : ''}`,
  );
  return code(`${name}(${list.join(', ')})`);
}

const methods = (list) =>
  table(['Method', 'Returns', 'What it does'], list, (call) => [
    signature(call),
    code(call.return?.type.text),
    [call.description, call.return?.description && `Returns: ${call.return.description}`].join(' '),
  ]);

const named = (head, list, spell) =>
  table([head, 'Meaning'], list, ({ name, description }) => [spell(name), description]);

/** A field with no comment of its own, such as `localY`, shares the row of the one before it. */
function paired(fields) {
  const rows = [];
  for (const field of fields) {
    const shares = !field.description && /^(y|height)$|Y$/.test(field.name);
    if (shares) rows.at(-1).name += `\`, \`${field.name}`;
    else rows.push({ ...field });
  }
  return rows;
}

function classSection(declaration, classes) {
  const { name, tagName, description, attributes, events, superclass } = declaration;
  const parent = classes.find(({ name }) => name === superclass?.name);
  const members = declaration.members.filter(
    ({ name, attribute }) => !attribute && !parent?.members.some((other) => other.name === name),
  );
  const ofKind = (wanted) => members.filter(({ kind }) => kind === wanted);
  const isEvent = name.endsWith('Event');
  return [
    `### ${code(tagName ? `<${tagName}>` : name)}`,
    description,
    tagName ? `Its class is ${code(name)}.` : parent && `It extends ${code(parent.name)}.`,
    table(['Attribute', 'Type', 'Default', 'Meaning'], attributes, (it) => [
      code(it.name),
      code(it.type.text),
      code(it.default),
      it.description,
    ]),
    table([isEvent ? 'Field' : 'Property', 'Type', 'Meaning'], paired(ofKind('field')), (it) => [
      code(it.name) + (it.readonly && !isEvent ? ' (read-only)' : ''),
      code(it.type.text),
      it.description,
    ]),
    methods(ofKind('method')),
    table(['Event', 'Class', 'When'], events, (it) => [
      code(it.name),
      code(it.type?.text),
      it.description,
    ]),
    named('Slot', declaration.slots, (name) => code(name) || '(default)'),
    named('Part', declaration.cssParts, (name) => code(`::part(${name})`)),
    named('State', declaration.cssStates, (name) => code(`:state(${name})`)),
    named('CSS property', declaration.cssProperties, code),
  ];
}

function functionSection(declaration) {
  const result = declaration.return?.type?.text;
  return [
    `### ${code(declaration.name)}`,
    signature(declaration) + (result ? ` returns ${code(result)}.` : ''),
    declaration.description,
  ];
}

export function reference(declarations) {
  const isParent = ({ name }) => declarations.some(({ superclass }) => superclass?.name === name);
  const classes = declarations
    .filter(({ kind }) => kind === 'class')
    .sort((a, b) => isParent(b) - isParent(a));
  const elements = classes.filter(({ tagName }) => tagName);
  const events = classes.filter(({ name }) => name.endsWith('Event'));
  const others = classes.filter((it) => !elements.includes(it) && !events.includes(it));
  const sections = (list) => list.flatMap((it) => classSection(it, classes));
  const link = ({ name, tagName }) =>
    `[${code(tagName ? `<${tagName}>` : name)}](#${tagName ?? name.toLowerCase()})`;
  const group = (title, list) => [`## ${title}`, list.map(link).join(', '), ...sections(list)];
  return [
    INTRO,
    ...group('Elements', elements),
    ...group('Events', events),
    '## Functions',
    ...declarations.filter(({ kind }) => kind === 'function').flatMap(functionSection),
    ...group('Other classes', others),
  ]
    .filter(Boolean)
    .join('\n\n');
}
