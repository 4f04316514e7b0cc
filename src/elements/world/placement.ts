import { pathAt } from '../../dom/probe.js';
import { isInside } from '../../dom/tree.js';
import type { Camera } from '../../geometry/camera.js';
import { compose, Plane } from '../../geometry/plane.js';
import type { PlaneHit } from '../../geometry/plane.js';
import { tidy } from '../../geometry/space.js';
import type { Point, Space } from '../../geometry/space.js';
import { multiply } from '../../geometry/vectors.js';
import type { Matrix, Vec3 } from '../../geometry/vectors.js';
import type { RgWorldPanel } from '../world-panel/world-panel.js';
import type { Stage } from './stage.js';

const STATES = ['culled', 'held', 'occluded', 'blocked'] as const;

/**
 * Between two sound matrices a browser interpolates, even at the very end, and Firefox takes a
 * mirroring one apart wrongly. From one that cannot be taken apart, it just switches.
 */
const SINGULAR = 'matrix(0,0,0,0,0,0)';

export const cssMatrix = (matrix: Matrix): string => `matrix3d(${matrix.join()})`;

/** One panel in a world: its plane, and how it is drawn. */
export class Placement {
  readonly panel: RgWorldPanel;
  readonly stage: Stage;
  readonly plane = new Plane();
  /** Its size has been read. */
  sized = false;
  readonly states = { culled: false, held: false, occluded: false, blocked: false };
  /** Styles the panel without touching its `style` attribute, which is the page's. */
  readonly #animation: Animation;
  #style = { transform: 'none', clipPath: '', zIndex: '' };
  #model: Matrix | undefined;
  #transform = '';
  #facing: Camera | undefined;

  constructor(stage: Stage, panel: RgWorldPanel) {
    this.stage = stage;
    this.panel = panel;
    this.#animation = panel.animate(null, { fill: 'both' });
    this.#animation.persist();
    panel.setState('placed', true);
  }

  get drawn(): boolean {
    return !this.states.culled && !this.states.occluded;
  }

  dispose(): void {
    this.#animation.cancel();
    for (const name of ['placed', ...STATES]) this.panel.setState(name, false);
    this.panel.removeAttribute('slot');
  }

  /** One of the panel's settings has changed. */
  changed(): void {
    this.#model = undefined;
    this.stage.invalidate(true);
  }

  set(name: (typeof STATES)[number], on: boolean): void {
    if (this.states[name] !== on) this.panel.setState(name, (this.states[name] = on));
  }

  /** Brings the plane up to date. */
  place(camera: Camera): void {
    const { panel } = this;
    const facing = panel.billboard ? camera : undefined;
    if (this.#model && facing === this.#facing) return;
    this.#model ??=
      (panel.matrix as Matrix | null) ??
      compose(panel.position as Vec3, panel.rotation as Vec3, panel.scale as Vec3);
    this.plane.place(this.#model, panel.pixelsPerUnit, (this.#facing = facing));
    this.#transform = '';
  }

  /**
   * @param outline What is left of it between the near and far planes, if they cut it.
   * @param flat For a panel outside the camera's layers: the camera's matrix, and its own rank.
   */
  draw(outline: Point[] | undefined, flat?: [toCss: Matrix, zIndex: number]): void {
    const centred = (matrix: Matrix): string => `${cssMatrix(matrix)} translate(-50%,-50%)`;
    const transform = flat
      ? centred(multiply(flat[0], this.plane.matrix))
      : (this.#transform ||= centred(this.plane.matrix));
    const clipPath = outline ? `polygon(${outline.map(([x, y]) => `${x}px ${y}px`).join()})` : '';
    const zIndex = flat ? `${flat[1]}` : '';
    const old = this.#style;
    if (transform === old.transform && clipPath === old.clipPath && zIndex === old.zIndex) return;
    this.#write((this.#style = { transform, clipPath, zIndex }));
  }

  /** From client coordinates to the panel's, on its extended plane. */
  toPanel(clientX: number, clientY: number): Point | undefined {
    const ray = this.stage.rayAt(clientX, clientY);
    const hit = ray && this.plane.intersect(ray);
    return hit && [tidy(hit.x), tidy(hit.y)];
  }

  /** See `Surface.measure`. A corner behind the camera has no place on the screen to be read. */
  measure<T>(read: (space: Space) => T): T | undefined {
    this.stage.flush();
    if (this.drawn && !this.#style.clipPath) return undefined;
    return this.#flattened(0, 0, () => read(this.stage.toBox));
  }

  /** The element of the panel at a point where a ray has met it, and its ancestors. */
  pathAt(clientX: number, clientY: number, hit: PlaneHit): Element[] {
    const { panel } = this;
    const find = (): Element | undefined =>
      (panel.getRootNode() as Document)
        .elementsFromPoint(clientX, clientY)
        .find((element) => isInside(element, panel));
    const path = (top?: Element): Element[] | undefined =>
      top && pathAt(panel.hub!, clientX, clientY, top);
    const [x, y] = this.stage.toBox(clientX, clientY)!;
    panel.setState('probed', true);
    // Browsers miss some points of a transformed element, but never those of a flat one.
    const found = path(find()) ?? this.#flattened(x - hit.x, y - hit.y, () => path(find()));
    panel.setState('probed', false);
    return found ?? [];
  }

  /** Runs `action` with the panel lying flat, its corner at a point of the world's box. */
  #flattened<T>(x: number, y: number, action: () => T): T {
    const layer = this.stage.layerOf(this.panel);
    const camera = layer?.style.transform;
    if (layer) layer.style.transform = 'translateZ(0)';
    this.#write({ transform: `translate(${x}px,${y}px)` });
    const result = action();
    this.#write(this.#style);
    if (layer) layer.style.transform = camera!;
    return result;
  }

  #write(style: Record<string, string>): void {
    const frame = Object.fromEntries(Object.entries(style).filter(([, value]) => value));
    (this.#animation.effect as KeyframeEffect).setKeyframes([
      { ...frame, transform: SINGULAR },
      frame,
    ]);
  }
}
