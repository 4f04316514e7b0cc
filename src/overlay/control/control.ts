import type { RgGestureEvent } from '../../controls/look-zone.js';
import type { CancelReason, Contact } from '../../core/contact.js';
import type { Listens, RgJoystickEvent, RgPointerEvent } from '../../core/events.js';
import type { Target } from '../../core/lane.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member } from '../../coordinator/members.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { slidesOf, sliding } from '../../coordinator/lanes/slide.js';
import type { Bounds } from '../../core/space.js';
import { readVector } from '../../core/parsers.js';
import type { RgTouchControls } from '../touch-controls.js';
import { ControlProperties } from './properties.js';
import { Driver } from './driver.js';
import { Face } from './face.js';
import type { Place } from './face.js';
import { BINDINGS, misfit } from './settings.js';

/** A stick's `rg-change` is an `RgJoystickEvent`; that of a drag or a pinch an `RgGestureEvent`. */
export type ControlChangeEvent = RgJoystickEvent & RgGestureEvent;

export interface ControlEventMap {
  'rg-press': RgPointerEvent;
  'rg-release': RgPointerEvent;
  'rg-click': RgPointerEvent;
  'rg-change': ControlChangeEvent;
  'rg-tap': RgPointerEvent;
  'rg-offer': RgPointerEvent;
}

export interface RgControl {
  addEventListener: Listens<ControlEventMap & HTMLElementEventMap>;
  removeEventListener: Listens<ControlEventMap & HTMLElementEventMap>;
}

const DEVICES = { keys: 'keyboard', gamepad: 'gamepad', mouse: 'mouse' } as const;

/**
 * One thing that a player can do, in an `<rg-touch-controls>`: by touch, keys, a gamepad or a locked
 * mouse. The element is itself the drawn button or stick, so it is styled like a pressable or a stick.
 *
 * @tag rg-control
 * @fires {RgPointerEvent} rg-press - A button has gone down: its first source has taken it.
 * @fires {RgPointerEvent} rg-release - Its last source has let go of a button, or was cancelled.
 * @fires {RgPointerEvent} rg-click - A `toggle` button has flipped `checked`.
 * @fires {RgJoystickEvent | RgGestureEvent} rg-change - A stick has a new `valueX` and `valueY`, a drag has moved by `deltaX` and `deltaY`, or a pinch by the factor `scale`.
 * @fires {RgPointerEvent} rg-tap - Its zone was tapped.
 * @fires {RgPointerEvent} rg-offer - A pointer is about to start in its zone. Prevent this to leave the whole contact to the page.
 * @slot - An icon or other content, drawn in place of a button's label.
 * @csspart label - A button's label or content, scaled to fit its circle.
 * @csspart base - A stick's ring.
 * @csspart knob - A stick's knob, filled with the CSS `color`.
 * @cssstate disabled - It is disabled.
 * @cssstate drawn - The overlay is showing it.
 * @cssstate pressed - It is a button, and held.
 * @cssstate checked - It is a toggle, and on.
 * @cssstate active - It is a stick, and a pointer holds it.
 * @cssprop --rg-background - The background of a button or of a stick's base.
 * @cssprop --rg-border-color - The colour of a button's rim.
 * @cssprop --rg-accent - A button's background while it is pressed or checked.
 * @cssprop --rg-radius - The radius of its corners. It is a circle by default.
 * @cssprop --rg-focus-color - The colour of the focus ring.
 */
export class RgControl extends ControlProperties {
  /** @internal The overlay that it is in, or was last in. */
  overlay: RgTouchControls | undefined;
  /** @internal Set on the overlay's own fan button, which is a toggle for the sheet. */
  onFlip: (() => void) | undefined;
  /** @internal Set by the overlay. */
  live = false;
  readonly #face = new Face(this.renderRoot, () => this.#draw());
  /** @internal */
  readonly driver: Driver = new Driver(this, this.port, (cause) => {
    const { button, stick } = this.driver;
    const { pressed } = button;
    this.setState('pressed', pressed);
    this.setState('active', stick.direct.holder);
    const moving = cause === 'move' && !!stick.direct.holder;
    if (this.kind === 'stick') this.#face.moveStick(stick.direct, stick.value, moving);
    const finger = button.direct.holder ?? stick.direct.holder;
    // Only what is touched vibrates.
    if (finger && finger !== this.#finger && !finger.virtual) this.output('start', []);
    this.#finger = finger;
  });
  readonly #target: Target<Probe> = {
    offer: (contact) => {
      const grip = this.driver.button.direct.offer(contact);
      return grip === 'consume' ? grip : sliding(this.port.hub, grip, this);
    },
  };
  #finger: Contact | undefined;
  /** What it has warned of. Undefined until it has first been checked as a whole. */
  #faults: string[] | undefined;

