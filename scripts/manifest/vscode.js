// VS Code's custom data: https://github.com/microsoft/vscode-custom-data

const markdown = (value) => ({ kind: 'markdown', value });

function attribute({ name, description, type, default: initial }) {
  const literals = type.text.split(' | ').map((text) => /^'(.*)'$|^(\d+)$/.exec(text));
  return {
    name,
    description: markdown(initial ? `${description}\n\nDefault: \`${initial}\`` : description),
    // "v" is the built-in set for an attribute that takes no value.
    valueSet: type.text === 'boolean' ? 'v' : undefined,
    values: literals.every(Boolean)
      ? literals.map(([, word, number]) => ({ name: word ?? number }))
      : undefined,
  };
}

export const htmlData = (elements) => ({
  version: 1.1,
  tags: elements.map(({ tagName, description, attributes = [] }) => ({
    name: tagName,
    description: markdown(description),
    attributes: attributes.map(attribute),
  })),
});

export function cssData(elements) {
  /** One entry for each name, saying what it means on each element that has it. */
  function entries(list, spell) {
    const lines = {};
    for (const element of elements) {
      for (const { name, description } of element[list] ?? []) {
        (lines[spell(name)] ??= []).push(`- \`<${element.tagName}>\`: ${description}`);
      }
    }
    return Object.entries(lines).map(([name, text]) => ({
      name,
      description: markdown(text.join('\n')),
    }));
  }
  return {
    version: 1.1,
    properties: entries('cssProperties', (name) => name),
    pseudoClasses: entries('cssStates', (name) => `:state(${name})`),
    pseudoElements: entries('cssParts', (name) => `::part(${name})`),
  };
}
