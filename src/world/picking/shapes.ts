import * as vec3 from 'gl-matrix/esm/vec3.js';
import {
  along,
  invert,
  matrix,
  MATRIX_RULE,
  toMatrix,
  toVector,
  transform,
  vector,
} from '../math/vectors.js';
import type { Matrix, Ray, Vec3, VectorLike } from '../math/vectors.js';
import { crossBounds, emptyBounds, include } from './bounds.js';
import type { Bounds3D } from './bounds.js';

export type Shape =
  | { type: 'sphere'; center: VectorLike; radius: number }
  | { type: 'box'; min: VectorLike; max: VectorLike; matrix?: ArrayLike<number> }
  | { type: 'plane'; point: VectorLike; normal: VectorLike };

type Fields = Partial<Record<'center' | 'min' | 'max' | 'point' | 'normal', VectorLike>> & {
  radius?: number;
  matrix?: ArrayLike<number>;
};

/** A shape that has been checked and copied. */
export interface Solid {
  /** Undefined for a plane, which has none. */
  readonly bounds?: Bounds3D;
  /** How far along a ray its surface is first met, from inside too. `Infinity` for a miss. */
  distance(ray: Ray): number;
  /** The unit normal where a ray meets it. */
  normal(ray: Ray, distance: number): Vec3;
  /** Whether the fields of its type of shape still say the same. */
  matches(shape: Fields): boolean;
}

/** Whether three of some numbers, from `start` on, are those of a vector. */
function sameVector(copy: number[], given: VectorLike | undefined, start = 0): boolean {
  const list = given as Partial<Vec3> | undefined;
  const named = given as Partial<Record<'x' | 'y' | 'z', number>> | undefined;
  return (
    copy[start] === (list?.[0] ?? named?.x) &&
    copy[start + 1] === (list?.[1] ?? named?.y) &&
    copy[start + 2] === (list?.[2] ?? named?.z)
  );
}

class SphereSolid implements Solid {
  readonly bounds: Bounds3D;
  readonly #center: Vec3;
  readonly #radius: number;

  constructor(center: Vec3, radius: number) {
    const [x, y, z] = center;
    this.bounds = [x - radius, y - radius, z - radius, x + radius, y + radius, z + radius];
    this.#center = center;
    this.#radius = radius;
  }

  distance({ origin, direction }: Ray): number {
    const x = this.#center[0] - origin[0];
    const y = this.#center[1] - origin[1];
    const z = this.#center[2] - origin[2];
    const closest = x * direction[0] + y * direction[1] + z * direction[2];
    const halfChordSquared = this.#radius ** 2 - (x * x + y * y + z * z - closest * closest);
    if (!(halfChordSquared >= 0)) return Infinity;
    const halfChord = Math.sqrt(halfChordSquared);
    if (closest >= halfChord) return closest - halfChord;
    return closest >= -halfChord ? closest + halfChord : Infinity;
  }

  normal(ray: Ray, distance: number): Vec3 {
    const outwards = vec3.subtract(vector(), along(ray, distance), this.#center);
    return vec3.normalize(outwards, outwards) as Vec3;
  }

  matches(shape: Fields): boolean {
    return shape.radius === this.#radius && sameVector(this.#center, shape.center);
  }
}

class BoxSolid implements Solid {
  readonly bounds: Bounds3D;
  /** In its own space, which `#model` takes to the world's. */
  readonly #local: Bounds3D;
  readonly #model: Matrix | undefined;
  readonly #inverse: Matrix | undefined;

  constructor(local: Bounds3D, model: Matrix | undefined) {
    this.#local = local;
    this.#model = model;
    this.#inverse = model && invert(model);
    this.bounds = model ? emptyBounds() : local;
    if (!model) return;
    for (let corner = 0; corner < 8; corner++) {
      const point = [0, 1, 2].map((axis) => local[(corner >> axis) & 1 ? axis + 3 : axis]!);
      vec3.transformMat4(point, point, model);
      include(this.bounds, [...point, ...point]);
    }
  }

  distance(ray: Ray): number {
    const inBox = this.#toLocal(ray);
    const enter = crossBounds(this.#local, inBox);
    return enter >= 0 ? enter : crossBounds(this.#local, inBox, true);
  }

  normal(ray: Ray, distance: number): Vec3 {
    const inBox = this.#toLocal(ray);
    const point = along(inBox, distance);
    const gaps = this.#local.map((side, face) => Math.abs(point[face % 3]! - side));
    const face = gaps.indexOf(Math.min(...gaps));
    const axis = face % 3;
    // A box with no thickness faces whoever looks at it.
    const flat = this.#local[axis] === this.#local[axis + 3];
    const facesLow = flat ? inBox.direction[axis]! > 0 : face < 3;
    // A normal is carried by the inverse's transpose, which makes it one of the inverse's rows.
    const inverse = this.#inverse ?? matrix();
    const row = [0, 1, 2].map((column) => inverse[column * 4 + axis]!);
    // Subtracting from zero, unlike negating, gives no -0.
    const normal = facesLow ? vec3.subtract(row, vector(), row) : row;
    return vec3.normalize(vector(), normal) as Vec3;
  }

  matches({ min, max, matrix: model }: Fields): boolean {
    const sameModel = this.#model?.every((number, index) => number === model?.[index]) ?? !model;
    return sameModel && sameVector(this.#local, min) && sameVector(this.#local, max, 3);
  }

  /** The direction is left unnormalised, so that distances stay in world units. */
  #toLocal(ray: Ray): Ray {
    if (!this.#inverse) return ray;
    return {
      origin: transform(this.#inverse, ray.origin, 1).slice(0, 3) as Vec3,
      direction: transform(this.#inverse, ray.direction, 0).slice(0, 3) as Vec3,
    };
  }
}

class PlaneSolid implements Solid {
  readonly #point: Vec3;
  /** As it was given, of any length. */
  readonly #normal: Vec3;

  constructor(point: Vec3, normal: Vec3) {
    this.#point = point;
    this.#normal = normal;
  }

  distance({ origin, direction }: Ray): number {
    const gap = vec3.dot(this.#point, this.#normal) - vec3.dot(origin, this.#normal);
    const distance = gap / vec3.dot(direction, this.#normal);
    return distance >= 0 ? distance : Infinity;
  }

  normal(): Vec3 {
    return vec3.normalize(vector(), this.#normal) as Vec3;
  }

  matches({ point, normal }: Fields): boolean {
    return sameVector(this.#point, point) && sameVector(this.#normal, normal);
  }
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
    return new SphereSolid(vectorAt('center'), radius);
  }
  if (type === 'box') {
    const [min, max] = [vectorAt('min'), vectorAt('max')];
    const model = toMatrix(fields.matrix);
    if (fields.matrix && !model) {
      throw new TypeError(`A box collider's matrix must be ${MATRIX_RULE}.`);
    }
    if (min.some((low, axis) => low > max[axis]!)) {
      throw new RangeError("A box collider's min must not be above its max on any axis.");
    }
    return new BoxSolid([...min, ...max], model);
  }
  if (type === 'plane') {
    const normal = vectorAt('normal');
    if (!vec3.length(normal)) throw new RangeError("A plane collider's normal must not be zero.");
    return new PlaneSolid(vectorAt('point'), normal);
  }
  throw new TypeError(`A collider's type must be sphere, box or plane, not ${type}.`);
}
