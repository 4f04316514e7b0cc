import type { Bounds } from '../../core/space.js';
import { create } from '../../elements/base/rg-element.js';
import type { StickPose } from '../../elements/joystick/stick-controller.js';
import { styles as stickStyles } from '../../elements/joystick/styles.js';
import { styles as buttonStyles } from '../../elements/pressable/styles.js';
import { adoptSheet, hostStyle } from '../../platform/sheets.js';
import { stickBase } from '../layout/layout.js';
import type { Circle, Rect } from '../layout/layout.js';
import { styles } from './styles.js';

/** The longest diagonal of a label, and the size of its text, in radii of its button. */
const LABEL_ROOM = 1.7;
const FONT_SIZE = 0.4;

/** Where the overlay has put a control, in the overlay's pixels. */
export interface Place {
  /** Absent for a control that has nothing to draw: it is then an empty box at the zone's corner. */
  circle?: Circle | undefined;
  zone?: Rect | undefined;
  safe: Rect;
  drawn: boolean;
}

/** Draws a control at its place, with the look of a pressable or of a stick. */
export class ControlView {
  place: Place | undefined;
  readonly #root: ShadowRoot;
  readonly #style: ReturnType<typeof hostStyle>;
  readonly #text = document.createTextNode('');
  readonly #slot = create('slot');
  readonly #label = create('span', { part: 'label' }, this.#text, this.#slot);
  #look: unknown;
  #fitter: ResizeObserver | undefined;
  /** Labels are measured, not estimated: the font, the language and the icon are the page's. */
  readonly #fit: ResizeObserverCallback = ([entry]) => {
    const { width, height } = entry!.contentRect;
    const room = LABEL_ROOM * (this.place?.circle?.radius ?? 0);
    this.#label.style.scale = `${Math.min(1, room / Math.hypot(width, height) || 1)}`;
  };

  constructor(root: ShadowRoot, contentChanged: () => void) {
    this.#root = root;
    this.#style = hostStyle(root);
    this.#slot.addEventListener('slotchange', contentChanged);
    root.append(this.#label);
  }

  /** Where a following stick's centre may go, in its own pixels. */
  get region(): Bounds {
    const [zone, circle] = [this.place!.zone!, this.place!.circle!];
    const left = zone.x - circle.cx + circle.radius;
    const top = zone.y - circle.cy + circle.radius;
    return { left, top, right: left + zone.width, bottom: top + zone.height };
  }

  /** A finger near the edge still starts from zero, but the base is drawn where all of it shows. */
  pose({ value, shiftX, shiftY }: StickPose): StickPose {
    const { circle, safe } = this.place ?? {};
    if (!circle) return { value, shiftX: 0, shiftY: 0, radius: 0 };
    const { cx, cy } = stickBase(safe!, circle.cx + shiftX, circle.cy + shiftY);
    return { value, shiftX: cx - circle.cx, shiftY: cy - circle.cy, radius: circle.radius };
  }

  draw(isStick: boolean, text: string): void {
    const { circle, zone, drawn } = this.place ?? {};
    const look = isStick ? stickStyles : buttonStyles;
    if (this.#look !== look) this.#root.adoptedStyleSheets = [];
    this.#look = look;
    for (const { cssText } of [look, styles]) adoptSheet(this.#root, cssText);
    const { cx = zone?.x ?? 0, cy = zone?.y ?? 0, radius = 0 } = circle ?? {};
    const box = { left: cx - radius, top: cy - radius, width: 2 * radius, height: 2 * radius };
    const lengths = Object.entries(box).map(([name, length]) => `${name}:${length}px!important;`);
    this.#style(`${lengths.join('')}font-size:${radius * FONT_SIZE}px`);
    if (this.#text.data !== text) this.#text.data = text;
    this.#label.hidden = isStick || !drawn;
    if (this.#fitter) return;
    this.#fitter = new this.#root.ownerDocument.defaultView!.ResizeObserver(this.#fit);
    this.#fitter.observe(this.#label);
  }

  leave(): void {
    this.#fitter?.disconnect();
    this.#fitter = undefined;
    this.#look = undefined;
    this.place = undefined;
  }
}
