import assert from 'node:assert/strict';

export const near = (actual, expected, tolerance, what) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} was ${actual}, not ${expected}`);

/** Fails unless both sides come to the same result. */
export function agreeing(what, tolerance) {
  let first;
  return (value) => near(value, (first ??= value), tolerance(value), what);
}
