import type { Hub } from '../coordinator/hub.js';
import { deliverTaps } from '../coordinator/lanes/taps.js';
import type { Member } from '../coordinator/members.js';
import { hoverOf } from '../coordinator/pointers/hover.js';
import { guardPlayAreas } from '../coordinator/pointers/play-area.js';
import { pointersOf } from '../coordinator/pointers/pointer-table.js';
import { flag, numeric, oneOf } from '../core/parsers.js';
import { create, RgElement } from '../elements/base/rg-element.js';
import { defineSettings } from '../elements/base/settings.js';
import { adoptDefaults } from '../platform/layers.js';
import { lendSheet } from '../platform/sheets.js';
import { isReachable, PANEL } from '../platform/tree.js';
import { readCamera } from './camera-matrices.js';
import type { CameraMatrices } from './camera-matrices.js';
import { CanvasEvents, findCanvas } from './input/canvas-events.js';
import { ColliderLane } from './input/collider-lane.js';
import type { Reservation } from './input/collider-lane.js';
import { crosshairFocusOf } from './input/crosshair-focus.js';
import { pressCrosshair } from './input/crosshair-press.js';
import { documentWorldsOf } from './input/document-worlds.js';
import { PanelLane } from './input/panel-lane.js';
import { RayCaster } from './input/ray-caster.js';
import type { Ray } from './math/vectors.js';
import { PanelRenderer } from './panels/panel-renderer.js';
import { placerOf } from './panels/panel-routing.js';
import type { RgWorldPanel } from './panels/world-panel.js';
import { Colliders } from './picking/colliders.js';
import { CheckedPicker } from './picking/picker.js';
import type { Picker } from './picking/picker.js';
import type { Shape } from './picking/shapes.js';
import type { WorldObject } from './picking/world-object.js';
import { styles, WRAPPED_DEFAULTS, WRAPPERS_SHEET } from './styles.js';
import { positive, reach, vectorSetting } from './vector-settings.js';
import type { VectorInput } from './vector-settings.js';
import { Viewpoint } from './viewpoint.js';
import { WorldView } from './world-view.js';
import type { ViewChange } from './world-view.js';

/** A panel as its world draws it: what an engine needs in order to make a hole for it. */
export interface PlacedPanel {
  panel: RgWorldPanel;
  /** From a unit square (centred, y up, facing +z) to the panel's rectangle, column by column. */
  matrix: number[];
  /** In its own CSS pixels. */
  width: number;
  height: number;
  /** False if it is out of view, turned away, occluded, concealed or hidden by CSS. */
  drawn: boolean;
  /** The view that it is in, if any. `matrix` is then in that view's space. */
  view?: WorldView;
}

/** The front panel at a point. */
export interface PanelAt {
  panel: RgWorldPanel;
  /** Along the ray, or 0 if it is `always-on-top`. */
  distance: number;
  /** The view that it is in, if any. */
  view?: WorldView;
}

const LENS_SETTINGS = ['cameraPosition', 'cameraTarget', 'fov', 'orthoHeight', 'near'];

function checkPoint(method: string, x: number, y: number): void {
  if (Number.isFinite(x) && Number.isFinite(y)) return;
  throw new TypeError(`${method} needs two finite numbers, not ${x} and ${y}.`);
}

/**
 * The viewport of a 3D camera. It holds panels and colliders. A child canvas fills it.
 *
 * A method throws a `TypeError` or a `RangeError`, and changes nothing, if it gets a malformed
 * shape, or a matrix that is singular or not finite. You get one warning, and the last valid value
 * is used, if the camera is at its target or if you change a shape so that it is not valid. A
 * picker that throws, or returns a result that is not valid, causes one warning and counts as a
 * miss.
 *
 * @tag rg-world
 * @slot - A canvas, `<rg-world-panel>` elements, and any hosts.
 * @fires {Event} rg-panelchange - With `cutout`, the result of `placedPanels()` may have changed. This event does not bubble.
 */
