import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import type { Member } from '../coordinator/members.js';
import { deliverTaps } from '../coordinator/lanes/taps.js';
import { Camera, DEPTH_RANGES } from './math/camera.js';
import type { DepthRange } from './math/camera.js';
import type { Shape } from './picking/shapes.js';
import { MATRIX_RULE, toMatrix } from './math/vectors.js';
import type { Matrix, Ray } from './math/vectors.js';
import { Colliders } from './picking/colliders.js';
import type { Picker } from './picking/colliders.js';
import type { WorldObject } from './picking/world-object.js';
import { create, RgElement } from '../elements/base/rg-element.js';
import { flag, numeric, oneOf } from '../core/parsers.js';
import { defineSettings } from '../elements/base/settings.js';
import { positive, reach, vector } from './vector-settings.js';
import type { VectorInput } from './vector-settings.js';
import { Aim } from './input/aim.js';
import { canvasOf, tendCanvas } from './input/canvas-input.js';
import { KeyOwnership } from './input/key-ownership.js';
import { panelHits } from './input/panel-hits.js';
import { Picking } from './input/picking.js';
import { Stage } from './panels/stage.js';
import type { RgWorldPanel } from './panels/world-panel.js';
import { styles } from './styles.js';

export interface CameraMatrices {
  /** From the world to the camera, column by column. */
  view: ArrayLike<number>;
  projection: ArrayLike<number>;
  /** Where the projection puts the near and far planes: at -1 and 1 (`gl`), 0 and 1, or 1 and 0. */
  depthRange?: DepthRange;
}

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
}

const LENS = ['cameraPosition', 'cameraTarget', 'fov', 'orthoHeight', 'near'];
const DEPTH_RANGE = oneOf(...(Object.keys(DEPTH_RANGES) as [DepthRange]));

/** What the worlds of a document share. */
const sharedBy = sharedPart(
  'worlds',
  (hub): { worlds: Set<RgWorld>; aim: Aim; keys: KeyOwnership } => {
    const worlds = new Set<RgWorld>();
    return { worlds, aim: new Aim(hub, worlds), keys: new KeyOwnership(hub, worlds) };
  },
);

/**
 * A camera's viewport, with panels and colliders in it. A child canvas fills it.
 *
 * @tag rg-world
 * @slot - A canvas, `<rg-world-panel>`s, and any host.
 */
