import type { PropertyDeclaration, PropertyDeclarations } from '@lit/reactive-element';
import { asText, flag, fold, kebabCase, readSetting } from '../../core/parsers.js';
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

/** The value that `input` means, or after a warning undefined. */
export function readOrWarn<T>(
  element: RgElement,
  name: string,
  setting: Setting<T>,
  input: unknown,
): T | undefined {
  const { value, fault } = readSetting(name, setting, input);
  if (fault) element.warn(fault);
  return value;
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
        const value = readOrWarn(this, name, setting, input);
        if (value === undefined || JSON.stringify(value) === JSON.stringify(old)) return;
        this.changeSetting(name, value, () => {
          this.settings[name] = value;
        });
        this.requestUpdate(name, old);
      },
    });
    declarations[name] = {
      noAccessor: true,
      attribute: !setting.propertyOnly && kebabCase(name),
      // Frameworks write a flag that is off as the attribute "false".
      converter: (value) => (setting === flag ? value !== null && fold(value) !== 'false' : value),
    };
  }
  return declarations;
}
