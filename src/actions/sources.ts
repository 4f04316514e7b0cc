// An overlay control can be held by a finger, keys, a gamepad and a mouse at once. Each source has
// a press or a stick of its own, so that it is released and cancelled on its own, and these classes
// make one control of them.
import { STILL } from '../core/contact.js';
import type { Contact, Device } from '../core/contact.js';
import type { RgJoystickEvent, RgPointerEvent, StickFields } from '../core/events.js';
import { Press } from '../controls/press.js';
import type { PressHooks } from '../controls/press.js';
import type { Port } from '../controls/report.js';
import { Stick } from '../controls/stick.js';
import type { StickHooks, StickOptions } from '../controls/stick.js';
import { stickValue } from '../controls/stick-value.js';
import type { StickValue } from '../controls/stick-value.js';

/** The same port, but with its events going to `hear`. */
const relay = <E extends Event>(port: Port, hear: (event: E) => unknown): Port => ({
  owner: port.owner,
  anchor: port.anchor,
  get router() {
    return port.router;
  },
  idAt: (x, y) => port.idAt?.(x, y) ?? '',
  frame: () => port.frame(),
  labels: () => port.labels(),
  sample: (device) => port.sample(device),
  dispatch: (event) => (event.type === 'rg-offer' ? port.dispatch(event) : !!hear(event as E)),
});

/**
 * The bound keys or buttons of one device that are down. They are a hold of their own, so that a
 * cancel forgets them even when they add up to nothing, as left and right do.
 */
export class HeldCodes extends Set<string> {
  #hold: Contact | undefined;

  /** Says whether that has changed anything. */
  update(port: Port, device: Device, code: string, down: boolean): boolean {
    if (this.has(code) === down) return false;
    this[down ? 'add' : 'delete'](code);
    const forget = (): void => {
      this.clear();
      this.#hold = undefined;
    };
    const grip = { ...STILL, end: forget, cancel: forget };
    if (this.size) this.#hold ??= port.router.hold(port.sample(device), grip, port.anchor);
    else port.router.release(this.#hold!);
    return true;
  }
}

/** A button that is held while any source holds it. */
export class ButtonSources {
  /** For pointers, focus and screen readers. */
  readonly direct: Press;
  readonly #presses = new Map<Device | undefined, Press>();
  readonly #create: () => Press;

  /** `hear` gets every event of every source, but only the first press and the last release. */
  constructor(port: Port, hooks: PressHooks, hear: (event: RgPointerEvent) => void) {
    let holds = 0;
    const merged = relay(port, (event: RgPointerEvent) => {
      const { type } = event;
      if (!(type === 'rg-press' ? holds++ : type === 'rg-release' && --holds)) hear(event);
    });
    this.#create = () => new Press(merged, hooks);
    this.#presses.set(undefined, (this.direct = this.#create()));
  }

  get pressed(): boolean {
    return [...this.#presses.values()].some(({ pressed }) => pressed);
  }

  set(port: Port, device: Device, down: boolean): void {
    const press = this.#presses.get(device) ?? this.#create();
    this.#presses.set(device, press);
    if (down) press.hold(device);
    else if (press.holder) port.router.release(press.holder);
  }
}

/** A stick that follows the source that is pushed furthest. */
export class StickSources {
  /** For pointers. */
  readonly direct: Stick;
  readonly #bound: Record<'keyboard' | 'gamepad', Stick>;
  /** A bound stick is given its output, so it does not know how far the hardware has gone. */
  readonly #travel = new Map<Stick, number>();
  readonly #options: StickOptions;

  /** `hear` gets `rg-change` when the one value has changed or the last source is lost, and taps. */
  constructor(
    port: Port,
    options: StickOptions,
    hooks: StickHooks,
    hear: (event: RgJoystickEvent) => void,
  ) {
    let told = '0,0';
    const merged = relay(port, (event: RgJoystickEvent) => {
      if (event.type === 'rg-tap') hear(event);
      if (event.type !== 'rg-change') return;
      const { valueX, valueY, magnitude, angle, direction, travel } = this.value;
      const fields: StickFields = { valueX, valueY, magnitude, angle, direction, travel };
      const changed = told !== (told = `${valueX},${valueY}`);
      if (changed || (event.canceled && !this.#all.some(({ holder }) => holder))) {
        hear(Object.assign(event, fields));
      }
    });
    const create = (): Stick => new Stick(merged, options, hooks);
    this.direct = create();
    this.#bound = { keyboard: create(), gamepad: create() };
    this.#options = options;
  }

  get #all(): Stick[] {
    return [this.direct, ...Object.values(this.#bound)];
  }

  get value(): StickValue {
    const stick = this.#all.reduce((a, b) => (b.value.magnitude > a.value.magnitude ? b : a));
    return { ...stick.value, travel: this.#travel.get(stick) ?? stick.value.travel };
  }

  set(device: 'keyboard' | 'gamepad', x: number, y: number, deadZone: number): void {
    const stick = this.#bound[device];
    const response = { axis: this.#options.axis, shape: 'circle', directions: 0 } as const;
    const { valueX, valueY, travel } = stickValue(x, y, response, deadZone, '');
    this.#travel.set(stick, Math.min(travel, 1));
    stick.set(device, valueX, valueY);
  }
}
