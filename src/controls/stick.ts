import { isTap, SLOP, STILL } from '../core/contact.js';
import type { CancelReason, Contact, Device, Grip } from '../core/contact.js';
import { RgJoystickEvent } from '../core/events.js';
import type { Direction, PointerFields } from '../core/events.js';
import type { Answer } from '../core/lane.js';
import { EventQueue } from '../core/event-queue.js';
import { clamp, lengthOf } from '../core/space.js';
import type { Bounds, Point } from '../core/space.js';
import { Report } from './report.js';
import type { Cause, Frame, Port } from './report.js';
import { offsetFor, stickValue } from './stick-value.js';
import type { StickResponse, StickValue } from './stick-value.js';

export type StickMode = 'fixed' | 'dynamic' | 'following';
export type StickLatch = 'none' | 'x' | 'y' | 'both';

/** Read whenever they are needed, so they may change under a held stick. */
export interface StickOptions extends StickResponse {
  deadZone: number;
  latch: StickLatch;
  holdDelay: number;
  /** The knob's diameter over the base's. */
  knobRatio?: number;
}

export const DEFAULT_KNOB_RATIO = 0.42;

export interface StickHooks {
  /** Whether it may start now. Asked again whenever listeners have had a say. */
  ready(): boolean;
  /** Its state has changed. This is called at once, and before listeners hear of it. */
  changed(cause: Cause, fields: PointerFields): void;
  /** Where a following stick's centre may go, in the stick's own coordinates. */
  region(frame: Frame): Bounds;
  /** Takes its events, but for `rg-offer`, in place of the port. */
  dispatch?: (event: Event) => void;
  /** Whether it fires those of a type. One that is not fired is not made either. */
  fires?(type: string): boolean;
}

const radiusOf = ({ width, height }: Frame): number => Math.min(width, height) / 2;

/** The one stick lifecycle, for pointers, keys, gamepads and scripts. */
export class Stick {
  value: StickValue;
  /** What holds it now. */
  holder: Contact | undefined;
  /** How far the base is from its authored place, in the stick's pixels. */
  shiftX = 0;
  shiftY = 0;
  /** In the same pixels, as measured when it last started. */
  radius = 0;
  readonly #port: Port;
  readonly #options: StickOptions;
  readonly #hooks: StickHooks;
  readonly #events: EventQueue;
  #report!: Report;
  /** The hold that stands for a latched value, so that whatever cancels also zeroes it. */
  #latched: Contact | undefined;
  /** The contact that is resting out the hold delay. */
  #waiting: Contact | undefined;
  /** What listeners last heard. NaN if they are owed `rg-change` whatever the value. */
  #toldX = 0;
  #toldY = 0;
  #toldDirection: Direction = '';

  constructor(port: Port, options: StickOptions, hooks: StickHooks) {
    this.#port = port;
    this.#options = options;
    this.#hooks = hooks;
    this.#events = new EventQueue(hooks.dispatch ?? ((event) => port.dispatch(event)));
    this.value = stickValue(0, 0, options, 0, '');
  }

