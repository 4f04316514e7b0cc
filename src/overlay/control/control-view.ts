import type { ActionListener, Origin } from '../../actions/model/declared-action.js';
import type { Bounds } from '../../core/space.js';
import { create } from '../../elements/base/rg-element.js';
import type { StickPose } from '../../elements/joystick/stick-view.js';
import { styles as stickStyles } from '../../elements/joystick/styles.js';
import { styles as buttonStyles } from '../../elements/pressable/styles.js';
import { adoptSheet, hostStyle } from '../../platform/sheets.js';
import { keepWithin } from '../layout/geometry.js';
import type { Circle, Rect } from '../layout/types.js';
import { AIM_RADIUS } from './aim.js';
import type { RgControl } from './control.js';
import { aimStyles, styles } from './styles.js';

/** The longest diagonal of a label, and the size of its text, in radii of its button. */
const LABEL_ROOM = 1.7;
const FONT_SIZE = 0.4;
/** A letter or two, as on a gamepad, are drawn larger. */
const LETTER_SIZE = 0.7;
/** In px. A label that does not fit at this size is still scaled down. */
const LEAST_FONT_SIZE = 12;

/** Where the overlay has put a control, in the overlay's pixels. */
export interface Place {
  /** Absent for a control that has nothing to draw: it is then an empty box at the zone's corner. */
  circle?: Circle | undefined;
  zone?: Rect | undefined;
  /** Where to say what it is, until it has been used. */
  hint?: Circle | undefined;
  safe: Rect;
  drawn: boolean;
  /** The editor is open. */
  isEditing: boolean;
}

/** Whether there is text beside its child elements. */
const hasLooseText = ({ childNodes, TEXT_NODE }: Element): boolean =>
  [...childNodes].some(({ nodeType, nodeValue }) => nodeType === TEXT_NODE && nodeValue!.trim());

