import { keysOfStick, parseKeySets } from '../../controls/key-codes.js';
import { words } from '../../core/words.js';
import type { KeySet } from '../../controls/key-codes.js';
import type { Cause, Frame } from '../../controls/report.js';
import { DEFAULT_KNOB_RATIO } from '../../controls/stick.js';
import type { StickLatch, StickMode } from '../../controls/stick.js';
import type { StickAxis, StickDirections, StickShape } from '../../controls/stick-value.js';
import type { CancelReason, Device } from '../../core/contact.js';
import type { Direction, Listens, StickEventMap } from '../../core/events.js';
import type { Target } from '../../core/lane.js';
import { boundsOf, regionOf, zonesOf } from '../../coordinator/lanes/deferred-lane.js';
import type { Zone } from '../../coordinator/lanes/deferred-lane.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member } from '../../coordinator/members.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { guardPlayAreas } from '../../coordinator/pointers/play-area.js';
import { isReachable } from '../../platform/tree.js';
import { boundsIn } from '../../core/space.js';
import type { Bounds } from '../../core/space.js';
import { missingAxis, stickKeys } from '../../controls/key-parsers.js';
import { keyboardOf } from '../../devices/keyboard.js';
import { holdKeys } from '../../emit/hold-keys.js';
import { ControlElement } from '../base/control-element.js';
import { create } from '../base/rg-element.js';
import { deadZone, flag, listOf, milliseconds, numeric, oneOf, text } from '../../core/parsers.js';
import { defineSettings, readOrWarn } from '../base/settings.js';
import { ArrowKeys } from './arrow-keys.js';
import { AxisSliders } from './axis-sliders.js';
import { passBeneath } from './pass-beneath.js';
import { StickController } from './stick-controller.js';
import type { StickVisibility } from './stick-controller.js';
import { styles } from './styles.js';

export type StickDevice = 'touch' | 'pen' | 'mouse' | 'keyboard';

export interface RgJoystick {
  addEventListener: Listens<StickEventMap & HTMLElementEventMap>;
  removeEventListener: Listens<StickEventMap & HTMLElementEventMap>;
}

/**
 * An analogue stick or a d-pad. The CSS box of the element is the base of the stick, and the radius
 * is half of its smaller side.
 *
 * When the finger is `d` radii from the centre, the length of the value is 0 up to `deadZone`.
 * Beyond that, it is `(min(d, 1) - deadZone) / (1 - deadZone)`. `direction` changes only when the
 * finger is 4.5° past a border, so that it does not flicker.
 *
 * A held stick is cancelled if you change its `mode`, disable it, hide it, or remove the device
 * that holds it from `devices`. Other changes keep the finger. A new `axis`, `shape` or
 * `directions` changes the value at once, even a latched value.
 *
 * @tag rg-joystick
 * @fires {RgJoystickEvent} rg-offer - A pointer is about to start the stick. Call `preventDefault()` to leave the whole contact to the page.
 * @fires {RgJoystickEvent} rg-start - The stick has started. The event has the first value.
 * @fires {RgJoystickEvent} rg-change - The value has changed. This includes a start away from the centre, and the return to zero. A cancel fires it even if the value was zero.
 * @fires {RgJoystickEvent} rg-direction - `direction` has changed.
 * @fires {RgJoystickEvent} rg-end - The player has released the stick.
 * @fires {RgJoystickEvent} rg-cancel - The stick was cancelled. `reason` says why.
 * @fires {RgJoystickEvent} rg-tap - It follows `rg-end` if the contact lasted under 500 ms and moved under 10 px.
 * @slot base - Content that is drawn in the centre of the base.
 * @slot knob - Content that is drawn in the centre of the knob.
 * @csspart base - The ring. It moves with a dynamic or following stick.
 * @csspart knob - The knob, filled with the CSS `color`.
 * @csspart dpad - The box around the arms of a d-pad. It is drawn in place of the knob.
 * @csspart arm - Each arm of a d-pad, filled with the CSS `color`.
 * @csspart up - The upper arm.
 * @csspart down - The lower arm.
 * @csspart left - The left arm.
 * @csspart right - The right arm.
 * @csspart held - Each arm that is held.
 * @cssstate dpad - It is fixed and has `directions`, so it is drawn as a d-pad.
 * @cssstate active - It is held.
 * @cssstate disabled - It is disabled.
 * @cssprop --rg-background - The background of the base.
 * @cssprop --rg-border-color - The colour of the base's rim.
 * @cssprop --rg-accent - The colour of the rim while the stick is held, and of a held arm.
 * @cssprop --rg-focus-color - The colour of the focus ring.
 */
