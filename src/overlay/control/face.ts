import { stickBase } from '../layout/layout.js';
import type { Circle, Rect } from '../layout/layout.js';
import type { Stick } from '../../controls/stick.js';
import type { StickValue } from '../../controls/stick-value.js';
import { adoptSheet, hostStyle } from '../../platform/sheets.js';
import type { Hub } from '../../coordinator/hub.js';
import { create } from '../../elements/base/rg-element.js';
import { StickFace } from '../../elements/joystick/stick-face.js';
import { styles as stickStyles } from '../../elements/joystick/styles.js';
import { styles as buttonStyles } from '../../elements/pressable/styles.js';
import { styles } from './styles.js';

/** Where the overlay has put a control, in the overlay's pixels. */
export interface Place {
  /** Absent for a control that has nothing to draw: it is then an empty box at the zone's corner. */
  circle?: Circle;
  zone?: Rect;
  safe: Rect;
  drawn: boolean;
}

/** Draws a control with the look of a pressable or of a stick. */
export class Face {
  place: Place | undefined;
  readonly #root: ShadowRoot;
  readonly #style: ReturnType<typeof hostStyle>;
  readonly #text = new Text();
  readonly #slot = create('slot');
  readonly #label = create('span', { part: 'label' }, this.#text, this.#slot);
  readonly #stick = new StickFace();
  #look: unknown;
  #fitter: ResizeObserver | undefined;
  /** Labels are measured, not estimated: the font, the language and the icon are the page's. */
  readonly #fit: ResizeObserverCallback = ([entry]) => {
    const { width, height } = entry!.contentRect;
    const room = 1.7 * (this.place?.circle?.radius ?? 0);
    this.#label.style.scale = `${Math.min(1, room / Math.hypot(width, height) || 1)}`;
  };

  constructor(root: ShadowRoot, contentChanged: () => void) {
    this.#root = root;
    this.#style = hostStyle(root);
    this.#stick.knobRatio = 0.42;
    this.#slot.addEventListener('slotchange', contentChanged);
    root.append(this.#label, this.#stick.base);
  }

  draw(hub: Hub, isStick: boolean, text: string, visibility: string): void {
    const { circle, zone, drawn } = this.place ?? {};
    const look = isStick ? stickStyles : buttonStyles;
    if (this.#look !== look) this.#root.adoptedStyleSheets = [];
    for (const { cssText } of [(this.#look = look), styles]) adoptSheet(this.#root, cssText);
    const { cx = zone?.x ?? 0, cy = zone?.y ?? 0, radius = 0 } = circle ?? {};
    const box = { left: cx - radius, top: cy - radius, width: 2 * radius, height: 2 * radius };
    const lengths = Object.entries(box).map(([name, length]) => `${name}:${length}px!important;`);
    this.#style(`${lengths.join('')}font-size:${radius * 0.4}px`);
    if (this.#text.data !== text) this.#text.data = text;
    this.#label.hidden = isStick || !drawn;
    this.#stick.base.hidden = !isStick;
    this.#stick.base.className = visibility;
    if (!this.#fitter) (this.#fitter = new hub.view.ResizeObserver(this.#fit)).observe(this.#label);
  }

  /** A finger near the edge still starts from zero, but the base is drawn where all of it shows. */
  moveStick({ shiftX, shiftY }: Stick, value: StickValue, moving = false): void {
    const { circle, safe } = this.place ?? {};
    if (!circle) return this.#stick.draw(0, 0, value, 0, false);
    const { cx, cy } = stickBase(safe!, circle.cx + shiftX, circle.cy + shiftY);
    this.#stick.draw(cx - circle.cx, cy - circle.cy, value, circle.radius, moving);
  }

  leave(): void {
    this.#fitter?.disconnect();
    this.#fitter = this.#look = undefined;
  }
}