/** Draws a control at its place, with the look of a pressable or of a stick, as its action is now. */
export class ControlView implements ActionListener {
  place: Place | undefined;
  readonly #control: RgControl;
  readonly #root: ShadowRoot;
  readonly #style: ReturnType<typeof hostStyle>;
  readonly #text = document.createTextNode('');
  readonly #slot = create('slot');
  readonly #label = create('span', { part: 'label' }, this.#text, this.#slot);
  readonly #hint = create('span', { part: 'hint' });
  #look: unknown;
  #fitter: ResizeObserver | undefined;
  /** Labels are measured, not estimated: the font, the language and the icon are the page's. */
  readonly #measured: ResizeObserverCallback = ([entry]) => {
    this.#diagonal = Math.hypot(entry!.contentRect.width, entry!.contentRect.height);
    this.#fit();
  };
  #diagonal = 0;
  /** It has been pushed or dragged, so the player knows where it is. */
  #isUsed = false;

  constructor(control: RgControl) {
    const root = control.renderRoot;
    this.#control = control;
    this.#root = root;
    this.#style = hostStyle(root);
    this.#slot.addEventListener('slotchange', () => this.draw());
    root.append(this.#label, this.#hint, control.stick.view.base);
  }

  get isDrawnButton(): boolean {
    return this.#control.isButton && !!this.place?.drawn;
  }

  /** Where a following stick's centre may go, in its own pixels. */
  get region(): Bounds {
    const [zone, circle] = [this.place!.zone!, this.place!.circle!];
    const left = zone.x - circle.cx + circle.radius;
    const top = zone.y - circle.cy + circle.radius;
    return { left, top, right: left + zone.width, bottom: top + zone.height };
  }

  /** A finger near the edge still starts from zero, but the base is drawn where all of it shows. */
  pose({ shiftX, shiftY }: StickPose): StickPose {
    const value = this.#control.reading;
    const { circle, safe } = this.place ?? {};
    if (!circle) return { value, shiftX: 0, shiftY: 0, radius: 0 };
    if (this.#control.kind === 'aim') return { value, shiftX: 0, shiftY: 0, radius: AIM_RADIUS };
    const { cx, cy } = keepWithin(
      { cx: circle.cx + shiftX, cy: circle.cy + shiftY, radius: circle.radius },
      safe!,
    );
    return { value, shiftX: cx - circle.cx, shiftY: cy - circle.cy, radius: circle.radius };
  }

  changed({ cause }: Origin): void {
    const { kind, isButton, reading, button, stick } = this.#control;
    if (reading.magnitude) this.moved();
    if (isButton) button.paint();
    if (kind === 'stick' || kind === 'aim') stick.paint(cause);
  }

  moved(): void {
    if (this.#isUsed) return;
    this.#isUsed = true;
    this.draw();
  }

  /** Draws it as its settings, its content and its place are now. */
  draw(): void {
    const control = this.#control;
    const { hub, kind, label, name, firstElementChild } = control;
    // On a move to another document, the overlay hears of it before its controls do.
    if (hub?.document !== control.ownerDocument) return;
    const isStick = kind === 'stick';
    const content = control.textContent.trim();
    const hasOwnName = content || control.querySelector('[alt],[aria-label]');
    const isPicture = !!firstElementChild?.matches('svg,img,canvas') && !hasLooseText(control);
    const { hint, isEditing, drawn } = this.place ?? {};
    const isPlain = !isStick || control.visibility !== 'always';
    const isHinted = !!hint && isPlain && (isEditing ? isStick : !this.#isUsed);
    this.#drawBox(isStick, content || firstElementChild ? '' : label || name, isPicture);
    this.#drawHint(isHinted ? label || name : '');
    control.setState('hint', isHinted);
    control.setState('drawn', drawn);
    control.stick.view.base.hidden = !isStick && kind !== 'aim';
    control.button.refresh();
    control.stick.refresh();
    control.suggest({
      'aria-hidden': this.isDrawnButton ? null : 'true',
      'aria-label': (this.isDrawnButton && (label || (!hasOwnName && name))) || null,
    });
  }

  leave(): void {
    this.#fitter?.disconnect();
    this.#fitter = undefined;
    this.#look = undefined;
    this.place = undefined;
  }

  /**
   * @param text Is drawn in a button that has no content.
   * @param isPicture Its content is a picture alone, which has the whole circle to be sized in.
   */
  #drawBox(isStick: boolean, text: string, isPicture: boolean): void {
    const { circle, zone, drawn } = this.place ?? {};
    const look = isStick ? stickStyles : buttonStyles;
    const own = isStick ? [styles] : [styles, aimStyles];
    if (this.#look !== look) this.#root.adoptedStyleSheets = [];
    this.#look = look;
    for (const { cssText } of [look, ...own]) adoptSheet(this.#root, cssText);
    const { cx = zone?.x ?? 0, cy = zone?.y ?? 0, radius = 0 } = circle ?? {};
    const box = { left: cx - radius, top: cy - radius, width: 2 * radius, height: 2 * radius };
    const lengths = Object.entries(box).map(([name, length]) => `${name}:${length}px!important;`);
    const fontSize = radius * (/^.{1,2}$/u.test(text) ? LETTER_SIZE : FONT_SIZE);
    const least = isPicture ? 0 : LEAST_FONT_SIZE;
    this.#style(`${lengths.join('')}font-size:${Math.max(fontSize, least)}px`);
    if (this.#text.data !== text) this.#text.data = text;
    this.#label.className = isPicture ? 'picture' : '';
    this.#label.hidden = isStick || !drawn;
    this.#fit();
    if (this.#fitter) return;
    this.#fitter = new this.#root.ownerDocument.defaultView!.ResizeObserver(this.#measured);
    this.#fitter.observe(this.#label);
  }

  /** Shows a text at the place for its hint, or with `''` hides that. */
  #drawHint(text: string): void {
    const { hint, zone, circle } = this.place ?? {};
    const { style } = this.#hint;
    this.#hint.hidden = !text;
    this.#hint.textContent = text;
    // A stick's is placed in its ring by the style sheet.
    style.cssText = hint && !circle ? `left:${hint.cx - zone!.x}px;top:${hint.cy - zone!.y}px` : '';
  }

  #fit(): void {
    const scale = (LABEL_ROOM * (this.place?.circle?.radius ?? 0)) / this.#diagonal;
    // Even a scale of 1 would keep content that the page has positioned from filling the circle.
    this.#label.style.scale = scale < 1 && !this.#label.className ? `${scale}` : '';
  }
}
