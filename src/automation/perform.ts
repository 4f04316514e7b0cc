import { sampleOf } from '../core/contact.js';
import type { Hub } from '../coordinator/hub.js';
import { pointerEvent } from '../coordinator/pointers/page-guard.js';
import type { SemanticRequest } from '../coordinator/semantics.js';
import { actionsOf, survey } from './semantic-tree.js';
import type { Entry } from './semantic-tree.js';

const flatten = (entries: Entry[]): Entry[] =>
  entries.flatMap((entry) => [entry, ...flatten(entry.children)]);

function refuse(cause: string): never {
  throw new RangeError(`perform: ${cause}.`);
}

/** The one enabled control that is shown under an id. */
function find(hub: Hub, id: string): Entry {
  const known = flatten(survey(hub).entries).filter(({ ids }) => ids.includes(id));
  const shown = known.filter(({ absence }) => !absence);
  const exact = shown.filter(({ ids }) => ids[0] === id);
  const matches = exact[0] ? exact : shown;
  const entry = matches[0] ?? known[0];
  if (!entry) refuse(`unknown id "${id}": no control in snapshot() has it`);
  if (matches[1]) refuse(`ambiguous id "${id}": ${matches.length} controls have it`);
  if (entry.disabled) refuse(`"${id}" is disabled`);
  // A pause hides an overlay's buttons, and is no mistake of the caller's.
  const rests =
    hub.router.paused && entry.semantics?.usable === false && entry.absence === 'hidden';
  if (entry.absence && !rests) refuse(`unknown id "${id}": its control is ${entry.absence}`);
  return entry;
}

/** The value that a native field would hold for `text`, or undefined if it cannot hold it. */
function accepted(field: HTMLInputElement | HTMLSelectElement, text: string): string | undefined {
  if ('options' in field) {
    const options = [...field.options].filter((option) => !option.matches(':disabled'));
    return (options.find((o) => o.value === text) ?? options.find((o) => o.label === text))?.value;
  }
  // A field replaces what it cannot read with a default, so a spare one is asked first.
  const spare = field.ownerDocument.createElement('input');
  const { type } = field;
  if (!/number|range|color|date|time|week|month/.test(type)) return text;
  spare.type = type === 'range' ? 'number' : type;
  text = text.trim();
  spare.value = text;
  if (type === 'color') return spare.value === text.toLowerCase() ? text : undefined;
  return spare.value || (text || type === 'range' ? undefined : '');
}

function fill({ element, ids }: Entry, text: string): void {
  const native = element.matches('input,select,textarea');
  if (native) {
    const value = accepted(element as HTMLInputElement, text);
    if (value === undefined) refuse(`"${ids[0]}" cannot hold the value "${text}"`);
    // React hides from its listeners any value that is set on the element itself.
    Reflect.set(Object.getPrototypeOf(element) as object, 'value', value, element);
  } else element.textContent = text;
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  if (native) element.dispatchEvent(new Event('change', { bubbles: true }));
}

export function perform(hub: Hub, request: SemanticRequest): boolean {
  const { id, action: asked, value } = { ...request };
  if (!id || typeof id !== 'string' || typeof asked !== 'string') {
    throw new TypeError('perform needs {id, action}, with press, setValue or focus as the action.');
  }
  const entry = find(hub, id);
  const { element, semantics } = entry;
  const actions = actionsOf(entry);
  const action = actions.find((name) => name.toLowerCase() === asked.trim().toLowerCase());
  if (!action) {
    refuse(`unsupported action "${asked}": "${id}" supports ${actions.join(', ') || 'none'}`);
  }

  if (action === 'setValue') {
    if (typeof value !== 'string' && !Number.isFinite(value)) {
      throw new TypeError(`perform: setValue on "${id}" needs a value, as text or a number.`);
    }
    if (semantics?.setValue) return semantics.setValue(`${value}`);
    fill(entry, `${value}`);
  } else if (action === 'focus') element.focus();
  else if (semantics?.usable === false) return false;
  else if ((element as Partial<HTMLElement>).click) element.click();
  // An SVG element has no `click()`.
  else element.dispatchEvent(pointerEvent(hub, 'click', sampleOf('automation')));
  return true;
}