export class RgJoystick extends ControlElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override properties = {
    ...defineSettings(this, {
      mode: oneOf('fixed', 'dynamic', 'following'),
      visibility: oneOf('always', 'whenTouched'),
      deadZone: deadZone(0.12),
      knobRatio: numeric(DEFAULT_KNOB_RATIO, 'a number from 0 to 1', (n) => n >= 0 && n <= 1),
      devices: listOf('touch', 'pen', 'mouse', 'keyboard'),
      axis: oneOf('both', 'x', 'y'),
      shape: oneOf('circle', 'square'),
      directions: oneOf(0, 4, 8),
      holdDelay: milliseconds,
      latch: oneOf('none', 'x', 'y', 'both'),
      emit: stickKeys,
      xLabel: text('Left and right'),
      yLabel: text('Up and down'),
    }),
    enabled: { attribute: false, noAccessor: true },
    interactable: { attribute: false, noAccessor: true },
  };

  /**
   * A `fixed` stick starts only on its base. A `dynamic` stick starts anywhere in its parent's box.
   * A `following` stick does too, and its base follows a finger that passes the rim.
   * @attr
   * @default 'fixed'
   */
  declare mode: StickMode;
  /**
   * With `whenTouched`, the stick is drawn only while it is held or has keyboard focus.
   * @attr
   * @default 'always'
   */
  declare visibility: StickVisibility;
  /**
   * The part of the radius in which the value is zero. It is a number from 0 to 1, or a percentage.
   * @attr dead-zone
   * @default 0.12
   */
  declare deadZone: number;
  /**
   * The diameter of the knob, divided by the diameter of the base.
   * @attr knob-ratio
   * @default 0.42
   */
  declare knobRatio: number;
  /**
   * The devices that can use the stick: `touch`, `pen`, `mouse` and `keyboard`. Other pointers pass
   * through it. Without `keyboard`, Tab skips it.
   * @attr
   * @default 'touch pen mouse keyboard'
   */
  declare devices: readonly StickDevice[] | string;
  /**
   * With `x` or `y`, the stick ignores the other axis. This is applied before the dead zone.
   * @attr
   * @default 'both'
   */
  declare axis: StickAxis;
  /**
   * With `square`, each axis is limited separately, so both can be 1. The base is drawn square.
   * @attr
   * @default 'circle'
   */
  declare shape: StickShape;
  /**
   * With 4 or 8, the value snaps to that many directions, and has a length of 1. A fixed stick is
   * then drawn as a d-pad.
   * @attr
   * @default 0
   */
  declare directions: StickDirections;
  /**
   * The stick starts only after the finger has stayed within 10 px for this many milliseconds. It
   * then starts at zero. A finger that moves earlier scrolls the page.
   * @attr hold-delay
   * @default 0
   */
  declare holdDelay: number;
  /**
   * The axis that keeps its value after a pointer is released, like a throttle. A touch on the knob
   * continues from that value, also with `hold-delay`.
   * @attr
   * @default 'none'
   */
  declare latch: StickLatch;
  /**
   * The keys that the stick sends to the page: `wasd`, `arrows` or four codes (up, left, down,
   * right). With an `axis`, you can give two codes: left and right, or up and down. Without an
   * `axis`, two codes log a warning, and are used only after you set one.
   * @attr
   * @default ''
   */
  declare emit: string;
  /**
   * The name of the horizontal slider, for screen readers.
   * @attr x-label
   * @default 'Left and right'
   */
  declare xLabel: string;
  /**
   * The name of the vertical slider, for screen readers.
   * @attr y-label
   * @default 'Up and down'
   */
  declare yLabel: string;

  readonly #controller: StickController = new StickController(this, {
    options: this,
    mode: () => this.#mode,
    ready: () => this.ready && !this.port.router.paused && isReachable(this),
    changed: (cause) => this.#changed(cause),
    region: (frame) => this.#region(frame),
  });
  readonly #stick = this.#controller.stick;
  readonly #sliders = new AxisSliders(this, this.#stick);
  readonly #arrows = new ArrowKeys(this, this.#stick, () => this.#accepts('keyboard'));
  readonly #target: Target<Probe> = {
    offer: (contact) => (this.#accepts(contact.device) ? this.#controller.offer(contact) : 'pass'),
  };
  readonly #zone: Zone = {
    element: this,
    target: this.#target,
    accepts: (device) => this.#mode !== 'fixed' && !this.disabled && this.#accepts(device),
  };
  #keySets: KeySet[] = [];
  #warnedOfPanel = false;
  /** What it last said of an `emit` that needs an `axis`. */
  #emitFault: string | undefined;

  constructor() {
    super();
    const { base, knob } = this.#controller.view;
    base.prepend(create('slot', { name: 'base' }));
    knob.append(create('slot', { name: 'knob' }));
    this.renderRoot.append(this.#sliders.x, this.#sliders.y, base);
    passBeneath(this, (device) => this.#accepts(device));
  }

  /** The horizontal value, from -1 to 1. Right is positive. */
  get valueX(): number {
    return this.#stick.value.valueX;
  }

  /** The vertical value, from -1 to 1. Up is positive. */
  get valueY(): number {
    return this.#stick.value.valueY;
  }

  /** The nearest of eight directions, or `''` at the centre. */
  get direction(): Direction {
    return this.#stick.value.direction;
  }

  /**
   * The distance from the centre, where 1 is the rim. It keeps growing beyond the rim, but
   * `rg-change` does not fire for that.
   */
  get travel(): number {
    return this.#stick.value.travel;
  }

  /** Whether a pointer, a key or a script holds the stick. */
  get active(): boolean {
    return !!this.#stick.holder;
  }

  /** The opposite of `disabled`. */
  get enabled(): boolean {
    return !this.disabled;
  }

  set enabled(value: boolean) {
    this.#enable('enabled', value);
  }

  /** The opposite of `disabled`. */
  get interactable(): boolean {
    return this.enabled;
  }

  set interactable(value: boolean) {
    this.#enable('interactable', value);
  }

  /**
   * Holds the stick at `(x, y)` or `'x,y'`, until you set it to zero or it is cancelled. `axis`,
   * `shape` and `directions` apply, but the dead zone does not. It throws a `TypeError` unless it
   * gets two finite numbers.
   * @returns False if the stick is disabled, hidden, paused or held by a pointer.
   */
  setValue(x: number | string, y?: number | string): boolean {
    return this.#controller.setValue(x, y);
  }

  #enable(name: string, value: unknown): void {
    const enabled = readOrWarn(this, name, flag, value ?? true);
    if (enabled !== undefined) this.disabled = !enabled;
  }

  get #mode(): StickMode {
    return this.mode === 'fixed' || this.inPanel ? 'fixed' : this.mode;
  }

  #accepts(device: Device): boolean {
    return this.devices.includes(device as StickDevice);
  }

  #region({ toSurface, toLocal }: Frame): Bounds {
    return boundsIn(boundsOf(this.port.hub, regionOf(this)), (x, y) => {
      const point = toSurface(x, y);
      return point && toLocal(...point);
    });
  }

  #changed(cause: Cause): void {
    this.#controller.paint(cause);
    // A pointer's move changes nothing else, unless there are keys to emit.
    const { holder } = this.#stick;
    if (cause === 'move' && holder && !holder.virtual && !this.#keySets.length) return;
    this.#arrows.stickChanged(cause);
    this.#sliders.update();
    this.#emit(cause);
  }

  #emit(cause: Cause): void {
    const origin = { ...this.emitOrigin, realKeys: [...this.#arrows.held.keys()] };
    holdKeys(this, keysOfStick(this.#keySets, this.#stick.value), cause, origin);
  }

  /** Warns, once, of two emitted keys with no `axis`. It waits, since they may be set in either order. */
  #checkEmitSoon(): void {
    queueMicrotask(() => {
      const fault = this.hub && missingAxis(this.emit, this.axis);
      if (fault && fault !== this.#emitFault) this.warn(fault);
      this.#emitFault = fault;
    });
  }

  /** @internal */
  protected joinAs(hub: Hub): Member {
    keyboardOf(hub);
    guardPlayAreas(hub);
    this.#checkEmitSoon();
    this.#refresh();
    return {
      kind: 'control',
      control: () => (this.#mode === 'fixed' ? this.#target : undefined),
      semantics: () => this.#controller.semantics,
      playArea: () => hub.members.surfaceOf(this) ?? regionOf(this),
      wrappable: true,
    };
  }

  /** @internal */
  protected override leave(hub: Hub): void {
    super.leave(hub);
    zonesOf(hub).delete(this.#zone);
    this.#arrows.forget();
  }

  /** @internal */
  protected override moved(): void {
    super.moved();
    this.#refresh();
  }

  /** @internal */
  protected override cancelsOn(name: string, value: unknown): CancelReason | false {
    const device = this.#stick.holder?.device;
    const lost =
      name === 'mode' ||
      // With nothing holding it, all that is cancelled is a latched value.
      (name === 'latch' && !device) ||
      (name === 'devices' && device && ![...words(value), 'automation'].includes(device));
    return lost ? 'reconfigured' : super.cancelsOn(name, value);
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    if (name === 'emit' || name === 'axis') {
      // Two new keys change nothing until there is an axis for them.
      const withoutAxis = name === 'emit' ? this.#keySets : [];
      this.#keySets = parseKeySets(this.emit, this.axis) ?? withoutAxis;
      this.#checkEmitSoon();
    }
    if (name === 'emit') this.#emit('move');
    this.#refresh();
    if (name === 'axis' || name === 'shape' || name === 'directions') this.#stick.reshape();
  }

  #refresh(): void {
    const { hub, disabled } = this;
    if (!hub) return;
    const mode = this.#mode;
    if (mode === 'fixed') zonesOf(hub).delete(this.#zone);
    else zonesOf(hub).add(this.#zone);
    if (mode !== this.mode && !this.#warnedOfPanel) {
      this.#warnedOfPanel = true;
      this.warn(`mode "${this.mode}" acts as "fixed" in a world panel.`);
    }
    this.setState('_fixed', mode === 'fixed');
    this.setState('_square', this.shape === 'square');
    this.setState('_mouse', this.#accepts('mouse'));
    this.setState('_instant', this.#accepts('touch') && !this.holdDelay);
    this.#controller.refresh();
    this.#sliders.configure(this);
    this.suggest({
      role: 'group',
      'aria-label': 'Joystick',
      'aria-disabled': disabled ? 'true' : null,
      tabindex: !disabled && this.#accepts('keyboard') ? '0' : null,
    });
  }
}
