// How settings are read, as people and frameworks write them.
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

/** What input means, or else the sentence that says why it means nothing. */
export type SettingResult<T> = { value: T; fault?: never } | { value?: never; fault: string };

/** The name of a property's attribute. */
export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Reads the input of the setting `name`. Null, undefined and, but for a flag, `''` are its default. */
export function readSetting<T>(
  name: string,
  setting: Setting<T>,
  input: unknown,
): SettingResult<T> {
  const attribute = kebabCase(name);
  const word = typeof input === 'string' ? input.trim().toLowerCase() : undefined;
  const isFlag = (setting as Setting) === flag;
  if (isFlag && word === attribute) return { value: true as T };
  if (input === null || input === undefined || (word === '' && !isFlag)) {
    return { value: setting.initial };
  }
  let shown: string = typeof input;
  try {
    shown = word ? `"${input as string}"` : `${input as string}`;
    const value = setting.parse(input);
    if (value !== undefined) return { value };
  } catch {
    // Whatever cannot even be read is a bad value like any other.
  }
  const names = name === attribute ? name : `${name} (${attribute})`;
  return { fault: `${names} must be ${setting.allowed}, not ${shown}.` };
}

export const asText = (input: unknown): string | undefined =>
  typeof input === 'string' || typeof input === 'number' ? `${input}` : undefined;

/** Text without the case, outer spaces and hyphens that do not tell enumerated values apart. */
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
  parse(input) {
    const word = `${input as string}`.trim();
    if (/^(|true|1)$/i.test(word)) return true;
    return /^(false|0)$/i.test(word) ? false : undefined;
  },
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

/** A comma that is a decimal point: any that cannot mark thousands. */
const DECIMAL_COMMA = /,(?!\d{3})|(?<=\b0),/;

/** A finite number, or NaN. */
export function toNumber(input: unknown): number {
  const digits = asText(input)?.replace(DECIMAL_COMMA, '.').trim();
  const number = digits ? Number(digits) : NaN;
  return isFinite(number) ? number : NaN;
}

/** The arguments of a stick's `setValue`. */
export function readVector(x: number | string, y?: number | string): [x: number, y: number] {
  const parts = y === undefined && typeof x === 'string' ? x.trim().split(/\s*,\s*|\s+/) : [x, y];
  const [valueX = NaN, valueY = NaN] = parts.map(toNumber);
  if (parts.length > 2 || isNaN(valueX) || isNaN(valueY)) {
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
  allowed: 'a number of milliseconds: 0, or 1 or more',
  parse(input) {
    const number = toNumber(asText(input)?.replace(/ms\s*$/i, ''));
    // A fraction such as 0.3 was meant as seconds.
    return number === 0 || number >= 1 ? number : undefined;
  },
};

/** A dead zone of the whole radius would leave nothing to divide by. */
const LARGEST_DEAD_ZONE = 0.99;

export const deadZone = (initial: number): Setting<number> => ({
  initial,
  allowed: 'a number from 0 to 1, or a percentage such as 15%',
  parse(input) {
    const [, percent] = /^(.*)%\s*$/.exec(asText(input) ?? '') ?? [];
    const fraction = percent === undefined ? toNumber(input) : toNumber(percent) / 100;
    return fraction >= 0 && fraction <= 1 ? Math.min(fraction, LARGEST_DEAD_ZONE) : undefined;
  },
});
