import { measure } from '../platform/measure.js';
import type { Point, Space } from '../core/space.js';
import { Camera } from './math/camera.js';
import type { CameraRay, Lens } from './math/camera.js';
import { cssAffine, cssProjective } from './math/css-transform.js';
import { matrix } from './math/vectors.js';
import type { Vec3 } from './math/vectors.js';
import { WHOLE_BOX } from './world-view.js';
import type { WorldView } from './world-view.js';
import type { RgWorld } from './world.js';

const DEFAULT_LENS: Lens = {
  position: [0, 0, 5],
  target: [0, 0, 0],
  fov: 50,
  orthoHeight: 0,
  near: 0.1,
};

const sameRect = (a: DOMRect, b: DOMRect | undefined): boolean =>
  a.x === b?.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** A world's cameras, and the box on the screen that they are seen through, inside its border. */
export class Viewpoint {
  width = 0;
  height = 0;
  /** From client coordinates to the box's, as last measured. */
  toBox: Space = () => undefined;
  /** Lowest first. Wherever a view may be named, `undefined` stands for the world's own scene. */
  readonly views: WorldView[] = [];
  readonly #world: RgWorld;
  #bounds: DOMRect | undefined;
  #camera = new Camera(matrix(), matrix());
  /** The camera comes from the attributes, not from `setCamera`. */
  #usesLens = true;
  #lensChanged = true;
  #lastGoodLens = DEFAULT_LENS;
  #warned = false;

  constructor(world: RgWorld) {
    this.#world = world;
  }

  get empty(): boolean {
    return !this.width || !this.height;
  }

  /** Attributes are read only now, since they are set one by one and may clash in between. */
  get camera(): Camera {
    if (this.#usesLens && this.#lensChanged && !this.empty) this.#readLens();
    return this.#camera;
  }

  cameraOf(view: WorldView | undefined): Camera | undefined {
    return view ? view.camera : this.camera;
  }

  /** A camera as two CSS transforms: its lens, in its viewport, and its view matrix. */
  transformsOf(view: WorldView | undefined): [lens: string, view: string] {
    const camera = this.cameraOf(view)!;
    const [x, y, width, height] = view?.viewport ?? WHOLE_BOX;
    const lens = cssProjective(camera.cssLens(width * this.width, height * this.height));
    const shift = x || y ? `translate(${x * this.width}px,${y * this.height}px) ` : '';
    return [shift + lens, cssAffine(camera.view)];
  }

  setCamera(camera: Camera): void {
    this.#usesLens = false;
    if (camera.equals(this.#camera)) return;
    this.#camera = camera;
    this.#world.cameraChanged();
  }

  /** A camera attribute has changed. The attributes replace any camera from `setCamera`. */
  useLens(): void {
    this.#usesLens = true;
    this.#lensChanged = true;
    this.#world.cameraChanged();
  }

  /** Reads the box's size. This forces layout. */
  readSize(): void {
    const { clientWidth, clientHeight } = this.#world;
    if (clientWidth === this.width && clientHeight === this.height) return;
    this.width = clientWidth;
    this.height = clientHeight;
    this.#lensChanged = true;
    this.#world.cameraChanged();
  }

  /** Finds the box on the screen, through every transform. This forces layout. */
  measure(): void {
    const world = this.#world;
    const { toLocal } = measure(world);
    const { clientLeft, clientTop } = world;
    this.toBox = (x, y) => {
      const point = toLocal(x, y);
      return point && [point[0] - clientLeft, point[1] - clientTop];
    };
    this.#bounds = world.getBoundingClientRect();
    this.readSize();
  }

  /** Cheaper than `measure`, but misses a change that keeps the bounding box, such as a half turn. */
  measureIfMoved(): void {
    if (!sameRect(this.#world.getBoundingClientRect(), this.#bounds)) this.measure();
  }

  /** The ray through a client point, by the box as it was last measured. */
  rayAt(clientX: number, clientY: number, view?: WorldView): CameraRay | undefined {
    const point = this.#inViewport(clientX, clientY, view);
    return point && this.cameraOf(view)?.ray(...point);
  }

  /** Whether a client point is in a view's part of the box. */
  isInView(clientX: number, clientY: number, view: WorldView): boolean {
    return !!this.#inViewport(clientX, clientY, view)?.every((number) => Math.abs(number) <= 1);
  }

  /** A client point in a viewport, where each axis is from -1 to 1 and y is up. */
  #inViewport(clientX: number, clientY: number, view?: WorldView): Point | undefined {
    const point = this.empty ? undefined : this.toBox(clientX, clientY);
    if (!point) return undefined;
    const [x, y, width, height] = view?.viewport ?? WHOLE_BOX;
    return [
      (2 * (point[0] / this.width - x)) / width - 1,
      1 - (2 * (point[1] / this.height - y)) / height,
    ];
  }

  #readLens(): void {
    const { cameraPosition, cameraTarget, fov, orthoHeight, near } = this.#world;
    const lens = {
      position: cameraPosition as Vec3,
      target: cameraTarget as Vec3,
      fov,
      orthoHeight,
      near,
    };
    const aspect = this.width / this.height;
    const camera = Camera.lookingAt(lens, aspect);
    if (camera) this.#lastGoodLens = lens;
    else if (!this.#warned) {
      this.#world.warn(
        'cameraPosition must differ from cameraTarget. The last valid camera is used.',
      );
    }
    this.#camera = camera ?? Camera.lookingAt(this.#lastGoodLens, aspect) ?? this.#camera;
    this.#warned = !camera;
    this.#lensChanged = false;
  }
}
