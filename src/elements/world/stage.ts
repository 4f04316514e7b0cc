import { vec3 } from 'gl-matrix';
import type { Hub } from '../../dom/hub.js';
import { measure } from '../../dom/measure.js';
import { closest, isInside, PANEL } from '../../dom/tree.js';
import { Camera } from '../../geometry/camera.js';
import type { CameraRay, Lens } from '../../geometry/camera.js';
import type { Plane } from '../../geometry/plane.js';
import type { Space } from '../../geometry/space.js';
import { matrix, transform } from '../../geometry/vectors.js';
import type { Vec3 } from '../../geometry/vectors.js';
import { create } from '../base/rg-element.js';
import type { RgWorldPanel } from '../world-panel/world-panel.js';
import { cssMatrix, Placement } from './placement.js';
import type { RgWorld } from './world.js';

/** The centre, then the corners, as fractions of a panel. */
// prettier-ignore
const OCCLUSION_POINTS = [[0.5, 0.5], [0, 0], [1, 0], [1, 1], [0, 1]] as const;

/** A panel that lies on a wall is not behind it. */
export const justBefore = (distance: number): number => distance - 1e-4 * Math.max(distance, 1);

const layer = (name: string): HTMLElement =>
  create('div', { class: `layer ${name}` }, create('slot', { name }));

/** A world's camera and panels: what is drawn where. Changes are gathered, and drawn once. */
export class Stage {
  readonly placements = new Map<Element, Placement>();
  readonly layers = { tested: layer('tested'), top: layer('top') };
  /** From client coordinates to the world's box, as last measured. */
  toBox: Space = () => undefined;
  /** Called after each drawing. */
  readonly observers = new Set<() => void>();
  width = 0;
  height = 0;
  readonly #world: RgWorld;
  #resizes: ResizeObserver | undefined;
  #camera = new Camera(matrix(), matrix());
  /** The camera comes from the attributes, not from `setCamera`. */
  #byLens = true;
  #lensChanged = true;
  #dirty = false;
  #regroup = false;
  #flat = false;
  #cameraCss = '';

  constructor(world: RgWorld) {
    this.#world = world;
  }

  get camera(): Camera {
    this.flush();
    return this.#camera;
  }

