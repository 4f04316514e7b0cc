// custom-elements.json against the real elements. If this fails, fix the element's comments and run
// `npm run manifest`.
import { expect, mount } from '../support/index.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const definitions = modules.flatMap(({ path, exports }) =>
  exports
    .filter(({ kind }) => kind === 'custom-element-definition')
    .map(({ name }) => [name, path]),
);
const elements = modules.flatMap(({ declarations }) => declarations).filter((it) => it.tagName);
for (const [, path] of definitions)
  await import(path.replace('dist/lib', '/src').replace(/js$/, 'ts'));

/** How an element styles itself. Pages must not rely on these, nor on any that starts with `_`. */
const PRIVATE_STATES = {
  'rg-world': ['cutout'],
  'rg-world-panel': ['placed', 'blocked', 'held', 'double-sided'],
  // From the styles that it borrows.
  'rg-control': ['hovered', 'disabled'],
};
/** Each form of an element that has more than one look. */
const FORMS = {
  'rg-control': `<rg-touch-controls show="always">
    <rg-control name="a"></rg-control><rg-control name="b" kind="stick"></rg-control>
  </rg-touch-controls>`,
};

const names = (list = []) => list.map(({ name }) => name);
const without = (list, others) => list.filter((it) => !others.includes(it));
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);

describe('the manifest', () => {
  it('describes each tag that an entry defines', () => {
    expect(elements.map(({ tagName }) => tagName)).to.have.members(definitions.map(([tag]) => tag));
  });

  for (const declared of elements) {
    const tag = declared.tagName;
    async function real() {
      const { root } = await mount(FORMS[tag] ?? `<${tag}></${tag}>`);
      const shadows = [...root.querySelectorAll(tag)].map(({ shadowRoot }) => shadowRoot);
      const all = (selector) => shadows.flatMap((it) => [...it.querySelectorAll(selector)]);
      const rules = shadows
        .flatMap((it) => it.adoptedStyleSheets)
        .flatMap((it) => [...it.cssRules]);
      return { element: shadows[0].host, all, css: rules.map(({ cssText }) => cssText).join('') };
    }

    describe(`<${tag}>`, () => {
      it('lists exactly the attributes that it observes', () => {
        const listed = names(declared.attributes);
        // It also takes a camelCase name that a framework has written as an attribute.
        const aliases = listed.map((name) => name.replaceAll('-', ''));
        const { observedAttributes } = customElements.get(tag) as any;
        expect(without(listed, observedAttributes)).to.eql([]);
        expect(without(observedAttributes, [...listed, ...aliases])).to.eql([]);
      });

      it('gives each attribute its real default, and values that it accepts', async () => {
        for (const { name, fieldName, type, default: initial } of declared.attributes ?? []) {
          if (!fieldName) continue;
          const element = document.createElement(tag);
          const read = () => [element[fieldName]].flat().join(' ');
          expect(read(), name).to.equal(initial.replaceAll("'", ''));
          for (const value of found(type.text, /'(\w+)'/g)) {
            element.setAttribute(name, value);
            expect(read(), name).to.equal(value);
          }
        }
      });

      it('lists only members that exist', async () => {
        const { element } = await real();
        expect(names(declared.members).filter((name) => !(name in element))).to.eql([]);
      });

      it('lists exactly its parts and slots', async () => {
        const { all, css } = await real();
        // Some parts are drawn only while there is something to show, but those have styles.
        const parts = [
          ...all('[part]').flatMap(({ part }) => [...part]),
          ...found(css, /\[part="(\w+)/g),
        ];
        // A world gives its panels their slots itself.
        const slots = all(tag === 'rg-world' ? 'slot:not([name])' : 'slot');
        expect([...new Set(parts)]).to.have.members(names(declared.cssParts));
        expect([...new Set(names(slots))]).to.have.members(names(declared.slots));
      });

      it('lists the states and CSS properties that its styles use', async () => {
        const { css } = await real();
        const states = [...names(declared.cssStates), ...(PRIVATE_STATES[tag] ?? [])];
        expect(without(found(css, /:state\((?!_)([\w-]+)/g), states)).to.eql([]);
        const properties = found(css, /var\((--rg-[\w-]+)/g);
        expect(without(properties, names(declared.cssProperties))).to.eql([]);
      });
    });
  }
});
