import type { PropertyDeclaration, PropertyDeclarations } from '@lit/reactive-element';
import { asText, flag, fold } from '../../core/parsers.js';
import type { Setting } from '../../core/parsers.js';
import type { RgElement } from './rg-element.js';

export const selector: Setting<string> = {
  initial: '',
  allowed: 'a CSS selector',
  parse(input) {
    // Throws if it is not one.
    document.createDocumentFragment().querySelector(input as string);
    return asText(input);
  },
};

const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The value that `input` means, or after a warning undefined. */
export function read(element: RgElement, name: string, setting: Setting, input: unknown): unknown {
  const word = typeof input === 'string' && input.trim().toLowerCase();
  if (setting === flag && word === kebab(name)) return true;
  if (input === null || input === undefined || (word === '' && setting !== flag)) {
    return setting.initial;
  }
  let shown = typeof input as string;
  try {
    shown = word ? `"${input}"` : `${input as string}`;
    const value = setting.parse(input);
    if (value !== undefined) return value;
  } catch {
    // Whatever cannot even be read is a bad value like any other.
  }
  const also = name === kebab(name) ? '' : ` (${kebab(name)})`;
  element.warn(`${name}${also} must be ${setting.allowed}, not ${shown}.`);
  return undefined;
}

/**
 * Defines a class's settings, and returns them as Lit's `properties`. The accessors are ours
 * because a held control has to be cancelled before the value changes, and Lit's updates come later.
 */
export function defineSettings(
  { prototype }: { prototype: RgElement },
  settings: Record<string, Setting>,
): PropertyDeclarations {
  const declarations: Record<string, PropertyDeclaration> = {};
  for (const [name, setting] of Object.entries(settings)) {
    type Holder = RgElement & Record<string, unknown>;
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Holder) {
        return this.settings[name] ?? setting.initial;
      },
      set(this: Holder, input: unknown) {
        const old = this[name];
        const value = read(this, name, setting, input);
        if (value === undefined || `${value as string}` === `${old as string}`) return;
        this.changeSetting(name, value, () => (this.settings[name] = value));
        this.requestUpdate(name, old);
      },
    });
    declarations[name] = {
      noAccessor: true,
      attribute: !setting.propertyOnly && kebab(name),
      // Frameworks write a flag that is off as the attribute "false".
      converter: (value) => (setting === flag ? value !== null && fold(value) !== 'false' : value),
    };
  }
  return declarations;
}