export class RgWorld extends RgElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override properties = defineSettings(this, {
    cameraPosition: vectorSetting(0, 0, 5),
    cameraTarget: vectorSetting(0, 0, 0),
    fov: numeric(50, 'a number of degrees between 0 and 180', (n) => n > 0 && n < 180),
    orthoHeight: numeric(0, 'a number above 0, or 0 for perspective', (n) => n >= 0),
    near: positive(0.1),
    maxDistance: reach,
    pointer: oneOf('cursor', 'crosshair'),
    shareKeys: flag,
    exclusive: flag,
    cutout: flag,
  });

  /**
   * The position of the camera. Changing any camera attribute replaces a camera that came from
   * `setCamera()`.
   * @attr camera-position
   * @default '0 0 5'
   */
  declare cameraPosition: VectorInput;
  /**
   * The point that the camera looks at. The y axis is up.
   * @attr camera-target
   * @default '0 0 0'
   */
  declare cameraTarget: VectorInput;
  /**
   * The vertical field of view, in degrees.
   * @attr
   * @default 50
   */
  declare fov: number;
  /**
   * If this is above 0, the camera is orthographic, and sees this many units from top to bottom.
   * @attr ortho-height
   * @default 0
   */
  declare orthoHeight: number;
  /**
   * The distance of the near plane. There is no far plane.
   * @attr
   * @default 0.1
   */
  declare near: number;
  /**
   * How far the player can reach. Things that are farther away take no input, but they are drawn
   * and can hide panels.
   * @attr max-distance
   * @default Infinity
   */
  declare maxDistance: number;
  /**
   * With `crosshair`, the mouse aims through the centre of the world. It always does that while the
   * pointer is locked.
   * @attr
   * @default 'cursor'
   */
  declare pointer: 'cursor' | 'crosshair';
  /**
   * The game still gets keys while a text field in a panel has focus.
   * @attr share-keys
   * @default false
   */
  declare shareKeys: boolean;
  /**
   * Only screen UI and panels take input. The game gets no keys, and the canvas gets no pointer
   * events.
   * @attr
   * @default false
   */
  declare exclusive: boolean;
  /**
   * Panels are drawn under the canvas, unless they are `always-on-top`. The engine must then make a
   * hole in the canvas for each of `placedPanels()`. An engine's adapter sets this.
   * @attr
   * @default false
   */
  declare cutout: boolean;

  /** @internal */
  readonly colliders: Colliders = new Colliders(
    (message) => this.warn(message),
    (key) => !!this.#colliderLane.objects.find(key)?.hasListeners,
  );
  /** @internal Stands in for the canvas in the browser's hit test, during a cut-out. */
  readonly backdrop = create('div', { class: 'backdrop' });
  /** @internal */
  readonly viewpoint: Viewpoint = new Viewpoint(this);
  /** @internal */
  readonly panels: PanelRenderer = new PanelRenderer(this);
  readonly #rayCaster: RayCaster = new RayCaster(this);
  readonly #panelLane: PanelLane = new PanelLane(this, this.#rayCaster);
  readonly #colliderLane: ColliderLane = new ColliderLane(this, this.#rayCaster);
  readonly #canvasEvents: CanvasEvents = new CanvasEvents(this);
  #disconnects: (() => void)[] = [];
  #frame = 0;

  constructor() {
    super();
    const { tested, top } = this.panels.layers.own;
    this.renderRoot.append(this.backdrop, create('slot'), tested.element, top.element);
    // A library that patches the DOM to match new HTML takes our `slot` attribute away.
    this.renderRoot.addEventListener('slotchange', () => this.panels.regroup());
  }

  /** The game's canvas. It is the first canvas in the world that is not in a panel or a host. */
  get canvas(): HTMLCanvasElement | undefined {
    return findCanvas(this);
  }

  /**
   * Sets the camera from an engine's `{view, projection, depthRange}`, in place of the camera
   * attributes. The matrices are copied.
   */
  setCamera(camera: CameraMatrices): void {
    this.viewpoint.setCamera(readCamera(camera));
  }

  /**
   * Adds a view, which is an extra scene with its own camera, such as a HUD.
   * @param order The view is drawn over views with a lower order, and over earlier views with the
   * same order.
   */
  addView(order = 0): WorldView {
    const { views } = this.viewpoint;
    const view: WorldView = new WorldView(order, (change) => this.#viewChanged(view, change));
    const index = views.findLastIndex((other) => other.order <= order) + 1;
    views.splice(index, 0, view);
    views.forEach((each, place) => {
      each.rank = place + 1;
    });
    this.panels.layers.add(view, views[index - 1]);
    return view;
  }

  /**
   * Returns the ray through a point of the viewport, as `{origin, direction}`. It starts on the
   * near plane, and its direction has a length of 1.
   */
  ray(clientX: number, clientY: number): Ray {
    checkPoint('ray', clientX, clientY);
    const ray = this.#rayCaster.castAt(clientX, clientY, true)?.ray;
    if (!ray) throw new RangeError('ray needs a world that is on the page, and has a size.');
    return { origin: ray.origin, direction: ray.direction };
  }

  /**
   * Returns the ray of a view's camera through a point of the viewport. It returns null if the view
   * is not drawn there.
   */
  viewRay(view: WorldView, clientX: number, clientY: number): Ray | null {
    checkPoint('viewRay', clientX, clientY);
    const ray = this.#rayCaster.castAt(clientX, clientY)?.rays.get(view);
    return ray ? { origin: ray.origin, direction: ray.direction } : null;
  }

  /**
   * Adds a sphere, a box or a plane. To move it, change `shape` and call `invalidate(key)`.
   * @returns A function that removes the collider.
   */
  addCollider(key: unknown, shape: Shape): () => void {
    const { shapes } = this.colliders;
    const { objects } = this.#colliderLane;
    const collider = shapes.add(key, shape);
    objects.update(key);
    this.#collidersChanged();
    return () => {
      shapes.remove(collider);
      objects.update(key);
      this.#sourceRemoved(collider);
    };
  }

  /**
   * Adds a function that finds the nearest object along a ray, in any engine.
   * @param view The picker gets the rays of this view's camera, and not those of the world's.
   * @returns A function that removes the picker.
   */
  addPicker(picker: Picker, view?: WorldView): () => void {
    if (view !== undefined && !this.viewpoint.views.includes(view)) {
      throw new TypeError("addPicker: the view must come from this world's addView().");
    }
    const checked = new CheckedPicker(picker, (message) => this.warn(message), view);
    this.colliders.pickers.add(checked);
    this.#collidersChanged();
    return () => this.#removePicker(checked);
  }

  /**
   * Tells the world that the colliders of one key have moved. With no key, it reads every collider
   * again. The world then tests again what is hovered and which panels are hidden.
   */
  invalidate(key?: unknown): void {
    this.colliders.shapes.invalidate(key);
    this.#collidersChanged();
    this.#colliderLane.cancelCaptures((hit) => hit.exists?.() === false);
  }

  /**
   * Presses whatever is at the centre of the world, as the left mouse button does with a crosshair.
   * Use it to let a key or a gamepad press panels and objects. If nothing takes the
   * press, the canvas gets no event, and no `mouse` binding is triggered.
   * @returns A function that releases the press. A press that was cancelled does not click.
   */
  pressCrosshair(): () => void {
    return this.hub && isReachable(this) ? pressCrosshair(this.hub, this) : () => {};
  }

  /** Returns the `EventTarget` for the key of a collider. The key can be any value. */
  object(key: unknown): WorldObject {
    return this.#colliderLane.objects.findOrCreate(key);
  }

  /**
   * This is for an engine that has its own pointer events. The world calls `wants` for each press
   * that no panel or object takes. If it returns true, the canvas gets that contact, and sticks and
   * zones do not.
   * @returns A function that removes the reservation.
   */
  reserve(wants: Reservation): () => void {
    if (typeof wants !== 'function') {
      throw new TypeError('reserve needs a function that returns true or false for a pointer.');
    }
    const { reservations } = this.#colliderLane;
    reservations.add(wants);
    return () => {
      reservations.delete(wants);
    };
  }

  /**
   * Returns `{panel, distance, view}` for the front panel at a point of the viewport, or null. It
   * skips panels that let input through, and it ignores colliders.
   */
  panelAt(clientX: number, clientY: number): PanelAt | null {
    checkPoint('panelAt', clientX, clientY);
    const front = this.#panelLane.drawnAt(clientX, clientY);
    if (!front) return null;
    const panel = front.placement.panel;
    return {
      panel,
      distance: panel.alwaysOnTop ? 0 : front.hit.distance,
      view: front.placement.view,
    };
  }

  /** Lists every panel of the world, as it will be drawn in this frame. */
  placedPanels(): PlacedPanel[] {
    this.panels.flush();
    return Array.from(this.panels.placements.values(), ({ panel, plane, drawn, view }) => ({
      panel,
      matrix: plane.fromUnitSquare,
      width: plane.width,
      height: plane.height,
      drawn: drawn && panel.checkVisibility({ visibilityProperty: true }),
      view,
    }));
  }

  /** @internal The camera or the size of the box has changed. */
  cameraChanged(): void {
    this.#rayCaster.forget();
    this.panels.redrawAll();
  }

  /** @internal Things have moved under any pointer that is still. */
  retestPointers(): void {
    const { hub } = this;
    if (this.#frame || !hub || !pointersOf(hub).all.length) return;
    this.#frame = hub.view.requestAnimationFrame(() => {
      this.#frame = 0;
      this.#rayCaster.forget();
      hoverOf(hub).refresh();
      this.#colliderLane.followCaptures();
    });
  }

  /** @internal */
  protected joinAs(hub: Hub): Member {
    this.panels.connect(hub);
    for (const element of hub.members.keys()) {
      const ours = element.localName === PANEL && placerOf(element) === this;
      if (ours) this.panels.add(element as RgWorldPanel);
    }
    this.#disconnects = [
      this.#panelLane.connect(hub),
      this.#colliderLane.connect(hub),
      () => this.panels.disconnect(),
      documentWorldsOf(hub).add(this),
    ];
    deliverTaps(hub);
    crosshairFocusOf(hub);
    this.#applyCutout();
    guardPlayAreas(hub);
    return { kind: 'world', wrappable: true, playArea: () => this };
  }

  /** @internal */
  protected leave(hub: Hub): void {
    for (const disconnect of this.#disconnects.splice(0)) disconnect();
    hub.view.cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** @internal Its rules for the page's elements belong in the root that it is in now. */
  protected override moved(): void {
    this.#applyCutout();
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    if (LENS_SETTINGS.includes(name)) return this.viewpoint.useLens();
    if (name === 'cutout') this.#applyCutout();
    this.#canvasEvents.update();
    const { hub } = this;
    if (!hub) return;
    if (name === 'exclusive' && this.exclusive) {
      hub.router.cancel(
        'disabled',
        ({ lane }) => !!lane && lane !== 'screen' && lane !== 'world-ui',
      );
    }
    documentWorldsOf(hub).keys.update();
    this.retestPointers();
  }

  #applyCutout(): void {
    this.setState('cutout', this.cutout);
    this.panels.redrawAll();
    if (!this.cutout || !this.hub) return;
    const root = this.getRootNode() as Document;
    lendSheet(root, WRAPPERS_SHEET, this.untilDisconnected);
    adoptDefaults(root, WRAPPED_DEFAULTS, this.untilDisconnected);
  }

  #viewChanged(view: WorldView, change: ViewChange): void {
    const { views } = this.viewpoint;
    if (!views.includes(view)) return;
    this.cameraChanged();
    if (change !== 'camera') this.panels.regroup();
    if (change !== 'removed') return;
    views.splice(views.indexOf(view), 1);
    this.panels.layers.remove(view);
    for (const picker of this.colliders.pickers) {
      if (picker.view === view) this.#removePicker(picker);
    }
  }

  #removePicker(picker: CheckedPicker): void {
    this.colliders.pickers.delete(picker);
    this.#sourceRemoved(picker);
  }

  #collidersChanged(): void {
    this.#rayCaster.forget();
    this.panels.collidersMoved();
    this.retestPointers();
  }

  #sourceRemoved(source: object): void {
    this.#collidersChanged();
    this.#colliderLane.cancelCaptures((hit) => hit.source === source);
  }
}
