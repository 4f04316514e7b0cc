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
 * A camera's viewport, with panels and colliders in it. A child canvas fills it.
 *
 * @tag rg-world
 * @slot - A canvas, `<rg-world-panel>`s, and any host.
 * @fires {Event} rg-panelchange - With `cutout`, `placedPanels()` may have changed. It does not bubble.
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
   * Where the camera is. Changing any camera attribute replaces a camera from `setCamera`.
   * @attr camera-position
   * @default '0 0 5'
   */
  declare cameraPosition: VectorInput;
  /**
   * What the camera looks at, with y up.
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
   * Above 0, the camera is orthographic and sees this many units from top to bottom.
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
   * The player's reach: farther things are drawn and occlude, but take no input.
   * @attr max-distance
   * @default Infinity
   */
  declare maxDistance: number;
  /**
   * With `crosshair` the mouse aims through the centre, as it always does while locked.
   * @attr
   * @default 'cursor'
   */
  declare pointer: 'cursor' | 'crosshair';
  /**
   * The game keeps its keys while a panel's text field has focus.
   * @attr share-keys
   * @default false
   */
  declare shareKeys: boolean;
  /**
   * Only screen UI and panels take input: the game gets no keys, and the canvas no pointer.
   * @attr
   * @default false
   */
  declare exclusive: boolean;
  /**
   * Depth-tested panels are drawn beneath the canvas, in which the engine makes a hole for each of
   * `placedPanels()`. An engine's adapter sets it.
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

  /** The game's canvas: the first in the world that is in no panel or host. */
  get canvas(): HTMLCanvasElement | undefined {
    return findCanvas(this);
  }

  /** Takes a camera from an engine, in place of the attributes. The matrices are copied. */
  setCamera(camera: CameraMatrices): void {
    this.viewpoint.setCamera(readCamera(camera));
  }

  /**
   * Adds a view: a further scene with a camera of its own, drawn over the world's, as a HUD is.
   * @param order It is drawn over the views with a lower one, and over earlier ones with the same.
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

  /** The ray through a client point, from the near plane, with a direction of length 1. */
  ray(clientX: number, clientY: number): Ray {
    checkPoint('ray', clientX, clientY);
    const ray = this.#rayCaster.castAt(clientX, clientY, true)?.ray;
    if (!ray) throw new RangeError('ray needs a world that is on the page, and has a size.');
    return { origin: ray.origin, direction: ray.direction };
  }

  /** The ray of a view's camera through a client point, or null if the view is not drawn there. */
  viewRay(view: WorldView, clientX: number, clientY: number): Ray | null {
    checkPoint('viewRay', clientX, clientY);
    const ray = this.#rayCaster.castAt(clientX, clientY)?.rays.get(view);
    return ray ? { origin: ray.origin, direction: ray.direction } : null;
  }

  /**
   * Adds a sphere, box or plane. To move it, change `shape` and call `invalidate(key)`.
   * @returns What removes it.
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
   * Adds a function that finds the nearest thing along a ray, in any engine.
   * @param view It is given the rays of this view's camera, in place of the world's.
   * @returns What removes it.
   */
  addPicker(picker: Picker, view?: WorldView): () => void {
    if (view !== undefined && !this.viewpoint.views.includes(view)) {
      throw new TypeError("addPicker: a view must be one of this world's, from addView().");
    }
    const checked = new CheckedPicker(picker, (message) => this.warn(message), view);
    this.colliders.pickers.add(checked);
    this.#collidersChanged();
    return () => this.#removePicker(checked);
  }

  /**
   * Says that colliders have moved: those of one key, or with no key any of them. Hover and
   * occlusion are tested again.
   */
  invalidate(key?: unknown): void {
    this.colliders.shapes.invalidate(key);
    this.#collidersChanged();
    this.#colliderLane.cancelCaptures((hit) => hit.exists?.() === false);
  }

  /**
   * Presses whatever is at the centre of the world, as the left mouse button would through a
   * crosshair, so that a key or a gamepad can use panels and objects.
   * @returns What releases it. A loss of control cancels the press, which then never clicks.
   */
  pressCrosshair(): () => void {
    return this.hub && isReachable(this) ? pressCrosshair(this.hub, this) : () => {};
  }

  /** The `EventTarget` for a collider's key, which may be any value. */
  object(key: unknown): WorldObject {
    return this.#colliderLane.objects.findOrCreate(key);
  }

  /**
   * For an engine with pointer events of its own. `wants` is asked about each Down that no panel or
   * object takes. If it returns true, the canvas gets that contact, and no stick or zone does.
   * @returns What removes it.
   */
  reserve(wants: Reservation): () => void {
    if (typeof wants !== 'function') {
      throw new TypeError('reserve needs a function from a pointer to true or false.');
    }
    const { reservations } = this.#colliderLane;
    reservations.add(wants);
    return () => {
      reservations.delete(wants);
    };
  }

  /**
   * The front panel that is drawn at a client point and does not let input through. Colliders are
   * not asked.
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

  /** Every panel that it places, as it will be drawn in this frame. */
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
