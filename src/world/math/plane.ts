import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Camera } from './camera.js';
import { clip, rectangle } from './polygon.js';
import type { Point } from '../../core/space.js';
import { column, matrix, transform, vector } from './vectors.js';
import type { Matrix, Ray, Vec3 } from './vectors.js';

export interface PlaneHit {
  /** In the rectangle's pixels, from its top left corner. */
  x: number;
  y: number;
  distance: number;
}

/** How much of a rectangle a camera sees. */
export interface VisiblePart {
  /** Its front is towards the camera. */
  front: boolean;
  /** The part that the frustum leaves, in its pixels, if that is not all of it. */
  outline?: Point[];
}

/** A ray that meets a plane farther away than this is parallel to it, but for rounding. */
const HORIZON = 1e12;

const DEPTH_PLANES = ['insideNear', 'insideFar'] as const;

/** A model matrix from a position, Euler angles in degrees in three.js's XYZ order, and a scale. */
export function compose(
  position: Readonly<Vec3>,
  rotation: Readonly<Vec3>,
  scale: Readonly<Vec3>,
): Matrix {
  const model = mat4.fromTranslation(matrix(), position);
  const [x, y, z] = rotation.map((degrees) => (degrees * Math.PI) / 180) as Vec3;
  mat4.rotateX(model, model, x);
  mat4.rotateY(model, model, y);
  mat4.rotateZ(model, model, z);
  return mat4.scale(model, model, scale) as Matrix;
}

/** A rectangle of pixels in the world, and the plane that it extends to. */
export class Plane {
  width = 0;
  height = 0;
  readonly centre = vector();
  /** One pixel to the right, and one pixel down. */
  readonly #right = vector();
  readonly #down = vector();
  readonly #normal = vector();
  #mirrored = false;

  /** @param facing A camera to turn to, in place of the model's own rotation. */
  place(model: Matrix, pixelsPerUnit: number, facing?: Camera): void {
    const axis = (out: Vec3, index: number, sign: number): void => {
      const own = column(model, index);
      const direction = vec3.normalize(out, facing ? column(facing.pose, index) : own);
      vec3.scale(out, direction, (sign * vec3.length(own)) / pixelsPerUnit);
    };
    vec3.copy(this.centre, column(model, 3));
    axis(this.#right, 0, 1);
    axis(this.#down, 1, -1);
    vec3.cross(this.#normal, this.#right, this.#down);
    this.#mirrored = !facing && mat4.determinant(model) < 0;
  }

  /** From pixels, counted from the centre, to the world. */
  get matrix(): Matrix {
    const depth = vec3.normalize(vector(), this.#normal);
    vec3.scale(depth, depth, vec3.length(this.#right));
    return [...this.#right, 0, ...this.#down, 0, ...depth, 0, ...this.centre, 1];
  }

  /** From a unit square, centred and with y up, to the world. */
  get fromUnitSquare(): Matrix {
    return mat4.scale(matrix(), this.matrix, [this.width, -this.height, -1]) as Matrix;
  }

  /** The point in the world for a pixel. */
  pointAt(x: number, y: number): Vec3 {
    const point = vec3.scaleAndAdd(vector(), this.centre, this.#right, x - this.width / 2);
    return vec3.scaleAndAdd(point, point, this.#down, y - this.height / 2) as Vec3;
  }

  contains({ x, y }: PlaneHit): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Where a ray meets the extended plane, if it does. */
  intersect({ origin, direction }: Ray): PlaneHit | undefined {
    const normal = this.#normal;
    const offset = vec3.subtract(vector(), origin, this.centre);
    const distance = -vec3.dot(offset, normal) / vec3.dot(direction, normal);
    if (!(distance >= 0 && distance < HORIZON)) return undefined;
    vec3.scaleAndAdd(offset, offset, direction, distance);
    const area = vec3.dot(normal, normal);
    const x = vec3.dot(vec3.cross(vector(), offset, this.#down), normal) / area;
    const y = vec3.dot(vec3.cross(vector(), this.#right, offset), normal) / area;
    return { x: x + this.width / 2, y: y + this.height / 2, distance };
  }

  /**
   * What a camera sees of it, or undefined if it is outside the frustum or edge-on.
   * @param cutSides Whether the sides of the frustum cut its outline too.
   */
  visiblePart(camera: Camera, cutSides = false): VisiblePart | undefined {
    // The centre, and a pixel's step to the right and down, in clip space.
    const c = transform(camera.toClip, this.centre, 1);
    const r = transform(camera.toClip, this.#right, 0);
    const d = transform(camera.toClip, this.#down, 0);
    const halfWidth = this.width / 2;
    const halfHeight = this.height / 2;
    /** How much a linear function of clip space varies either way from the centre. */
    const spread = (right: number, down: number): number =>
      Math.abs(right) * halfWidth + Math.abs(down) * halfHeight;
    let outline: Point[] | undefined;
    for (let side = 0; side < 4; side++) {
      const axis = side >> 1;
      const sign = side & 1 ? 1 : -1;
      const centre = c[3] + sign * c[axis]!;
      const right = r[3] + sign * r[axis]!;
      const down = d[3] + sign * d[axis]!;
      if (centre + spread(right, down) < 0) return undefined;
      if (cutSides && centre < spread(right, down))
        outline = this.#cut(outline, centre, right, down);
    }
    for (const name of DEPTH_PLANES) {
      const centre = camera[name](c[2], c[3]);
      const right = camera[name](r[2], r[3]);
      const down = camera[name](d[2], d[3]);
      if (centre < spread(right, down)) outline = this.#cut(outline, centre, right, down);
    }
    if (outline && outline.length < 3) return undefined;
    // The front is the side that reads the right way round, whichever hand the world is built on.
    const winding =
      r[0] * (d[1] * c[3] - c[1] * d[3]) -
      d[0] * (r[1] * c[3] - c[1] * r[3]) +
      c[0] * (r[1] * d[3] - d[1] * r[3]);
    return winding ? { front: winding < 0 !== this.#mirrored, outline } : undefined;
  }

  /** Cuts an outline down to where a linear function, given at the centre and by pixel, is not negative. */
  #cut(outline: Point[] | undefined, centre: number, right: number, down: number): Point[] {
    const { width, height } = this;
    return clip(
      outline ?? rectangle(width, height),
      ([x, y]) => centre + right * (x - width / 2) + down * (y - height / 2),
    );
  }
}
