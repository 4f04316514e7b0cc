import type { Hub } from '../../coordinator/hub.js';
import { adoptDefaults } from '../../platform/layers.js';
import { lendSheet } from '../../platform/sheets.js';
import { isInside } from '../../platform/tree.js';
import { paintOrder } from '../math/paint-order.js';
import { isPointHidden, OcclusionQueue } from '../picking/occlusion.js';
import type { WorldView } from '../world-view.js';
import type { RgWorld } from '../world.js';
import type { CameraLayer } from './camera-layer.js';
import { CameraLayers } from './camera-layers.js';
import { Placement } from './placement.js';
import { LIFTED_SHEET, SCROLLING_DEFAULTS } from './styles.js';
import type { RgWorldPanel } from './world-panel.js';

/** Draws a world's panels. Changes are gathered, and drawn once in a microtask. */
export class PanelRenderer {
  readonly placements = new Map<Element, Placement>();
  readonly layers = new CameraLayers();
  readonly world: RgWorld;
  readonly #occlusion: OcclusionQueue<Placement>;
  #hub: Hub | undefined;
  #resizes: ResizeObserver | undefined;
  #frame = 0;
  #flushQueued = false;
  #castingRay = false;
  /** Each with the view whose camera it carries. */
  #layersInUse = new Map<CameraLayer, WorldView | undefined>();

  // What the next flush has to do.
  readonly #changed = new Set<Placement>();
  readonly #unmeasured = new Set<Placement>();
  #allChanged = false;
  #collidersMoved = false;
  #regroup = false;

