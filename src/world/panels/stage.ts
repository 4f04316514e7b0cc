import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { Hub } from '../../coordinator/hub.js';
import { placerOf } from './panel-lane.js';
import { isInside, PANEL } from '../../platform/tree.js';
import { Camera } from '../math/camera.js';
import type { CameraRay, Lens } from '../math/camera.js';
import { cssAffine, cssProjective } from '../math/css-transform.js';
import { paintOrder } from '../math/paint-order.js';
import type { Plane } from '../math/plane.js';
import { matrix } from '../math/vectors.js';
import type { Vec3 } from '../math/vectors.js';
import type { RgWorldPanel } from './world-panel.js';
import { Layer } from './layer.js';
import { Placement } from './placement.js';
import { Viewport } from '../viewport.js';
import type { RgWorld } from '../world.js';

/** The centre, then the corners, as fractions of a panel. */
// prettier-ignore
const OCCLUSION_POINTS = [[0.5, 0.5], [0, 0], [1, 0], [1, 1], [0, 1]] as const;

/** A panel that lies on a wall is not behind it. */
export const justBefore = (distance: number): number => distance - 1e-4 * Math.max(distance, 1);

/** A world's camera and panels: what is drawn where. Changes are gathered, and drawn once. */
export class Stage {
  readonly placements = new Map<Element, Placement>();
  readonly layers = { tested: new Layer('tested'), top: new Layer('top') };
  readonly viewport: Viewport;
  readonly #world: RgWorld;
  #resizes: ResizeObserver | undefined;
  #camera = new Camera(matrix(), matrix());
  /** The camera comes from the attributes, not from `setCamera`. */
  #byLens = true;
  #lensChanged = true;
  /** The last attributes that made a camera. */
  #lens: Lens = { position: [0, 0, 5], target: [0, 0, 0], fov: 50, orthoHeight: 0, near: 0.1 };
  #lensWarned = false;
  #dirty = false;
  #drawing = false;
  #regroup = false;
  #flat = false;
  #layersInUse: Layer[] = [];

  constructor(world: RgWorld) {
    this.#world = world;
    this.viewport = new Viewport(world, () => {
      this.#lensChanged = true;
      this.invalidate();
    });
    // A library that patches the DOM to match new HTML takes our `slot` attribute away.
    world.renderRoot.addEventListener('slotchange', () => this.invalidate(true));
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
        if (!plane) this.viewport.readSize();
        // The observer's fractions are kept, unless a vertical writing mode has swapped them.
        else if (Math.abs(inlineSize - (target as HTMLElement).offsetWidth) >= 1) {
          [plane.width, plane.height] = [blockSize, inlineSize];
        } else [plane.width, plane.height] = [inlineSize, blockSize];
      }
      this.invalidate();
    });
    this.#resizes.observe(this.#world, { box: 'border-box' });
    this.viewport.width = 0;
    for (const [element] of hub.members) {
      const ours = element.localName === PANEL && placerOf(element) === this.#world;
      if (ours) this.add(element as RgWorldPanel);
    }
  }

  disconnect(): void {
    for (const { panel } of this.placements.values()) this.remove(panel);
    for (const layer of Object.values(this.layers)) layer.rest();
    this.#resizes?.disconnect();
    this.#resizes = undefined;
  }

  add(panel: RgWorldPanel): void {
    if (panel.placement || !panel.hub || !this.#resizes) return;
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
    // Pickers are asked while drawing. One that invalidates would have us draw for ever.
    if (this.#dirty || this.#drawing) return;
    this.#dirty = true;
    queueMicrotask(() => this.flush());
  }

  /** The ray through a client point, by the viewport as it was last measured. */
  rayAt(clientX: number, clientY: number): CameraRay | undefined {
    const { camera } = this;
    const { empty, width, height, toBox } = this.viewport;
    const point = empty ? undefined : toBox(clientX, clientY);
    return point && camera.ray((2 * point[0]) / width - 1, 1 - (2 * point[1]) / height);
  }

  /** The panel of this world that a path goes through. */
  placementOn(path: Element[]): Placement | undefined {
    return this.placements.get(path.find((element) => this.placements.has(element))!);
  }

  /** The layer that carries the camera's matrix for a panel, unless the panel does itself. */
  layerOf(panel: RgWorldPanel): Layer | undefined {
    return this.#flat ? undefined : this.layers[panel.alwaysOnTop ? 'top' : 'tested'];
  }

  /** Draws now, if anything has changed. */
  flush(): void {
    if (!this.#dirty) return;
    const { hub } = this.#world;
    if (hub) this.#prepare();
    this.#dirty = false;
    if (!hub || this.viewport.empty) return;
    if (this.#byLens && this.#lensChanged) this.#lookThroughLens();
    this.#drawing = true;
    this.#draw(hub);
    this.#drawing = false;
    this.#world.retest();
  }

  /** Sorts panels into layers, then reads any size that the observer has not yet reported. */
  #prepare(): void {
    const world = this.#world;
    if (!this.viewport.width) this.viewport.readSize();
    if (!this.#regroup) return;
    this.#regroup = false;
    const all = [...this.placements.values()];
    // Only a child can be slotted, and panels can be sorted only if all are drawn the same way.
    this.#flat = all.some(({ panel }) => panel.parentNode !== world);
    this.#layersInUse = [...new Set(all.flatMap(({ panel }) => this.layerOf(panel) ?? []))];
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
    const aspect = this.viewport.width / this.viewport.height;
    const camera = Camera.lookingAt(lens as Lens, aspect);
    if (camera) this.#lens = lens as Lens;
    else if (!this.#lensWarned) {
      this.#world.warn('cameraPosition must differ from cameraTarget. The last good camera holds.');
    }
    this.#camera = camera ?? Camera.lookingAt(this.#lens, aspect) ?? this.#camera;
    this.#lensWarned = !camera;
    this.#lensChanged = false;
  }

  #draw(hub: Hub): void {
    const camera = this.#camera;
    const lens = camera.cssLens(this.viewport.width, this.viewport.height);
    const css = [cssProjective(lens), cssAffine(camera.view)] as const;
    for (const layer of this.#layersInUse) layer.look(...css);
    const grips = hub.router.contacts.filter(({ grip, virtual }) => grip && !virtual);
    for (const placement of this.placements.values()) {
      const { panel, plane } = placement;
      placement.place(camera);
      const sight = panel.concealed ? undefined : plane.sight(camera);
      const seen = !!sight && (sight.front || panel.doubleSided);
      const held =
        !seen && !panel.concealed && grips.some(({ anchor }) => isInside(anchor as Element, panel));
      placement.set('culled', !seen);
      placement.set('held', held);
      placement.set('occluded', seen && !panel.alwaysOnTop && this.#isOccluded(plane));
      placement.outline = seen ? sight.outline : undefined;
      placement.zIndex = 0;
      if (!this.#flat) placement.draw();
    }
    if (this.#flat) this.#drawFlat(css.join(' '));
  }

  /** Each panel carries the camera's matrix itself, and is stacked by its `z-index`. */
  #drawFlat(camera: string): void {
    const all = [...this.placements.values()];
    for (const onTop of [false, true]) {
      const group = all.filter(({ drawn, panel }) => drawn && panel.alwaysOnTop === onTop);
      const lowest = onTop ? all.length + 1 : this.#world.cutout ? -all.length : 1;
      paintOrder(group, this.#camera).forEach((each, rank) => (each.zIndex = lowest + rank));
    }
    for (const placement of all)
      if (placement.drawn || placement.states.held) placement.draw(camera);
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
