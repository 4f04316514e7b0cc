import type { Step } from '../../actions/model/action-state.js';
import { AT_REST } from '../../actions/model/merge.js';
import type { Reading } from '../../actions/model/merge.js';
import { RgGestureEvent } from '../../controls/look-zone.js';
import { Report } from '../../controls/report.js';
import type { Port } from '../../controls/report.js';
import type { CancelReason, Device } from '../../core/contact.js';
import { eventQueue } from '../../core/event-queue.js';
import type { EventQueue } from '../../core/event-queue.js';
import { RgJoystickEvent, RgPointerEvent } from '../../core/events.js';
import type { PointerFields } from '../../core/events.js';

/** Fires one control's events: once for each change of its action, whichever source has made it. */
export class ControlEvents {
  readonly send: EventQueue;
  readonly #port: Port;
  /** What listeners last heard. */
  #told = AT_REST;
  /** Describes a device that has no pointer. It is kept, since measuring forces layout. */
  #report: Report | undefined;

  /** @param publish Gets each event after the control's listeners. */
  constructor(port: Port, publish: (event: RgPointerEvent) => void) {
    this.#port = port;
    this.send = eventQueue((event) => {
      port.dispatch(event);
      publish(event as RgPointerEvent);
    });
  }

  /** Whether listeners know it to be held. */
  get isHeld(): boolean {
    return this.#told.held;
  }

  /** The fields of an event that a key, a gamepad or a locked mouse has caused. */
  fieldsOf(device: Device, reason?: CancelReason): PointerFields {
    const port = this.#port;
    this.#report ??= new Report(port, port.sample(device));
    return {
      ...this.#report.fields,
      ...port.labels(),
      device,
      canceled: !!reason,
      reason: reason ?? '',
    };
  }

  /** Has the control measured afresh for its next event. */
  forgetPlace(): void {
    this.#report = undefined;
  }

  button(reading: Reading, fields: PointerFields): void {
    if (reading.held === this.#told.held) return;
    this.#told = reading;
    const type = reading.held ? 'rg-press' : 'rg-release';
    this.send(new RgPointerEvent(type, fields, this.#port.idAt));
  }

  /** @param isLost Its last source was cancelled, which is said even if it was at zero. */
  stick(reading: Reading, fields: PointerFields, isLost: boolean): void {
    const isSame = reading.valueX === this.#told.valueX && reading.valueY === this.#told.valueY;
    if (isSame && !isLost) return;
    this.#told = reading;
    this.send(new RgJoystickEvent('rg-change', fields, this.#port.idAt, reading));
  }

  /** @param from The fields of a contact, which may be another control's. */
  gesture(type: 'rg-change' | 'rg-tap', step: Step, from: PointerFields): void {
    const port = this.#port;
    const fields = { ...from, ...port.labels(), control: port.owner, ...step };
    this.send(new RgGestureEvent(type, fields, port.idAt));
  }
}