  connect(hub: Hub): void {
    this.#resizes = new hub.view.ResizeObserver((entries) => {
      for (const { target, borderBoxSize } of entries) {
        const plane = this.placements.get(target)?.plane;
        const { inlineSize, blockSize } = borderBoxSize[0]!;
        if (!plane) this.#resize(target.clientWidth, target.clientHeight);
        // The observer's fractions are kept, unless a vertical writing mode has swapped them.
        else if (Math.abs(inlineSize - (target as HTMLElement).offsetWidth) >= 1) {
          [plane.width, plane.height] = [blockSize, inlineSize];
        } else [plane.width, plane.height] = [inlineSize, blockSize];
      }
      this.invalidate();
    });
    this.#resizes.observe(this.#world, { box: 'border-box' });
    this.width = 0;
    for (const [element] of hub.members) {
      const ours = element.localName === PANEL && closest(element, 'rg-world') === this.#world;
      if (ours) this.add(element as RgWorldPanel);
    }
  }

  disconnect(): void {
    for (const { panel } of this.placements.values()) this.remove(panel);
    this.#resizes?.disconnect();
    this.#resizes = undefined;
  }

  add(panel: RgWorldPanel): void {
    if (panel.placement || !this.#resizes) return;
    this.placements.set(panel, (panel.placement = new Placement(this, panel)));
    this.#resizes.observe(panel, { box: 'border-box' });
    this.invalidate(true);
  }

  remove(panel: RgWorldPanel): void {
    this.#resizes?.unobserve(panel);
    this.placements.delete(panel);
    panel.placement!.dispose();
    panel.placement = undefined;
    this.invalidate(true);
  }

  /** Takes a camera, or with none goes back to the attributes. */
  setCamera(camera?: Camera): void {
    this.#byLens = this.#lensChanged = !camera;
    const old = this.#camera;
    const same = (name: 'view' | 'projection'): boolean =>
      camera![name].every((number, index) => number === old[name][index]);
    if (camera?.depthRange === old.depthRange && same('view') && same('projection')) return;
    this.#camera = camera ?? old;
    this.invalidate();
  }

  /** Draws before the next paint. With `regroup`, panels may also belong in other layers. */
  invalidate(regroup?: boolean): void {
    this.#regroup ||= !!regroup;
    if (this.#dirty) return;
    this.#dirty = true;
    queueMicrotask(() => this.flush());
  }

  /** Finds the world's box on the screen. This forces layout. */
  measure(): void {
    const world = this.#world;
    const { toLocal, width, height } = measure(world);
    const { clientLeft, clientTop } = world;
    this.toBox = (x, y) => {
      const point = toLocal(x, y);
      return point && [point[0] - clientLeft, point[1] - clientTop];
    };
    const [innerWidth, innerHeight] = [width - 2 * clientLeft, height - 2 * clientTop];
    if (Math.abs(innerWidth - this.width) + Math.abs(innerHeight - this.height) > 1) {
      this.#resize(world.clientWidth, world.clientHeight);
    }
  }

  rayAt(clientX: number, clientY: number): CameraRay | undefined {
    const { camera, width, height } = this;
    const point = width > 0 && height > 0 ? this.toBox(clientX, clientY) : undefined;
    return point && camera.ray((2 * point[0]) / width - 1, 1 - (2 * point[1]) / height);
  }

  /** The element that carries the camera's matrix for a panel, unless the panel does itself. */
  layerOf(panel: RgWorldPanel): HTMLElement | undefined {
    return this.#flat ? undefined : this.layers[panel.alwaysOnTop ? 'top' : 'tested'];
  }

  /** Draws now, if anything has changed. */
  flush(): void {
    if (!this.#dirty) return;
    const { hub } = this.#world;
    if (hub) this.#prepare();
    this.#dirty = false;
    if (!hub || !this.width || !this.height) return;
    if (this.#byLens && this.#lensChanged) this.#lookThroughLens();
    this.#draw(hub);
    for (const observer of this.observers) observer();
  }

  #resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    [this.width, this.height] = [width, height];
    this.#lensChanged = true;
    this.invalidate();
  }

  /** Sorts panels into layers, then reads any size that the observer has not yet reported. */
  #prepare(): void {
    const world = this.#world;
    if (!this.width) this.#resize(world.clientWidth, world.clientHeight);
    if (!this.#regroup) return;
    this.#regroup = false;
    const all = [...this.placements.values()];
    // Only a child can be slotted, and panels can be sorted only if all are drawn the same way.
    this.#flat = all.some(({ panel }) => panel.parentNode !== world);
    for (const { panel } of all) {
      const slot = this.#flat ? '' : panel.alwaysOnTop ? 'top' : 'tested';
      if (panel.parentNode === world && panel.slot !== slot) panel.slot = slot;
    }
    for (const placement of all.filter(({ sized }) => !sized)) {
      const { plane, panel } = placement;
      [plane.width, plane.height] = [panel.offsetWidth, panel.offsetHeight];
      placement.sized = true;
    }
  }

  #lookThroughLens(): void {
    const { cameraPosition, cameraTarget, fov, orthoHeight, near } = this.#world;
    const lens = { position: cameraPosition, target: cameraTarget, fov, orthoHeight, near };
    const camera = Camera.lookingAt(lens as Lens, this.width / this.height);
    this.#lensChanged = false;
    if (camera) this.#camera = camera;
    else
      this.#world.warn('cameraPosition must differ from cameraTarget. The last good camera holds.');
  }

  #draw(hub: Hub): void {
    const camera = this.#camera;
    const toCss = camera.toCss(this.width, this.height);
    const css = cssMatrix(toCss);
    if (css !== this.#cameraCss) {
      for (const { style } of Object.values(this.layers)) style.transform = this.#cameraCss = css;
    }
    for (const placement of this.placements.values()) placement.place(camera);
    const ranks = this.#flat ? this.#ranks(toCss) : undefined;
    const grips = hub.router.contacts.filter(({ grip, virtual }) => grip && !virtual);
    for (const placement of this.placements.values()) {
      const { panel, plane } = placement;
      const sight = panel.concealed ? undefined : plane.sight(camera);
      const seen = !!sight && (sight.front || panel.doubleSided);
      const held =
        !seen && !panel.concealed && grips.some(({ anchor }) => isInside(anchor as Element, panel));
      placement.set('culled', !seen);
      placement.set('held', held);
      placement.set('occluded', seen && !panel.alwaysOnTop && this.#isOccluded(plane));
      placement.draw(seen ? sight.outline : undefined, ranks && [toCss, ranks.get(placement)!]);
    }
  }

  /** The `z-index` of each panel: by the depth of its centre, and under the canvas for a cut-out. */
  #ranks(toCss: number[]): Map<Placement, number> {
    const nearness = ({ plane }: Placement): number => {
      const [, , z, w] = transform(toCss, plane.centre, 1);
      return w > 0 ? z / w : Number.MAX_VALUE;
    };
    const order = [...this.placements.values()].sort((a, b) => nearness(a) - nearness(b));
    const tested = this.#world.cutout ? -order.length : 1;
    return new Map(
      order.map((p, rank) => [p, rank + (p.panel.alwaysOnTop ? order.length + 1 : tested)]),
    );
  }

  #isOccluded(plane: Plane): boolean {
    const { colliders } = this.#world;
    if (colliders.empty) return false;
    return OCCLUSION_POINTS.every(([u, v]) => {
      const point: Vec3 = plane.pointAt(u * plane.width, v * plane.height);
      const ray = this.#camera.rayTo(point);
      return ray && colliders.pick(ray, justBefore(vec3.distance(ray.origin, point)), true);
    });
  }
}
