/** The attributes that a form asks for, by name. One that is at its default is null. */
export function attributesOf(form) {
  const data = new FormData(form);
  const attributes = new Map([...form.querySelectorAll('[name]')].map(({ name }) => [name, null]));
  for (const name of attributes.keys()) {
    const fields = [...form.querySelectorAll(`[name="${name}"]`)];
    if (!fields.every(isAtDefault)) attributes.set(name, data.getAll(name).join(' '));
  }
  // A stick should always have a name that says what it is for.
  attributes.set('aria-label', attributes.get('aria-label')?.trim() || 'Move');
  return attributes;
}

function isAtDefault(field) {
  if (field.type === 'checkbox') return field.checked === field.defaultChecked;
  return field.options ? field.selectedIndex === 0 : field.value === field.defaultValue;
}

/** All but plain ASCII is written as a number, which reads the same whatever the page's charset. */
const escape = (text) => text.replace(/[&"]|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);

function tagOf(attributes) {
  const written = [...attributes]
    .filter(([, value]) => value !== null)
    .map(([name, value]) => (value ? `${name}="${escape(value)}"` : name));
  return `<rg-joystick ${written.join(' ')}></rg-joystick>`;
}

/**
 * All that a page needs to show the same stick. `look` is CSS. It has no id and no global name, so
 * that one page can hold several.
 */
export const snippetOf = (attributes, look) => `<div class="stick-area">
  ${tagOf(attributes)}
  <script>
    document.currentScript.parentNode
      .addEventListener('rg-change', (event) =>
        console.log(event.valueX, event.valueY));
  </script>
</div>
<script src="rg-controls.min.js"></script>
<meta name="viewport" content="width=device-width">
<style>${look}</style>`;
