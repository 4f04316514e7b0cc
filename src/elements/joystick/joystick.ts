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
 * An analogue stick. Its CSS box is its base.
 *
 * @tag rg-joystick
 * @fires {RgJoystickEvent} rg-offer - A pointer is about to start it. Prevent this to leave the whole contact to the page.
 * @fires {RgJoystickEvent} rg-start - It has been taken. Carries the first value.
 * @fires {RgJoystickEvent} rg-change - The value has changed, or has been reset.
 * @fires {RgJoystickEvent} rg-direction - `direction` has changed.
 * @fires {RgJoystickEvent} rg-end - It has been released.
 * @fires {RgJoystickEvent} rg-cancel - Control was lost; `reason` says how.
 * @fires {RgJoystickEvent} rg-tap - The contact that has just ended lasted under 500 ms and moved under 10 px.
 * @slot base - Drawn in the base.
 * @slot knob - Drawn in the knob.
 * @csspart base - The ring. It moves with a dynamic or following stick.
 * @csspart knob - The knob, filled with the CSS `color`.
 * @csspart dpad - Holds the arms of a d-pad, which is drawn in place of the knob.
 * @csspart arm - Each arm of a d-pad, filled with the CSS `color`.
 * @csspart up - The upper arm.
 * @csspart down - The lower arm.
 * @csspart left - The left arm.
 * @csspart right - The right arm.
 * @csspart held - Each arm that the direction includes.
 * @cssstate dpad - It is fixed and has `directions`, so it is drawn as a d-pad.
 * @cssstate active - It is held.
 * @cssstate disabled - It is disabled.
 * @cssprop --rg-background - The base's background.
 * @cssprop --rg-border-color - The colour of the base's rim.
 * @cssprop --rg-accent - The colour of that rim while it is held, and of a held arm.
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
   * `dynamic` starts wherever its parent's box is touched; `following` also trails the finger.
   * @attr
   * @default 'fixed'
   */
  declare mode: StickMode;
  /**
   * With `whenTouched` it is drawn only while it is held or has keyboard focus.
   * @attr
   * @default 'always'
   */
  declare visibility: StickVisibility;
  /**
   * The part of the radius that reads as zero: from 0 to 1, or a percentage.
   * @attr dead-zone
   * @default 0.12
   */
  declare deadZone: number;
  /**
   * The knob's diameter over the base's.
   * @attr knob-ratio
   * @default 0.42
   */
  declare knobRatio: number;
  /**
   * Which of `touch`, `pen`, `mouse` and `keyboard` drive it. Other pointers pass through.
   * @attr
   * @default 'touch pen mouse keyboard'
   */
  declare devices: readonly StickDevice[] | string;
  /**
   * `x` or `y` keeps it to that axis.
   * @attr
   * @default 'both'
   */
  declare axis: StickAxis;
  /**
   * `square` clamps each axis on its own, so that both can be 1.
   * @attr
   * @default 'circle'
   */
  declare shape: StickShape;
  /**
   * 4 or 8 snaps the output to unit vectors. A fixed stick is then drawn as a d-pad.
   * @attr
   * @default 0
   */
  declare directions: StickDirections;
  /**
   * It starts only once a contact has rested this many milliseconds. Earlier movement scrolls.
   * @attr hold-delay
   * @default 0
   */
  declare holdDelay: number;
  /**
   * The axis that keeps its value after a pointer's release, as a throttle. A touch on the knob resumes from it.
   * @attr
   * @default 'none'
   */
  declare latch: StickLatch;
  /**
   * Keys that it presses: `wasd`, `arrows` or four codes (up, left, down, right). With an `axis`, two will do: left and right, or up and down.
   * @attr
   * @default ''
   */
  declare emit: string;
  /**
   * What a screen reader calls the horizontal slider.
   * @attr x-label
   * @default 'Left and right'
   */
  declare xLabel: string;
  /**
   * What a screen reader calls the vertical slider.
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

  /** From -1 to 1, positive to the right. */
  get valueX(): number {
    return this.#stick.value.valueX;
  }

  /** From -1 to 1, positive upwards. */
  get valueY(): number {
    return this.#stick.value.valueY;
  }

  /** `up`, `up-right` and so on, or `''` at the centre. */
  get direction(): Direction {
    return this.#stick.value.direction;
  }

  /** The offset from the centre in radii, before any clamp. It goes on past the rim, where no `rg-change` fires. */
  get travel(): number {
    return this.#stick.value.travel;
  }

  /** Whether anything holds it. */
  get active(): boolean {
    return !!this.#stick.holder;
  }

  /** The inverse of `disabled`. */
  get enabled(): boolean {
    return !this.disabled;
  }

  set enabled(value: boolean) {
    this.#enable('enabled', value);
  }

  /** The inverse of `disabled`. */
  get interactable(): boolean {
    return this.enabled;
  }

  set interactable(value: boolean) {
    this.#enable('interactable', value);
  }

  /**
   * Holds it at `'x,y'` or `(x, y)`, with no dead zone, until it is set to zero or control is lost.
   * @returns False if it is disabled, hidden, paused or held by a pointer.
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
