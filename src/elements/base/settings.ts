import type { PropertyDeclaration, PropertyDeclarations } from '@lit/reactive-element';
import { parseCodes, parseKeySets, words } from '../../controls/key-codes.js';
import { clamp } from '../../geometry/space.js';
import type { RgElement } from './rg-element.js';

/** A property and its attribute: how input is read, and what is said when it cannot be. */
export interface Setting<T = unknown> {
  initial: T;
  /** Completes "must be …". */
  allowed: string;
  /** Gives undefined for a bad value. */
  parse(input: unknown): T | undefined;
  /** A property with no attribute. */
  propertyOnly?: boolean;
}

const asText = (input: unknown): string | undefined =>
  typeof input === 'string' || typeof input === 'number' ? `${input}` : undefined;

const fold = (input: unknown): string | undefined =>
  asText(input)?.trim().toLowerCase().replace(/\b-/g, '');

const pick = <T>(values: readonly T[], input: unknown): T | undefined =>
  values.find((value) => fold(value) === fold(input));

export const text = (initial = ''): Setting<string> => ({
  initial,
  allowed: 'text',
  parse: asText,
});

/** As a property it also takes what its attribute would hold: `''`, or the attribute's name. */
export const flag: Setting<boolean> = {
  initial: false,
  allowed: 'true or false',
  parse: (input) =>
    /^(|true|1)$/i.test(`${input as string}`.trim()) ||
    (/^(false|0)$/i.test(`${input as string}`.trim()) ? false : undefined),
};

/** The first value is the default. */
export const oneOf = <T>(...values: [T, ...T[]]): Setting<T> => ({
  initial: values[0],
  allowed: `one of ${values.join(', ')}`,
  parse: (input) => pick(values, input),
});

/** Any of `values`, and by default all. */
export const listOf = <T>(...values: T[]): Setting<readonly T[]> => ({
  initial: Object.freeze(values),
  allowed: `a list of ${values.join(', ')}`,
  parse(input) {
    const list = words(input).map((word) => (fold(word) === 'all' ? values : pick(values, word)));
    return list.includes(undefined) ? undefined : (Object.freeze(list.flat()) as T[]);
  },
});

/** A finite number, or NaN. A comma is a decimal point, unless it could mark thousands. */
export function toNumber(input: unknown): number {
  const number = +(
    asText(input)
      ?.replace(/,(?!\d{3})|(?<=\b0),/, '.')
      .trim() || NaN
  );
  return isFinite(number) ? number : NaN;
}

/** The arguments of a stick's `setValue`. */
export function readVector(x: number | string, y?: number | string): [x: number, y: number] {
  const parts = y === undefined && typeof x === 'string' ? x.trim().split(/\s*,\s*|\s+/) : [x, y];
  const [valueX = NaN, valueY = NaN] = parts.map(toNumber);
  if (parts.length > 2 || isNaN(valueX - valueX + valueY)) {
    throw new TypeError(
      `setValue needs two finite numbers, as (x, y) or "x,y", not "${parts.join()}".`,
    );
  }
  return [valueX, valueY];
}

export const numeric = (
  initial: number,
  allowed: string,
  accepts: (value: number) => boolean,
): Setting<number> => ({
  initial,
  allowed,
  parse: (input) => (accepts(toNumber(input)) ? toNumber(input) : undefined),
});

export const milliseconds: Setting<number> = {
  initial: 0,
  allowed: 'a number of milliseconds, 0 or more',
  parse(input) {
    const number = toNumber(asText(input)?.replace(/ms\s*$/i, ''));
    return number >= 0 ? number : undefined;
  },
};

export const deadZone = (initial: number): Setting<number> => ({
  initial,
  allowed: 'a number from 0 to 0.99',
  parse: (input) => (isNaN(toNumber(input)) ? undefined : clamp(toNumber(input), 0, 0.99)),
});

/** One key, kept as its `KeyboardEvent.code`. */
export const keyCode: Setting<string> = {
  initial: '',
  allowed: 'one KeyboardEvent.code, such as Space, KeyF or ShiftLeft',
  parse: (input) => (words(input).length === 1 ? parseCodes(input)?.[0] : undefined),
};

export const keySets: Setting<string> = {
  initial: '',
  allowed: 'wasd, arrows or four key codes (up, left, down, right)',
  parse: (input) => parseKeySets(input) && words(input).join(' '),
};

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
