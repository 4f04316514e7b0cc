import * as mat4 from 'gl-matrix/esm/mat4.js';

export type Vec3 = [x: number, y: number, z: number];
export type Vec4 = [x: number, y: number, z: number, w: number];
/** Sixteen numbers, column by column. Plain arrays, since gl-matrix's own have single precision. */
export type Matrix = number[];

/** Three numbers, in an array or as the `x`, `y` and `z` of an engine's vector. */
export type VectorLike = ArrayLike<number> | { x: number; y: number; z: number };

export interface Ray {
  origin: Vec3;
  /** Of length 1. */
  direction: Vec3;
}

/** Distances that differ by less than this are the same but for rounding. */
export const SAME_DISTANCE = 1e-9;

export const vector = (): Vec3 => [0, 0, 0];
export const matrix = (): Matrix => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

function toNumbers(input: unknown, count: number): number[] | undefined {
  const list = input as ArrayLike<number> | null | undefined;
  if (typeof list !== 'object' || list?.length !== count) return undefined;
  const numbers = new Array<number>(count);
  for (let index = 0; index < count; index++) {
    const number = list[index]!;
    if (!Number.isFinite(number)) return undefined;
    numbers[index] = number;
  }
  return numbers;
}

/** A copy of a vector, or undefined unless it is three finite numbers. */
export function toVector(input: unknown): Vec3 | undefined {
  const named = input as { x?: number; y?: number; z?: number } | null | undefined;
  return toNumbers(named?.x === undefined ? input : [named.x, named.y, named.z], 3) as Vec3;
}

/** How far a matrix times its inverse may be from the identity, in any one number. */
const INVERSE_TOLERANCE = 1e-3;

/** Undefined for a singular matrix, also one that rounding has left with a tiny determinant. */
export function invert(source: Matrix): Matrix | undefined {
  const inverse = mat4.invert(matrix(), source) as Matrix | null;
  const isUnit = (number: number, index: number): boolean =>
    Math.abs(number - (index % 5 ? 0 : 1)) < INVERSE_TOLERANCE;
  return inverse && multiply(source, inverse).every(isUnit) ? inverse : undefined;
}

/** A copy of a matrix, or undefined unless it is sixteen finite numbers and can be inverted. */
export function toMatrix(input: unknown): Matrix | undefined {
  const numbers = toNumbers(input, 16);
  return numbers && invert(numbers) && numbers;
}

export const MATRIX_RULE =
  '16 finite numbers, in column-major order, that form an invertible matrix';

export const multiply = (a: Matrix, b: Matrix): Matrix => mat4.multiply(matrix(), a, b) as Matrix;

/** The first three numbers of one column. */
export const column = (source: Matrix, index: number): Vec3 =>
  source.slice(index * 4, index * 4 + 3) as Vec3;

/** Leaves a direction without the matrix's translation, and a point without its division by w. */
export function transform(source: Matrix, [x, y, z]: Readonly<Vec3>, w: 0 | 1): Vec4 {
  return [
    source[0]! * x + source[4]! * y + source[8]! * z + source[12]! * w,
    source[1]! * x + source[5]! * y + source[9]! * z + source[13]! * w,
    source[2]! * x + source[6]! * y + source[10]! * z + source[14]! * w,
    source[3]! * x + source[7]! * y + source[11]! * z + source[15]! * w,
  ];
}

export const along = ({ origin, direction }: Ray, distance: number): Vec3 => [
  origin[0] + direction[0] * distance,
  origin[1] + direction[1] * distance,
  origin[2] + direction[2] * distance,
];