  /** Whether it is a button, and anything holds it. */
  get pressed(): boolean {
    return this.driver.button.pressed;
  }

  /** A stick's value from -1 to 1, positive to the right. */
  get valueX(): number {
    return this.driver.stick.value.valueX;
  }

  /** A stick's value from -1 to 1, positive upwards. */
  get valueY(): number {
    return this.driver.stick.value.valueY;
  }

  /**
   * Holds a stick at `'x,y'` or `(x, y)`, until it is set to zero or control is lost.
   * @returns False if it is not a live stick, or is paused or held by a pointer.
   */
  setValue(x: number | string, y?: number | string): boolean {
    const value = readVector(x, y);
    return this.kind === 'stick' && this.driver.stick.direct.set('automation', ...value);
  }

  /** @internal Where a following stick's centre may go, in its own pixels. */
  get region(): Bounds {
    const { zone, circle } = this.#face.place as Required<Place>;
    const left = zone.x - circle.cx + circle.radius;
    const top = zone.y - circle.cy + circle.radius;
    return { left, top, right: left + zone.width, bottom: top + zone.height };
  }

  /** @internal */
  put(place: Place): void {
    const { stick } = this.driver;
    this.#face.place = place;
    if (this.kind === 'stick') this.#face.moveStick(stick.direct, stick.value);
    this.#draw();
  }

  /** @internal Warns, once, of what only its settings taken together can show. */
  check(): void {
    const told = this.#faults;
    this.#faults = [
      !this.name && !this.onFlip && 'name is missing. Give it one, such as name="jump".',
      ...BINDINGS.map((name) => misfit(this.kind, name, this[name])),
    ].filter((fault) => typeof fault === 'string');
    for (const fault of this.#faults) if (!told?.includes(fault)) this.warn(fault);
  }

  get #isButton(): boolean {
    return this.kind === 'button' && !!this.#face.place?.drawn;
  }

  #draw(): void {
    const { hub, kind, label, name, toggle, checked } = this;
    // On a move to another document, the overlay hears of it before its controls do.
    if (hub?.document !== this.ownerDocument) return;
    const button = this.#isButton;
    const content = this.textContent.trim();
    const text = content || this.firstElementChild ? '' : label || name;
    const named = content || this.querySelector('[alt],[aria-label]');
    this.#face.draw(hub, kind === 'stick', text, this.visibility);
    this.setState('drawn', this.#face.place?.drawn);
    this.setState('checked', toggle && checked);
    this.suggest({
      role: button ? 'button' : null,
      tabindex: button ? '0' : null,
      'aria-hidden': button ? null : 'true',
      'aria-label': (button && (label || (!named && name))) || null,
      [this.onFlip ? 'aria-expanded' : 'aria-pressed']: button && toggle ? `${checked}` : null,
    });
  }

  /** @internal */
  protected joinAs(hub: Hub): Member {
    const { direct } = this.driver.button;
    this.port.hub = hub;
    slidesOf(hub).set(this, () => (this.slide && this.driver.usable() ? direct : undefined));
    this.overlay = undefined;
    this.settingChanged('');
    return { kind: 'control', control: () => (this.#isButton ? this.#target : undefined) };
  }

  /** @internal */
  protected override leave(hub: Hub): void {
    super.leave(hub);
    this.#face.leave();
    if (this.onFlip) return;
    this.#face.place = undefined;
    this.overlay?.refresh();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'hidden') this.overlay?.refresh();
  }

  /** @internal The overlay cancels a control that is disabled, as it does any that is not live. */
  protected override cancelsOn(name: string): CancelReason | false {
    return /^(kind|name|action|mode)$/.test(name) && 'reconfigured';
  }

  /** @internal */
  override changeSetting(name: string, value: unknown, apply: () => void): void {
    // While it is being set up, its kind may be yet to come.
    const fault = this.#faults && this.hub && misfit(this.kind, name, value);
    if (fault) return this.warn(fault);
    if (name in DEVICES) this.driver.drop(DEVICES[name as keyof typeof DEVICES], 'reconfigured');
    super.changeSetting(name, value, apply);
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    if (!this.hub) return;
    this.driver.configure();
    this.#draw();
    if (name === 'checked') return this.onFlip?.();
    (this.closest('rg-touch-controls') as Partial<RgTouchControls> | null)?.refresh?.();
    queueMicrotask(() => this.hub && this.check());
  }
}
