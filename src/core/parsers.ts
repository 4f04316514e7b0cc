// How settings are read, as people and frameworks write them.
import { clamp } from './space.js';
import { words } from './words.js';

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

export const asText = (input: unknown): string | undefined =>
  typeof input === 'string' || typeof input === 'number' ? `${input}` : undefined;

export const fold = (input: unknown): string | undefined =>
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
