import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import { invert, matrix, multiply, transform, vector } from './vectors.js';
import type { Matrix, Ray, Vec3, Vec4 } from './vectors.js';

/** The depth of the near plane and of the far plane, after the division by w. */
export const DEPTH_RANGES = { gl: [-1, 1], 'zero-to-one': [0, 1], reversed: [1, 0] } as const;
export type DepthRange = keyof typeof DEPTH_RANGES;

export interface CameraRay extends Ray {
  /** The distance to the far plane, which may be infinite. */
  far: number;
}

export interface Lens {
  position: Readonly<Vec3>;
  target: Readonly<Vec3>;
  /** Vertical, in degrees. */
  fov: number;
  /** In world units. Above zero, it makes the camera orthographic. */
  orthoHeight: number;
  near: number;
}

/** No orthographic matrix has an infinite far plane, so ours is merely very far. */
const ORTHO_FAR = 1e7;
/** A camera that is nearer than this to its target has no direction. */
const LEAST_TARGET_DISTANCE = 1e-5;
/** Below this ratio of sideways to vertical distance, a camera looks straight up or down. */
const VERTICAL_SLOPE = 1e-9;
/** Spreads CSS depth, so that browsers tell close panels apart. */
const CSS_DEPTH_SCALE = 100;

/** A view and a projection, both of which can be inverted. It never changes. */
export class Camera {
  readonly view: Matrix;
  readonly projection: Matrix;
  readonly depthRange: DepthRange;
  /** The camera's own place in the world: the inverse of the view. */
  readonly pose: Matrix;
  /** From the world to clip space. */
  readonly toClip: Matrix;
  readonly #unproject: Matrix;
  readonly #nearDepth: number;
  readonly #farDepth: number;

  constructor(view: Matrix, projection: Matrix, depthRange: DepthRange = 'gl') {
    this.view = view;
    this.projection = projection;
    this.depthRange = depthRange;
    this.pose = invert(view)!;
    this.toClip = multiply(projection, view);
    this.#unproject = invert(projection)!;
    [this.#nearDepth, this.#farDepth] = DEPTH_RANGES[depthRange];
  }

  /** A camera with y up and no far plane, or undefined if it stands on its target. */
  static lookingAt(lens: Lens, aspect: number): Camera | undefined {
    const { position, target, fov, orthoHeight, near } = lens;
    const [x, y, z] = vec3.subtract(vector(), target, position) as Vec3;
    // Straight down, the top of the screen is -z, as on a map.
    const up = Math.hypot(x, z) > VERTICAL_SLOPE * Math.abs(y) ? [0, 1, 0] : [0, 0, Math.sign(y)];
    const view = mat4.lookAt(matrix(), position, target, up) as Matrix;
    const projection = matrix();
    const top = orthoHeight / 2;
    if (top) mat4.ortho(projection, -top * aspect, top * aspect, -top, top, near, ORTHO_FAR);
    else mat4.perspective(projection, (fov * Math.PI) / 180, aspect, near, Infinity);
    const usable =
      Math.hypot(x, y, z) > LEAST_TARGET_DISTANCE && invert(view) && invert(projection);
    return usable ? new Camera(view, projection) : undefined;
  }

  equals(other: Camera): boolean {
    const same = (a: Matrix, b: Matrix): boolean => a.every((number, index) => number === b[index]);
    return (
      this.depthRange === other.depthRange &&
      same(this.view, other.view) &&
      same(this.projection, other.projection)
    );
  }

  /** How far a point of clip space is inside the near plane. Negative if it is cut off. */
  insideNear(z: number, w: number): number {
    return (z - this.#nearDepth * w) * (this.#farDepth - this.#nearDepth);
  }

  /** Likewise for the far plane. */
  insideFar(z: number, w: number): number {
    return (this.#farDepth * w - z) * (this.#farDepth - this.#nearDepth);
  }

  /** The ray through a point of the viewport, where each axis is from -1 to 1 and y is up. */
  ray(x: number, y: number): CameraRay {
    const inView = (depth: number): Vec3 =>
      vec3.transformMat4(vector(), [x, y, depth], this.#unproject) as Vec3;
    const near = inView(this.#nearDepth);
    // Halfway in depth is a finite point even where the far plane is not.
    const forward = vec3.subtract(vector(), inView((this.#nearDepth + this.#farDepth) / 2), near);
    const origin = vec3.transformMat4(vector(), near, this.pose) as Vec3;
    const direction = vec3.normalize(vector(), transform(this.pose, forward as Vec3, 0)) as Vec3;
    const start = transform(this.toClip, origin, 1);
    const step = transform(this.toClip, direction, 0);
    const closing = -this.insideFar(step[2], step[3]);
    const far = closing > 0 ? this.insideFar(start[2], start[3]) / closing : Infinity;
    return { origin, direction, far };
  }

  /** The ray that leads to a point, or undefined if the point is not past the near plane. */
  rayTo(point: Vec3): CameraRay | undefined {
    const [x, y, z, w]: Vec4 = transform(this.toClip, point, 1);
    return this.insideNear(z, w) > 0 ? this.ray(x / w, y / w) : undefined;
  }

  /**
   * From view space to the CSS pixels of a viewport. Its z only orders what is drawn: it grows
   * towards the camera.
   */
  cssLens(width: number, height: number): Matrix {
    const { projection } = this;
    const [halfWidth, halfHeight] = [width / 2, height / 2];
    // prettier-ignore
    const viewport = [halfWidth, 0, 0, 0, 0, -halfHeight, 0, 0, 0, 0, 1, 0, halfWidth, halfHeight, 0, 1];
    const lens = multiply(viewport, projection);
    const focal = Math.hypot(projection[1]!, projection[5]!) * halfHeight;
    const perspective = projection[3] || projection[7] || projection[11];
    const towards = -Math.sign(this.insideNear(projection[10]!, 0));
    [lens[2], lens[6], lens[10], lens[14]] = perspective
      ? [0, 0, 0, focal * CSS_DEPTH_SCALE]
      : [0, 0, towards * focal, 0];
    return lens;
  }
}
