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

function tagOf(attributes) {
  const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const written = [...attributes]
    .filter(([, value]) => value !== null)
    .map(([name, value]) => (value ? `${name}="${escape(value)}"` : name));
  return `<rg-joystick id="stick" ${written.join(' ')}></rg-joystick>`;
}

/** All that a blank page needs to show the same stick. `library` is a URL, and `look` is CSS. */
export const snippetOf = (attributes, { library, look }) => `<div id="pad">
  ${tagOf(attributes)}
</div>
<style>${look}</style>
<meta name="viewport" content="width=device-width">
<script src="${library}"></script>
<script>
  stick.addEventListener('rg-change', (event) => console.log(event.valueX, event.valueY));
</script>`;