  /** Answers a pointer's Down. */
  offer(contact: Contact, mode: StickMode): Answer {
    const unable = mode === 'fixed' ? 'consume' : 'pass';
    const awaited = this.#waiting && this.#waiting.reach < SLOP;
    if (contact.button || awaited || !this.#free()) return unable;
    const report = new Report(this.#port, contact);
    const offer = new RgJoystickEvent('rg-offer', report.fields, this.#port.idAt, this.value);
    if (!this.#port.dispatch(offer)) return 'refuse';
    const { holdDelay } = this.#options;
    if (holdDelay) return this.#free() ? this.#wait(report, mode, holdDelay) : unable;
    if (!this.#makeWay()) return unable;
    const onKnob = this.#isOnRestingKnob(report);
    const middle: Point = [report.frame.width / 2, report.frame.height / 2];
    const centre = mode === 'fixed' && !onKnob ? middle : this.#centreUnder(report, onKnob);
    return this.#drag(report, mode, centre);
  }

  /** Sets the output for a device without a pointer. Returns false if the stick cannot be had. */
  set(device: Device, x: number, y: number): boolean {
    if (!this.#free()) return false;
    const { router, anchor } = this.#port;
    const value = this.#valueAt(x, y);
    if (this.holder?.device === device) {
      if (value.direction) this.#move(value);
      else router.release(this.holder);
    } else if (!value.direction) {
      // A key that pushes nowhere must not take away what something else has set.
      if (device !== 'automation') return true;
      router.cancel('replaced', (held) => held === this.holder || held === this.#latched);
    } else if (this.#makeWay()) {
      const grip: Grip = {
        ...STILL,
        start: (contact) => this.#start(contact, new Report(this.#port, contact), value),
        end: (contact) => this.#finish(contact),
        cancel: (contact, reason) => this.#finish(contact, reason),
      };
      router.hold(this.#port.sample(device), grip, anchor);
    } else return false;
    return true;
  }

  /** Applies a new `axis`, `shape` or `directions` to the value that it has now. */
  reshape(): void {
    const { holder } = this;
    const { valueX, valueY } = this.value;
    if (holder?.virtual) this.set(holder.device, valueX, valueY);
    else if (holder) holder.grip?.move(holder);
    else if (this.#latched) {
      const value = this.#restingValue(valueX, valueY);
      if (!value.direction) this.#port.router.release(this.#latched);
      this.#move(value);
    }
  }

  /** A latched output, with the knob where a pointer would have to hold it. */
  #restingValue(x: number, y: number): StickValue {
    const value = this.#valueAt(x, y);
    const [knobX, knobY] = offsetFor(value, this.#options.shape, this.#options.deadZone);
    return { ...value, knobX, knobY };
  }

  #valueAt(x: number, y: number, deadZone = 0): StickValue {
    return stickValue(x, y, this.#options, deadZone, this.value.direction);
  }

  #free(): boolean {
    return (!this.holder || !!this.holder.virtual) && this.#hooks.ready();
  }

  /** Cancels a key's or a script's hold, and says whether the stick may start after that. */
  #makeWay(): boolean {
    if (this.#free()) this.#port.router.cancel('replaced', (held) => held === this.holder);
    return !this.holder && this.#hooks.ready();
  }

  /** Becomes a drag once the contact has rested for `delay` ms. Until then it may scroll the page. */
  #wait(report: Report, mode: StickMode, delay: number): Grip {
    const onKnob = this.#isOnRestingKnob(report);
    let timer: ReturnType<typeof setTimeout>;
    let drag: Grip | undefined;
    const stopWaiting = (contact: Contact): void => {
      clearTimeout(timer);
      if (this.#waiting === contact) this.#waiting = undefined;
    };
    const startDrag = (contact: Contact): void => {
      stopWaiting(contact);
      if (contact.reach >= SLOP || !this.#makeWay() || !contact.grip) return;
      report.update();
      drag = this.#drag(report, mode, this.#centreUnder(report, onKnob));
      drag.start(contact);
    };
    return {
      start: (contact) => {
        this.#waiting = contact;
        timer = setTimeout(() => startDrag(contact), delay);
      },
      move: (contact) => drag?.move(contact),
      end: (contact) => {
        stopWaiting(contact);
        drag?.end(contact);
      },
      cancel: (contact, reason) => {
        stopWaiting(contact);
        drag?.cancel(contact, reason);
      },
      pans: () => !drag,
    };
  }

  #isOnRestingKnob({ fields, frame }: Report): boolean {
    if (!this.#latched) return false;
    const radius = radiusOf(frame);
    const x = (fields.localX - frame.width / 2) / radius - this.value.knobX;
    const y = (frame.height / 2 - fields.localY) / radius - this.value.knobY;
    return lengthOf(x, y) <= (this.#options.knobRatio ?? DEFAULT_KNOB_RATIO);
  }

  /** The centre from which the pointer reads as zero, or if it `resumes` as the resting value. */
  #centreUnder({ fields, frame }: Report, resumes: boolean): Point {
    const { shape, deadZone } = this.#options;
    const [x, y] = resumes ? offsetFor(this.value, shape, deadZone) : [0, 0];
    return [fields.localX - x * radiusOf(frame), fields.localY + y * radiusOf(frame)];
  }

  #drag(report: Report, mode: StickMode, [centreX, centreY]: Point): Grip {
    const { fields, frame } = report;
    const radius = radiusOf(frame);
    const region = mode === 'following' && this.#hooks.region(frame);
    const floats = mode !== 'fixed';
    const read = (): StickValue => {
      const { axis, deadZone } = this.#options;
      const x = axis === 'y' ? 0 : fields.localX - centreX;
      const y = axis === 'x' ? 0 : fields.localY - centreY;
      let value = this.#valueAt(x / radius, -y / radius, deadZone);
      if (region && value.travel > 1) {
        // The knob is on the rim: bring the base along until the knob is under the pointer.
        centreX = clamp(centreX + x - value.knobX * radius, region.left, region.right);
        centreY = clamp(centreY + y + value.knobY * radius, region.top, region.bottom);
        const offsetX = (fields.localX - centreX) / radius;
        const offsetY = (centreY - fields.localY) / radius;
        value = this.#valueAt(offsetX, offsetY, deadZone);
      }
      if (floats) {
        this.shiftX = centreX - frame.width / 2;
        this.shiftY = centreY - frame.height / 2;
      }
      return value;
    };
    return {
      start: (contact) => this.#start(contact, report, read()),
      move: () => {
        report.update();
        this.#move(read());
      },
      end: (contact) => this.#finish(contact),
      cancel: (contact, reason) => this.#finish(contact, reason),
    };
  }

  #start(contact: Contact, report: Report, value: StickValue): void {
    if (this.#latched) this.#port.router.release(this.#latched);
    this.holder = contact;
    this.#report = report;
    this.radius = radiusOf(report.frame);
    this.value = value;
    // `rg-start` carries this value, so a reset is owed even if a listener lets go at once.
    if (value.direction && !this.#toldX && !this.#toldY) this.#toldX = NaN;
    this.#events.sendAfter(
      () => this.#hooks.changed('start', report.fields),
      this.#event('rg-start'),
    );
    if (this.holder === contact) this.#announce();
  }

  #move(value: StickValue): void {
    this.value = value;
    this.#hooks.changed('move', this.#report.fields);
    this.#announce();
  }

  #announce(): void {
    this.#events.send(this.#change());
    if (this.value.direction !== this.#toldDirection) this.#events.send(this.#turn());
  }

  /** Ends a hold, or with no `contact` zeroes a latched value. */
  #finish(contact: Contact | undefined, reason?: CancelReason): void {
    const latch = reason || contact?.virtual ? 'none' : this.#options.latch;
    const { valueX, valueY } = this.value;
    this.holder = undefined;
    this.#latched = undefined;
    this.shiftX = 0;
    this.shiftY = 0;
    this.value = this.#restingValue(
      latch === 'x' || latch === 'both' ? valueX : 0,
      latch === 'y' || latch === 'both' ? valueY : 0,
    );
    if (this.value.direction) this.#latch(contact!.device);
    this.#report.update(reason);
    this.#events.sendAfter(
      () => this.#hooks.changed(reason ? 'cancel' : 'end', this.#report.fields),
      this.#change(!!reason),
      this.#turn(),
      contact && this.#event(reason ? 'rg-cancel' : 'rg-end'),
      contact && !reason && isTap(contact) && this.#event('rg-tap'),
    );
  }

  #latch(device: Device): void {
    const grip: Grip = {
      ...STILL,
      start: (contact) => {
        this.#latched = contact;
      },
      end: () => {
        this.#latched = undefined;
      },
      cancel: (_, reason) => this.#finish(undefined, reason),
    };
    this.#port.router.hold(this.#port.sample(device), grip, this.#port.anchor);
  }

  /** `rg-change`, if the value differs by more than rounding from the last that was heard. */
  #change(always?: boolean): Event | false {
    const x = Math.fround(this.value.valueX);
    const y = Math.fround(this.value.valueY);
    if (!always && x === this.#toldX && y === this.#toldY) return false;
    this.#toldX = x;
    this.#toldY = y;
    return this.#event('rg-change');
  }

  /** `rg-direction`, if the direction is not the last that was heard. */
  #turn(): Event | false {
    if (this.value.direction === this.#toldDirection) return false;
    this.#toldDirection = this.value.direction;
    return this.#event('rg-direction');
  }

  #event(type: string): Event | false {
    const fields = this.#report.tell();
    if (this.#hooks.fires?.(type) === false) return false;
    return new RgJoystickEvent(type, fields, this.#port.idAt, this.value);
  }
}