  constructor(world: RgWorld) {
    this.world = world;
    this.#occlusion = new OcclusionQueue<Placement>({
      now: () => performance.now(),
      isHiddenAt: ({ plane, view }, u, v) => {
        this.#castingRay = true;
        const point = plane.pointAt(u * plane.width, v * plane.height);
        const hidden = isPointHidden(point, world.viewpoint.cameraOf(view)!, world.colliders, view);
        this.#castingRay = false;
        return hidden;
      },
      report: (placement, occluded) => this.#setOccluded(placement, occluded),
    });
  }

  connect(hub: Hub): void {
    this.#hub = hub;
    this.#resizes = new hub.view.ResizeObserver((entries) => {
      for (const entry of entries) this.#resized(entry);
    });
    this.#resizes.observe(this.world, { box: 'border-box' });
    hub.router.observers.add(this.#redrawHeld);
    this.world.viewpoint.width = 0;
    this.redrawAll();
  }

  disconnect(): void {
    for (const placement of this.placements.values()) this.remove(placement);
    for (const layer of this.layers.all) layer.disconnect();
    this.#resizes?.disconnect();
    this.#hub?.router.observers.delete(this.#redrawHeld);
    this.#hub?.view.cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#resizes = undefined;
    this.#hub = undefined;
  }

  add(panel: RgWorldPanel): void {
    if (panel.placement || !panel.hub || !this.#resizes) return;
    const placement = new Placement(this, panel);
    panel.placement = placement;
    this.placements.set(panel, placement);
    this.#unmeasured.add(placement);
    this.#resizes.observe(panel, { box: 'border-box' });
    this.regroup();
  }

  remove(placement: Placement): void {
    const { panel } = placement;
    this.#resizes?.unobserve(panel);
    this.placements.delete(panel);
    for (const list of [this.#changed, this.#unmeasured, this.#occlusion]) list.delete(placement);
    placement.dispose();
    panel.placement = undefined;
    this.regroup();
  }

  /** The panel of this world that a path goes through. */
  placementOn(path: Element[]): Placement | undefined {
    return this.placements.get(path.find((element) => this.placements.has(element))!);
  }

  /** Draws a panel again before the next paint. With `regroup`, it may belong in another layer. */
  redraw(placement: Placement, regroup?: boolean): void {
    if (regroup) return this.regroup();
    this.#changed.add(placement);
    this.#queueFlush();
  }

  redrawAll(): void {
    this.#allChanged = true;
    this.#queueFlush();
  }

  /** Panels may belong in other layers. */
  regroup(): void {
    this.#regroup = true;
    this.redrawAll();
  }

  collidersMoved(): void {
    // A picker that invalidates as it is asked would have us test for ever.
    if (this.#castingRay || !this.placements.size) return;
    this.#collidersMoved = true;
    this.#queueFlush();
  }

  awaitsOcclusionTest(placement: Placement): boolean {
    return this.#occlusion.has(placement);
  }

  /** Makes a panel's `occluded` state exact now, where it may otherwise lag. */
  finishOcclusionTest(placement: Placement): void {
    this.#occlusion.finish(placement);
  }

  /** Draws now, if anything has changed. */
  flush(): void {
    if (!this.#flushQueued || this.#castingRay) return;
    if (this.#hub) this.#prepare();
    this.#flushQueued = false;
    if (!this.#hub || this.world.viewpoint.empty) return;
    const changed = [...(this.#allChanged ? this.placements.values() : this.#changed)];
    const anyChanged = this.#allChanged || changed.length > 0;
    const toTest = this.#collidersMoved ? this.placements.values() : changed;
    this.#changed.clear();
    this.#allChanged = false;
    this.#collidersMoved = false;
    if (anyChanged) this.#draw(changed, this.#hub);
    for (const placement of toTest) this.#queueOcclusionTest(placement);
    this.#testOcclusion();
    if (anyChanged) this.#tellOfChange();
  }

  /** A culled panel that was spared for a drag can be hidden once the drag is over. */
  readonly #redrawHeld = (phase: string): void => {
    if (phase === 'down') return;
    for (const placement of this.placements.values()) {
      if (placement.states.held) this.redraw(placement);
    }
  };

  /** Panels have been moved, resized, shown or hidden. */
  #tellOfChange(): void {
    this.world.retestPointers();
    if (this.world.cutout) this.world.dispatchEvent(new Event('rg-panelchange'));
  }

  #queueFlush(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    queueMicrotask(() => this.flush());
  }

  #resized({ target, borderBoxSize }: ResizeObserverEntry): void {
    const placement = this.placements.get(target);
    if (!placement) return this.world.viewpoint.readSize();
    // The observer's fractions are kept, but a vertical writing mode swaps its two sizes.
    const { inlineSize, blockSize } = borderBoxSize[0]!;
    const vertical = Math.abs(inlineSize - placement.panel.offsetWidth) >= 1;
    const [width, height] = vertical ? [blockSize, inlineSize] : [inlineSize, blockSize];
    const { plane } = placement;
    if (width === plane.width && height === plane.height) return;
    plane.width = width;
    plane.height = height;
    this.redraw(placement);
  }

  /** Sorts panels into layers, then reads any size that the observer has not yet reported. */
  #prepare(): void {
    if (!this.world.viewpoint.width) this.world.viewpoint.readSize();
    if (!this.#regroup) return;
    this.#regroup = false;
    const world = this.world;
    const all = [...this.placements.values()];
    // Only a child can be slotted, and panels can be sorted only if all are drawn the same way.
    const layered = all.every(({ panel }) => panel.parentNode === world);
    for (const placement of all) {
      const { panel } = placement;
      placement.view = this.world.viewpoint.views.findLast(({ panels }) => panels.has(panel));
      const layers = layered ? this.layers.of(placement.view) : undefined;
      placement.layer = layers?.[panel.alwaysOnTop ? 'top' : 'tested'];
      const slot = placement.layer?.slotName ?? '';
      if (panel.parentNode === world && panel.slot !== slot) panel.slot = slot;
    }
    for (const root of new Set(all.map(({ panel }) => panel.getRootNode() as Document))) {
      lendSheet(root, LIFTED_SHEET, world.untilDisconnected);
      adoptDefaults(root, SCROLLING_DEFAULTS, world.untilDisconnected);
    }
    this.#layersInUse = new Map(all.flatMap(({ layer, view }) => (layer ? [[layer, view]] : [])));
    // An empty 3D layer would still slow each of the browser's hit tests.
    for (const layer of this.layers.all) {
      layer.element.hidden = !this.#layersInUse.has(layer);
    }
    for (const { plane, panel } of this.#unmeasured) {
      plane.width = panel.offsetWidth;
      plane.height = panel.offsetHeight;
    }
    this.#unmeasured.clear();
  }

  #draw(changed: Placement[], { router }: Hub): void {
    const { viewpoint } = this.world;
    for (const [layer, view] of this.#layersInUse) {
      if (viewpoint.cameraOf(view)) layer.setCamera(...viewpoint.transformsOf(view));
    }
    const ownCamera = viewpoint.camera;
    const drags = router.contacts.filter(({ grip, virtual }) => grip && !virtual);
    for (const placement of changed) {
      const { panel, plane, view } = placement;
      const camera = view ? view.camera : ownCamera;
      placement.place(camera ?? ownCamera);
      // The world's box clips its own scene, but nothing else would clip a view.
      const part = panel.concealed || !camera ? undefined : plane.visiblePart(camera, !!view);
      const inView = !!part && (part.front || panel.doubleSided);
      const held =
        !inView &&
        !panel.concealed &&
        drags.some(({ anchor }) => isInside(anchor as Element, panel));
      placement.setState('culled', !inView);
      placement.setState('held', held);
      placement.outline = inView ? part.outline : undefined;
      placement.zIndex = 0;
      if (placement.layer) placement.draw();
    }
    if (!this.#layersInUse.size) this.#drawWithoutLayers();
  }

  /** Each panel carries the camera's transform itself, and is stacked by its `z-index`. */
  #drawWithoutLayers(): void {
    const { viewpoint } = this.world;
    const views = [undefined, ...viewpoint.views.filter(({ camera }) => camera)];
    const all = [...this.placements.values()];
    const inView = all.filter(({ states }) => !states.culled);
    const stack = (onTop: boolean, lowest: number): void => {
      const group = inView.filter(({ panel }) => panel.alwaysOnTop === onTop);
      const painted = views.flatMap((view) =>
        paintOrder(
          group.filter((placement) => placement.view === view),
          viewpoint.cameraOf(view)!,
        ),
      );
      for (const [rank, placement] of painted.entries()) placement.zIndex = lowest + rank;
    };
    stack(false, this.world.cutout ? -all.length : 1);
    stack(true, all.length + 1);
    const transforms = new Map(views.map((view) => [view, viewpoint.transformsOf(view).join(' ')]));
    for (const placement of all) {
      const { states, view } = placement;
      if (!states.culled || states.held) placement.draw(transforms.get(view));
    }
  }

  #queueOcclusionTest(placement: Placement): void {
    if (placement.states.culled || placement.panel.alwaysOnTop || this.world.colliders.empty) {
      this.#occlusion.delete(placement);
      this.#setOccluded(placement, false);
    } else {
      this.#occlusion.add(placement);
    }
  }

  #setOccluded(placement: Placement, occluded: boolean): void {
    if (placement.states.occluded === occluded) return;
    placement.setState('occluded', occluded);
    this.#tellOfChange();
  }

  /** Runs as many tests as the budget allows, and leaves the rest to later frames. */
  #testOcclusion(): void {
    this.#occlusion.run();
    if (!this.#occlusion.busy || !this.#hub) return;
    this.#frame ||= this.#hub.view.requestAnimationFrame(() => {
      this.#frame = 0;
      this.#testOcclusion();
    });
  }
}