export class RgWorld extends RgElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override properties = defineSettings(this, {
    cameraPosition: vector(0, 0, 5),
    cameraTarget: vector(0, 0, 0),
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
  readonly colliders = new Colliders((message) => this.warn(message));
  /** @internal */
  readonly stage: Stage = new Stage(this);
  /** @internal */
  readonly picking: Picking = new Picking(this);
  /** @internal Stands in for the canvas in the browser's hit test, during a cut-out. */
  readonly backdrop = create('div', { class: 'backdrop' });
  readonly #retend = tendCanvas(this);
  #undo: (() => void)[] = [];
  #frame = 0;

  constructor() {
    super();
    const { tested, top } = this.stage.layers;
    this.renderRoot.append(this.backdrop, create('slot'), tested.element, top.element);
    // The window does not hear of focus that moves within one shadow root.
    for (const type of ['focusin', 'focusout']) {
      this.addEventListener(type, (event) => {
        if (this.hub) sharedBy(this.hub).keys.focusMoved(event as FocusEvent);
      });
    }
  }

  /** The game's canvas: the first in the world that is in no panel or host. */
  get canvas(): Element | undefined {
    return canvasOf(this);
  }

  /** Takes a camera from an engine, in place of the attributes. The matrices are copied. */
  setCamera(camera: CameraMatrices): void {
    const [view, projection] = (['view', 'projection'] as const).map((name) => {
      const copy = toMatrix(camera?.[name]);
      if (!copy) throw new TypeError(`setCamera: ${name} must be ${MATRIX_RULE}.`);
      return copy;
    }) as [Matrix, Matrix];
    const depthRange = DEPTH_RANGE.parse(camera.depthRange ?? 'gl');
    if (!depthRange) throw new RangeError(`setCamera: depthRange must be ${DEPTH_RANGE.allowed}.`);
    this.stage.setCamera(new Camera(view, projection, depthRange));
  }

  /** The ray through a client point, from the near plane, with a direction of length 1. */
  ray(clientX: number, clientY: number): Ray {
    if (!Number.isFinite(clientX) || !Number.isFinite(clientY)) {
      throw new TypeError(`ray needs two finite numbers, not ${clientX} and ${clientY}.`);
    }
    this.stage.viewport.measure();
    const ray = this.stage.rayAt(clientX, clientY);
    if (!ray) throw new RangeError('ray needs a world that is on the page, and has a size.');
    return { origin: ray.origin, direction: ray.direction };
  }

  /**
   * Adds a sphere, box or plane. To move it, change `shape` and call `invalidate()`.
   * @returns What removes it.
   */
  addCollider(key: unknown, shape: Shape): () => void {
    return this.#added(this.colliders.addShape(key, shape));
  }

  /**
   * Adds a function that finds the nearest thing along a ray, in any engine.
   * @returns What removes it.
   */
  addPicker(picker: Picker): () => void {
    return this.#added(this.colliders.addPicker(picker));
  }

  /** Every panel that it places, as it will be drawn in this frame. */
  placedPanels(): PlacedPanel[] {
    this.stage.flush();
    return Array.from(this.stage.placements.values(), ({ panel, plane, drawn }) => ({
      panel,
      matrix: plane.fromUnitSquare,
      width: plane.width,
      height: plane.height,
      drawn: drawn && panel.checkVisibility({ visibilityProperty: true }),
    }));
  }

  /**
   * Says that colliders have moved: those of one key, or with no key any of them. Hover and
   * occlusion are tested again.
   */
  invalidate(_key?: unknown): void {
    this.colliders.invalidate();
    this.picking.cancel('removed', (pick) => pick.exists?.() === false);
    this.stage.invalidate();
  }

  /** The `EventTarget` for a collider's key, which may be any value. */
  object(key: unknown): WorldObject {
    return this.picking.object(key);
  }

  #added(source: object): () => void {
    this.stage.invalidate();
    return () => {
      this.colliders.remove(source);
      this.picking.cancel('removed', (pick) => pick.source === source);
      this.stage.invalidate();
    };
  }

  /** @internal Things have moved under any pointer that is still. */
  retest(): void {
    const { hub } = this;
    if (this.#frame || !hub?.pointers.all.length) return;
    this.#frame = hub.view.requestAnimationFrame(() => {
      this.#frame = 0;
      sharedBy(hub).aim.refresh();
      this.picking.follow();
    });
  }

  /** @internal */
  protected joinAs(hub: Hub): Member {
    const { router } = hub;
    const { worlds, keys } = sharedBy(hub);
    // A panel that was spared for a drag can be hidden once the drag is over.
    const release = (phase: string): void => {
      if (phase === 'down') return;
      for (const { states } of this.stage.placements.values())
        if (states.held) this.stage.invalidate();
    };
    worlds.add(this);
    router.observers.add(release);
    this.#undo = [
      router.addLane({ name: 'world-ui', hits: (probe) => panelHits(hub, this, probe) }),
      router.addLane({ name: 'collider', hits: (probe) => this.picking.hits(hub, probe) }),
      () => router.observers.delete(release),
    ];
    deliverTaps(hub);
    this.stage.connect(hub);
    this.stage.invalidate();
    keys.update();
    return { kind: 'world', wrappable: true, playArea: () => this };
  }

  /** @internal */
  protected leave(hub: Hub): void {
    const { worlds, aim, keys } = sharedBy(hub);
    for (const undo of this.#undo.splice(0)) undo();
    worlds.delete(this);
    this.stage.disconnect();
    hub.view.cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    aim.refresh();
    keys.update();
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    const { hub } = this;
    if (LENS.includes(name)) return this.stage.setCamera();
    if (name === 'cutout') {
      this.setState('cutout', this.cutout);
      this.stage.invalidate();
    }
    this.#retend();
    if (!hub) return;
    if (name === 'exclusive' && this.exclusive) {
      hub.router.cancel(
        'disabled',
        ({ lane }) => !!lane && lane !== 'screen' && lane !== 'world-ui',
      );
    }
    sharedBy(hub).keys.update();
    this.retest();
  }
}
