import { pathAt } from '../../coordinator/lanes/probe.js';
import { tidy } from '../../core/space.js';
import type { Point, Space } from '../../core/space.js';
import { isInside } from '../../platform/tree.js';
import type { Camera } from '../math/camera.js';
import { cssAffine } from '../math/css-transform.js';
import { compose, Plane } from '../math/plane.js';
import type { PlaneHit } from '../math/plane.js';
import type { Matrix, Vec3 } from '../math/vectors.js';
import type { WorldView } from '../world-view.js';
import type { CameraLayer } from './camera-layer.js';
import type { PanelRenderer } from './panel-renderer.js';
import type { RgWorldPanel } from './world-panel.js';

/**
 * A panel's `:state()`s. `held`: it is culled, but has a drag to finish. `blocked`: the pointer is
 * over a part of it that takes no input.
 */
const STATES = ['culled', 'held', 'occluded', 'blocked'] as const;

/** One panel in a world: its plane, and how it is drawn. */
export class Placement {
  readonly panel: RgWorldPanel;
  readonly owner: PanelRenderer;
  readonly plane = new Plane();
  readonly states = { culled: false, held: false, occluded: false, blocked: false };
  /** The view that it is in, unless it is in the world's own scene. */
  view: WorldView | undefined;
  /** What carries the camera's matrix for it, unless it does that itself. */
  layer: CameraLayer | undefined;
  /** What is left of it, if the near or far plane or the edge of its view cuts it. */
  outline: Point[] | undefined;
  /** Its place in the order of painting, or 0 where the browser sorts panels by depth. */
  zIndex = 0;
  readonly #document: Document;
  #declarations = '';
  #model: Matrix | undefined;
  #transform = '';
  /** The transform last written, if nothing else was: then a moving camera costs it no strings. */
  #writtenAlone = '';
  #facing: Camera | undefined;

  constructor(owner: PanelRenderer, panel: RgWorldPanel) {
    this.owner = owner;
    this.panel = panel;
    this.#document = panel.ownerDocument;
    panel.setState('placed', true);
  }

  get drawn(): boolean {
    return !this.states.culled && !this.states.occluded;
  }

  /** From how far away it takes input. A world's reach is in the units of its own scene. */
  reach(ofWorld: number): number {
    return this.panel.ownMaxDistance ?? (this.view ? Infinity : ofWorld);
  }

  dispose(): void {
    const { panel } = this;
    // A move to another document has dropped its sheets already.
    if (panel.ownerDocument === this.#document) panel.restyle('');
    for (const name of ['placed', ...STATES]) panel.setState(name, false);
    // Any other slot is the page's, as for a component that passes the panel on to a world.
    if (panel.slot === this.layer?.slotName) panel.removeAttribute('slot');
  }

  settingChanged(name: string): void {
    this.#model = undefined;
    this.owner.redraw(this, name === 'alwaysOnTop');
  }

  setState(name: (typeof STATES)[number], on: boolean): void {
    if (this.states[name] === on) return;
    this.states[name] = on;
    this.panel.setState(name, on);
  }

  /** Brings the plane up to date. */
  place(camera: Camera): void {
    const { panel } = this;
    const facing = panel.billboard ? camera : undefined;
    if (this.#model && facing === this.#facing) return;
    this.#model ??=
      (panel.matrix as Matrix | null) ??
      compose(panel.position as Vec3, panel.rotation as Vec3, panel.scale as Vec3);
    this.#facing = facing;
    this.plane.place(this.#model, panel.pixelsPerUnit, facing);
    this.#transform = '';
  }

  /** @param camera The camera's transform, for a panel that is in no layer. */
  draw(camera = ''): void {
    const { outline, plane } = this;
    this.#transform ||= `${cssAffine(plane.matrix)} translate(-50%,-50%)`;
    const alone = !camera && !outline;
    if (alone && this.#transform === this.#writtenAlone) return;
    this.#writtenAlone = alone ? this.#transform : '';
    let css = `transform:${camera} ${this.#transform}!important`;
    if (this.zIndex) css += `;z-index:${this.zIndex}!important`;
    if (outline) {
      css += `;clip-path:polygon(${outline.map(([x, y]) => `${x}px ${y}px`).join()})!important`;
    }
    this.#declarations = css;
    this.panel.restyle(css);
  }

  /** From client coordinates to the panel's, on its extended plane. */
  toPanel(clientX: number, clientY: number): Point | undefined {
    this.owner.flush();
    const ray = this.owner.world.viewpoint.rayAt(clientX, clientY, this.view);
    const hit = ray && this.plane.intersect(ray);
    return hit && [tidy(hit.x), tidy(hit.y)];
  }

  /** See `Surface.measure`. A corner behind the camera has no place on the screen to be read. */
  measure<T>(read: (space: Space) => T): T | undefined {
    this.owner.flush();
    if (this.drawn && !this.outline) return undefined;
    return this.whileFlat(0, 0, () => read(this.owner.world.viewpoint.toBox));
  }

  /** The element of the panel at a point where a ray has met it, and its ancestors. */
  pathAt(clientX: number, clientY: number, hit: PlaneHit): Element[] {
    const { panel } = this;
    const find = (): Element[] | undefined => {
      const top = (panel.getRootNode() as Document)
        .elementsFromPoint(clientX, clientY)
        .find((element) => isInside(element, panel));
      return top && pathAt(panel.hub!, clientX, clientY, top);
    };
    const [x, y] = this.owner.world.viewpoint.toBox(clientX, clientY)!;
    panel.setState('_probed', true);
    // Browsers miss some points of a transformed element, but never those of a flat one.
    const found = find() ?? this.whileFlat(x - hit.x, y - hit.y, find);
    panel.setState('_probed', false);
    return found ?? [];
  }

  /** Runs `action` with the panel lying flat, its corner at a point of the world's box. */
  whileFlat<T>(x: number, y: number, action: () => T): T {
    this.panel.restyle(`transform:translate(${x}px,${y}px)!important`);
    const result = this.layer ? this.layer.withoutCamera(action) : action();
    this.panel.restyle(this.#declarations);
    return result;
  }
}
