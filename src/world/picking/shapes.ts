import * as vec3 from 'gl-matrix/esm/vec3.js';
import {
  along,
  invert,
  MATRIX_RULE,
  toMatrix,
  toVector,
  transform,
  vector,
} from '../math/vectors.js';
import type { Matrix, Ray, Vec3, VectorLike } from '../math/vectors.js';

export type Shape =
  | { type: 'sphere'; center: VectorLike; radius: number }
  | { type: 'box'; min: VectorLike; max: VectorLike; matrix?: ArrayLike<number> }
  | { type: 'plane'; point: VectorLike; normal: VectorLike };

type Fields = Partial<Record<'center' | 'min' | 'max' | 'point' | 'normal', VectorLike>> & {
  radius?: number;
  matrix?: ArrayLike<number>;
};

export interface Box {
  min: Vec3;
  max: Vec3;
}

/** A shape that has been checked and copied. */
export interface Solid {
  /** Undefined for a plane, which has none. */
  bounds?: Box;
  /** How far along a ray its surface is first met, from inside too. `Infinity` for a miss. */
  distance(ray: Ray): number;
  /** The unit normal where a ray meets it. */
  normal(ray: Ray, distance: number): Vec3;
  /** Whether the fields of its type of shape still say the same. */
  matches(shape: Fields): boolean;
}

/** Where a ray enters a box, or with `leaving` where it leaves. `Infinity` for a miss. */
export function crossBox({ min, max }: Box, { origin, direction }: Ray, leaving?: boolean): number {
  let enter = -Infinity;
  let leave = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const from = origin[axis]!;
    const step = direction[axis]!;
    if (step) {
      const a = (min[axis]! - from) / step;
      const b = (max[axis]! - from) / step;
      enter = Math.max(enter, Math.min(a, b));
      leave = Math.min(leave, Math.max(a, b));
    } else if (from < min[axis]! || from > max[axis]!) return Infinity;
  }
  return enter > leave || leave < 0 ? Infinity : leaving ? leave : enter;
}

function sameVector(copy: Vec3, given: VectorLike | undefined): boolean {
  const list = given as Partial<Vec3> | undefined;
  const named = given as Partial<Record<'x' | 'y' | 'z', number>> | undefined;
  return (
    copy[0] === (list?.[0] ?? named?.x) &&
    copy[1] === (list?.[1] ?? named?.y) &&
    copy[2] === (list?.[2] ?? named?.z)
  );
}

function sphere(center: Vec3, radius: number): Solid {
  const corner = (sign: number): Vec3 => center.map((n) => n + sign * radius) as Vec3;
  return {
    bounds: { min: corner(-1), max: corner(1) },
    distance({ origin, direction }) {
      const x = center[0] - origin[0];
      const y = center[1] - origin[1];
      const z = center[2] - origin[2];
      const closest = x * direction[0] + y * direction[1] + z * direction[2];
      const half = Math.sqrt(radius * radius - (x * x + y * y + z * z - closest * closest));
      return closest >= half ? closest - half : closest >= -half ? closest + half : Infinity;
    },
    normal: (ray, distance) =>
      vec3.normalize(vector(), vec3.subtract(vector(), along(ray, distance), center)) as Vec3,
    matches: (shape) => shape.radius === radius && sameVector(center, shape.center),
  };
}

function box(local: Box, model: Matrix | undefined): Solid {
  const inverse = model && invert(model)!;
  // The direction is left unnormalised, so that distances stay in world units.
  const toLocal = (ray: Ray): Ray =>
    inverse
      ? {
          origin: transform(inverse, ray.origin, 1).slice(0, 3) as Vec3,
          direction: transform(inverse, ray.direction, 0).slice(0, 3) as Vec3,
        }
      : ray;
  let bounds = local;
  if (model) {
    bounds = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
    for (let corner = 0; corner < 8; corner++) {
      const point = local.min.map((low, axis) => ((corner >> axis) & 1 ? local.max[axis]! : low));
      vec3.transformMat4(point, point, model);
      vec3.min(bounds.min, bounds.min, point);
      vec3.max(bounds.max, bounds.max, point);
    }
  }
  return {
    bounds,
    distance(ray) {
      const inBox = toLocal(ray);
      const enter = crossBox(local, inBox);
      return enter >= 0 ? enter : crossBox(local, inBox, true);
    },
    normal(ray, distance) {
      const inBox = toLocal(ray);
      const point = along(inBox, distance);
      const gaps = [local.min, local.max].flatMap((side) =>
        side.map((n, i) => Math.abs(point[i]! - n)),
      );
      const face = gaps.indexOf(Math.min(...gaps));
      const axis = face % 3;
      // A box with no thickness faces whoever looks at it.
      const flat = local.min[axis] === local.max[axis];
      const sign = flat ? -Math.sign(inBox.direction[axis]!) : face < 3 ? -1 : 1;
      // A normal is carried by the inverse's transpose, which makes it one of the inverse's rows.
      const normal = [0, 1, 2].map(
        (i) => sign * (inverse ? inverse[i * 4 + axis]! : +(i === axis)) + 0,
      );
      return vec3.normalize(vector(), normal) as Vec3;
    },
    matches: (shape) =>
      sameVector(local.min, shape.min) &&
      sameVector(local.max, shape.max) &&
      (model ? model.every((n, i) => n === shape.matrix?.[i]) : !shape.matrix),
  };
}

function plane(point: Vec3, given: Vec3): Solid {
  const normal = vec3.normalize(vector(), given) as Vec3;
  return {
    distance({ origin, direction }) {
      const gap = vec3.dot(point, normal) - vec3.dot(origin, normal);
      const distance = gap / vec3.dot(direction, normal);
      return distance >= 0 ? distance : Infinity;
    },
    normal: () => [...normal],
    matches: (shape) => sameVector(point, shape.point) && sameVector(given, shape.normal),
  };
}

/** Checks a shape. Throws a `TypeError` or `RangeError` that says what is wrong with it. */
export function toSolid(shape: Shape): Solid {
  const fields = (shape ?? {}) as Record<string, unknown>;
  const type = String(fields.type).trim().toLowerCase();
  const vectorAt = (name: string): Vec3 => {
    const value = toVector(fields[name]);
    if (!value) throw new TypeError(`A ${type} collider's ${name} must be three finite numbers.`);
    return value;
  };
  if (type === 'sphere') {
    const radius = fields.radius as number;
    if (!Number.isFinite(radius) || radius <= 0) {
      const Failure = typeof radius === 'number' ? RangeError : TypeError;
      throw new Failure(`A sphere collider's radius must be a number above 0, not ${radius}.`);
    }
    return sphere(vectorAt('center'), radius);
  }
  if (type === 'box') {
    const [min, max] = [vectorAt('min'), vectorAt('max')];
    const model = toMatrix(fields.matrix);
    if (fields.matrix && !model)
      throw new TypeError(`A box collider's matrix must be ${MATRIX_RULE}.`);
    if (min.some((low, axis) => low > max[axis]!)) {
      throw new RangeError("A box collider's min must not be above its max on any axis.");
    }
    return box({ min, max }, model);
  }
  if (type === 'plane') {
    const normal = vectorAt('normal');
    if (!vec3.length(normal)) throw new RangeError("A plane collider's normal must not be zero.");
    return plane(vectorAt('point'), normal);
  }
  throw new TypeError(`A collider's type must be sphere, box or plane, not ${type}.`);
}
