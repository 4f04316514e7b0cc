import { words } from '../core/words.js';
import { numeric, toNumber } from '../core/parsers.js';
import type { Setting } from '../core/parsers.js';

/** Three numbers: as text, in an array, or as the `x`, `y` and `z` of an engine's vector. */
export type VectorInput = ArrayLike<number> | { x: number; y: number; z: number } | string;

function numbersIn(input: unknown): number[] {
  const named = input as Record<'x' | 'y' | 'z', unknown>;
  const parts = named.x === undefined ? input : [named.x, named.y, named.z];
  // An array keeps its holes, so that `[1, null, 2, 3]` is not read as three numbers.
  const list = typeof parts === 'object' ? Array.from(parts as ArrayLike<unknown>) : words(parts);
  return list.map(toNumber);
}

const complete = (numbers: number[]): readonly number[] | undefined =>
  numbers.length === 3 && !numbers.some(isNaN) ? Object.freeze(numbers) : undefined;

export const vectorSetting = (
  ...initial: [number, number, number]
): Setting<readonly number[]> => ({
  initial: Object.freeze(initial),
  allowed: 'three finite numbers, such as "1 0 -2"',
  parse: (input) => complete(numbersIn(input)),
});

export const scale: Setting<readonly number[]> = {
  initial: Object.freeze([1, 1, 1]),
  allowed: 'one finite number, or three',
  parse(input) {
    const numbers = numbersIn(input);
    return complete(numbers.length === 1 ? [...numbers, ...numbers, ...numbers] : numbers);
  },
};

export const positive = (initial: number): Setting<number> =>
  numeric(initial, 'a number above 0', (n) => n > 0);

export const reach: Setting<number> = {
  initial: Infinity,
  allowed: 'a distance of 0 or more',
  parse(input) {
    if (/^\s*infinity\s*$/i.test(input as string)) return Infinity;
    return toNumber(input) >= 0 ? toNumber(input) : undefined;
  },
};
