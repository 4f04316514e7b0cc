// custom-elements.json against the real elements. If this fails, fix the element's comments and run
// `npm run manifest`.
import { expect, frames, mount } from '../support/index.js';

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
  'rg-joystick': '<rg-joystick directions="4"></rg-joystick>',
  'rg-control': `<rg-touch-controls show="always">
    <rg-control name="a"></rg-control>
    <rg-control name="b" kind="stick" mode="fixed" directions="4"></rg-control>
  </rg-touch-controls>`,
  'rg-controls-editor': `<rg-touch-controls show="always">
    <rg-control name="a"></rg-control><rg-controls-editor open></rg-controls-editor>
  </rg-touch-controls>`,
};
/** These are there only while the player holds or has chosen something. */
const PASSING_PARTS = ['held', 'selected', 'key', 'added'];
/** A control watches these only to put back its own, when a page strips them. */
const RESTORED = /^(role|tabindex|aria-.*|data-rg-set)$/;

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
      await frames();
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
        const unlisted = without(observedAttributes, [...listed, ...aliases]);
        expect(unlisted.filter((name) => !RESTORED.test(name))).to.eql([]);
      });

      it('gives each attribute its real default, and values that it accepts', async () => {
        for (const { name, fieldName, type, default: initial } of declared.attributes ?? []) {
          const element = document.createElement(tag);
          // An object, such as the editor's texts, has no default that fits in a table.
          if (!fieldName || element[fieldName]?.constructor === Object) continue;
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
        expect(without([...new Set(parts)], PASSING_PARTS)).to.have.members(
          without(names(declared.cssParts), PASSING_PARTS),
        );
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
