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

export function markupOf(attributes) {
  const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const written = [...attributes]
    .filter(([, value]) => value !== null)
    .map(([name, value]) => (value ? `${name}="${escape(value)}"` : name));
  return written.length > 1
    ? `<rg-joystick\n  ${written.join('\n  ')}\n></rg-joystick>`
    : `<rg-joystick ${written[0]}></rg-joystick>`;
}
