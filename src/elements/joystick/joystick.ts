import { keysOfStick, parseKeySets } from '../../controls/key-codes.js';
import { words } from '../../core/words.js';
import type { KeySet } from '../../controls/key-codes.js';
import type { Cause, Frame } from '../../controls/report.js';
import type { StickMode } from '../../controls/stick.js';
import type { CancelReason, Device } from '../../core/contact.js';
import type { Direction, Listens, StickEventMap } from '../../core/events.js';
import type { Target } from '../../core/lane.js';
import { boundsOf, regionOf, zonesOf } from '../../coordinator/lanes/deferred-lane.js';
import type { Zone } from '../../coordinator/lanes/deferred-lane.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member } from '../../coordinator/members.js';
import { redirect } from '../../coordinator/pointers/page-guard.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { lookPast } from '../../coordinator/lanes/screen-lane.js';
import { isReachable } from '../../platform/tree.js';
import { boundsIn } from '../../core/space.js';
import type { Bounds } from '../../core/space.js';
import { create } from '../base/rg-element.js';
import { flag } from '../../core/parsers.js';
import { readOrWarn } from '../base/settings.js';
import { JoystickProperties } from './properties.js';
import type { StickDevice } from './properties.js';
import { StickAccess } from './stick-access.js';
import { StickController } from './stick-controller.js';
import { styles } from './styles.js';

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
 * @fires {RgJoystickEvent} rg-tap - The contact that has just ended lasted under 250 ms and moved under 10 px.
 * @slot base - Drawn in the base.
 * @slot knob - Drawn in the knob.
 * @csspart base - The ring. It moves with a dynamic or following stick.
 * @csspart knob - The knob, filled with the CSS `color`.
 * @cssstate active - It is held.
 * @cssstate disabled - It is disabled.
 * @cssprop --rg-background - The base's background.
 * @cssprop --rg-border-color - The colour of the base's rim.
 * @cssprop --rg-accent - The colour of that rim while it is held.
 * @cssprop --rg-focus-color - The colour of the focus ring.
 */
export class RgJoystick extends JoystickProperties {
  /** @internal */
  static override styles = styles;

  readonly #controller: StickController = new StickController(this, {
    mode: () => this.#mode,
    ready: () => this.ready && !this.port.router.paused && isReachable(this),
    changed: (cause) => this.#changed(cause),
    region: (frame) => this.#region(frame),
  });
  readonly #stick = this.#controller.stick;
  readonly #access = new StickAccess(this, this.#stick);
  readonly #target: Target<Probe> = {
    offer: (contact, probe) => {
      const mode = this.#mode;
      const answer = this.#accepts(contact.device) ? this.#stick.offer(contact, mode) : 'pass';
      if (answer === 'refuse' && mode === 'fixed') lookPast(this.port.hub, probe, [this]);
      return answer;
    },
  };
  readonly #zone: Zone = {
    element: this,
    target: this.#target,
    accepts: (device) => this.#mode !== 'fixed' && !this.disabled && this.#accepts(device),
  };
  #keySets: KeySet[] = [];
  #warned = false;

  constructor() {
    super();
    const { base, knob } = this.#controller.view;
    base.prepend(create('slot', { name: 'base' }));
    knob.append(create('slot', { name: 'knob' }));
    this.renderRoot.append(...this.#access.sliders, base);
    // A mouse that does not drive it must not find a dead spot on the canvas beneath, even in a drag.
    const passOn = (event: Event): void => {
      const { hub } = this;
      if (
        !hub?.pointers.last ||
        hub.ownEvents.has(event) ||
        this.#accepts(hub.pointers.last.device)
      )
        return;
      const probe = hub.hitTester.probe(hub.pointers.last, 'look');
      lookPast(hub, probe, [this]);
      if (!probe.path.includes(this)) redirect(hub, event, probe.copyTo);
    };
    for (const type of words('pointermove mousemove pointerup mouseup wheel')) {
      this.addEventListener(type, passOn);
    }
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
    // A pointer's move changes nothing else, unless there are keys to emit.
    if (cause === 'move' && !this.#stick.holder?.virtual && !this.#keySets.length) return;
    this.#access.changed(cause);
    this.#emit(cause);
  }

  #emit(cause: Cause): void {
    const { value } = this.#stick;
    const codes = keysOfStick(this.#keySets, value).filter((code) => !this.#access.keys.has(code));
    this.emitKeys(cause, codes);
  }

  /** @internal */
  protected joinAs(hub: Hub): Member {
    this.settingChanged('');
    return {
      kind: 'control',
      control: () => (this.#mode === 'fixed' ? this.#target : undefined),
      semantics: () => this.#controller.semantics,
      playArea: () => hub.members.surfaceOf(this),
      wrappable: true,
    };
  }

  /** @internal */
  protected override leave(hub: Hub): void {
    super.leave(hub);
    zonesOf(hub).delete(this.#zone);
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
    const { hub, disabled, axis } = this;
    if (name === 'emit') {
      this.#keySets = parseKeySets(this.emit)!;
      this.#emit('move');
    }
    if (!hub) return;
    const mode = this.#mode;
    zonesOf(hub)[mode === 'fixed' ? 'delete' : 'add'](this.#zone);
    if (mode !== this.mode && !this.#warned) {
      this.#warned = true;
      this.warn(`mode "${this.mode}" acts as "fixed" in a world panel.`);
    }
    this.setState('_fixed', mode === 'fixed');
    this.setState('_square', this.shape === 'square');
    this.setState('_mouse', this.#accepts('mouse'));
    this.setState('_instant', this.#accepts('touch') && !this.holdDelay);
    this.#controller.refresh();
    this.#access.sliders.forEach((slider, i) => {
      slider.ariaLabel = i ? this.yLabel : this.xLabel;
      slider.hidden = axis === (i ? 'x' : 'y');
      slider.disabled = disabled;
      // A smaller step would snap back to where it came from.
      slider.step = this.directions ? '1' : '.05';
    });
    this.suggest({
      role: 'group',
      'aria-label': 'Joystick',
      'aria-disabled': disabled ? 'true' : null,
      tabindex: !disabled && this.#accepts('keyboard') ? '0' : null,
    });
  }
}
