// Browsers disagree about what `zoom` does to the lengths inside a `matrix3d`, so these have none.
import { invert, multiply } from './vectors.js';
import type { Matrix } from './vectors.js';

/** Any distance will do for `perspective()`, since the matrices around it make up for it. */
const DEPTH = 1000;
// prettier-ignore
const PERSPECTIVE = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -1 / DEPTH, 0, 0, 0, 1];

/** A matrix without perspective, as CSS. */
export const cssAffine = (matrix: Matrix): string =>
  `translate3d(${matrix[12]}px,${matrix[13]}px,${matrix[14]}px) ` +
  `matrix3d(${matrix
    .slice(0, 12)
    .map((n, i) => (i % 4 < 3 ? n : 0))
    .join()},0,0,0,1)`;

/** A lens, as CSS: a perspective between two matrices that have none. */
export function cssProjective(matrix: Matrix): string {
  const [x, y, z, w] = [3, 7, 11, 15].map((index) => matrix[index]!) as [
    number,
    number,
    number,
    number,
  ];
  if (!x && !y && !z) return cssAffine(matrix.map((number) => number / w));
  // prettier-ignore
  const before = [1, 0, -x * DEPTH, 0, 0, 1, -y * DEPTH, 0, 0, 0, -z * DEPTH, 0, 0, 0, (1 - w) * DEPTH, 1];
  const undo = invert(multiply(PERSPECTIVE, before));
  // A lens that looks along x or y cannot be split like this.
  if (!undo) return `matrix3d(${matrix.join()})`;
  return `${cssAffine(multiply(matrix, undo))} perspective(${DEPTH}px) ${cssAffine(before)}`;
}
