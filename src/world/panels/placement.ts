import { adoptSheet } from '../../platform/sheets.js';
import type { Hub } from '../../coordinator/hub.js';
import { pathAt } from '../../coordinator/lanes/probe.js';
import { isInside, PANEL } from '../../platform/tree.js';
import type { Camera } from '../math/camera.js';
import { cssAffine } from '../math/css-transform.js';
import { compose, Plane } from '../math/plane.js';
import type { PlaneHit } from '../math/plane.js';
import { tidy } from '../../core/space.js';
import type { Point, Space } from '../../core/space.js';
import type { Matrix, Vec3 } from '../math/vectors.js';
import type { RgWorldPanel } from './world-panel.js';
import type { Stage } from './stage.js';

const STATES = ['culled', 'held', 'occluded', 'blocked'] as const;

/** What is drawn in the browser's top layer, and so not on its panel's plane. */
export const LIFTED = 'dialog:modal,:popover-open';

const SHEET = `${PANEL}:state(blocked) :is(${LIFTED}){--_rg-off:initial}`;

/** One panel in a world: its plane, and how it is drawn. */
export class Placement {
  readonly panel: RgWorldPanel;
  readonly stage: Stage;
  readonly plane = new Plane();
  /** Its size has been read. */
  sized = false;
  /** What is left of it between the near and far planes, if they cut it. */
  outline: Point[] | undefined;
  /** Its place in the order of painting, or 0 where the browser sorts panels by depth. */
  zIndex = 0;
  readonly states = { culled: false, held: false, occluded: false, blocked: false };
  readonly #hub: Hub;
  #declarations = '';
  #model: Matrix | undefined;
  #transform = '';
  /** The transform last written, if nothing else was: then a moving camera costs it no strings. */
  #plain = '';
  #facing: Camera | undefined;

  constructor(stage: Stage, panel: RgWorldPanel) {
    this.stage = stage;
    this.panel = panel;
    panel.setState('placed', true);
    this.#hub = panel.hub!;
    adoptSheet(panel.getRootNode() as Document, SHEET);
  }

  get drawn(): boolean {
    return !this.states.culled && !this.states.occluded;
  }

  dispose(): void {
    // A move to another document has dropped its sheets already.
    if (this.panel.ownerDocument === this.#hub.document) this.panel.restyle('');
    for (const name of ['placed', ...STATES]) this.panel.setState(name, false);
    // Any other slot is the page's, as for a component that passes the panel on to a world.
    if (Object.hasOwn(this.stage.layers, this.panel.slot)) this.panel.removeAttribute('slot');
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

  /** @param camera The camera's transform, for a panel outside the layers that carry it. */
  draw(camera = ''): void {
    const { outline, plane } = this;
    const own = (this.#transform ||= `${cssAffine(plane.matrix)} translate(-50%,-50%)`);
    if (own === this.#plain && !camera && !outline) return;
    this.#plain = camera || outline ? '' : own;
    let css = `transform:${camera} ${own}!important`;
    if (this.zIndex) css += `;z-index:${this.zIndex}!important`;
    if (outline)
      css += `;clip-path:polygon(${outline.map(([x, y]) => `${x}px ${y}px`).join()})!important`;
    if (css !== this.#declarations) this.panel.restyle((this.#declarations = css));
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
    if (this.drawn && !this.outline) return undefined;
    return this.#flattened(0, 0, () => read(this.stage.viewport.toBox));
  }

  /** The element of the panel at a point where a ray has met it, and its ancestors. */
  pathAt(clientX: number, clientY: number, hit: PlaneHit): Element[] {
    const { panel } = this;
    const find = (): Element | undefined =>
      (panel.getRootNode() as Document)
        .elementsFromPoint(clientX, clientY)
        .find((element) => isInside(element, panel));
    const path = (top?: Element): Element[] | undefined =>
      top && pathAt(this.#hub, clientX, clientY, top);
    const [x, y] = this.stage.viewport.toBox(clientX, clientY)!;
    panel.setState('_probed', true);
    // Browsers miss some points of a transformed element, but never those of a flat one.
    const found = path(find()) ?? this.#flattened(x - hit.x, y - hit.y, () => path(find()));
    panel.setState('_probed', false);
    return found ?? [];
  }

  /** Runs `action` with the panel lying flat, its corner at a point of the world's box. */
  #flattened<T>(x: number, y: number, action: () => T): T {
    const layer = this.stage.layerOf(this.panel);
    this.panel.restyle(`transform:translate(${x}px,${y}px)!important`);
    const result = layer ? layer.without(action) : action();
    this.panel.restyle(this.#declarations);
    return result;
  }
}
