import { oneOf } from '../core/parsers.js';
import { Camera, DEPTH_RANGES } from './math/camera.js';
import type { DepthRange } from './math/camera.js';
import { MATRIX_RULE, toMatrix } from './math/vectors.js';
import type { Matrix } from './math/vectors.js';

export interface CameraMatrices {
  /** From the world to the camera, column by column. */
  view: ArrayLike<number>;
  projection: ArrayLike<number>;
  /** Where the projection puts the near and far planes: at -1 and 1 (`gl`), 0 and 1, or 1 and 0. */
  depthRange?: DepthRange;
}

const DEPTH_RANGE = oneOf(...(Object.keys(DEPTH_RANGES) as [DepthRange]));

/** A camera with copies of the matrices that `setCamera` was given. Throws if they are bad. */
export function readCamera(camera: CameraMatrices): Camera {
  const [view, projection] = (['view', 'projection'] as const).map((name) => {
    const copy = toMatrix(camera?.[name]);
    if (!copy) throw new TypeError(`setCamera: ${name} must be ${MATRIX_RULE}.`);
    return copy;
  }) as [Matrix, Matrix];
  const depthRange = DEPTH_RANGE.parse(camera.depthRange ?? 'gl');
  if (!depthRange) throw new RangeError(`setCamera: depthRange must be ${DEPTH_RANGE.allowed}.`);
  return new Camera(view, projection, depthRange);
}
