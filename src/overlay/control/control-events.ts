import type { Step } from '../../actions/model/action-state.js';
import type { ActionListener, Origin } from '../../actions/model/declared-action.js';
import { isButton } from '../../actions/model/declaration.js';
import { AT_REST } from '../../actions/model/merge.js';
import type { Reading } from '../../actions/model/merge.js';
import { RgGestureEvent } from '../../controls/look-zone.js';
import { Report } from '../../controls/report.js';
import { EventQueue } from '../../core/event-queue.js';
import { RgJoystickEvent, RgPointerEvent } from '../../core/events.js';
import type { PointerFields } from '../../core/events.js';
import type { RgControl } from './control.js';

const NO_STEP: Step = { deltaX: 0, deltaY: 0, scale: 1 };

/** Values that differ only by rounding are the same. */
const isSamePush = (a: Reading, b: Reading): boolean =>
  Math.fround(a.valueX) === Math.fround(b.valueX) &&
  Math.fround(a.valueY) === Math.fround(b.valueY);

/** Fires one control's events: once for each change of its action, whichever source has made it. */
export class ControlEvents implements ActionListener {
  readonly queue: EventQueue;
  readonly #control: RgControl;
  /** What listeners last heard. */
  #toldHeld = false;
  #toldPush = AT_REST;
  /** Describes a device that has no pointer. It is kept during a hold, since measuring forces layout. */
  #report: Report | undefined;

  /** @param publish Gets each event after the control's listeners. */
  constructor(control: RgControl, publish: (event: RgPointerEvent) => void) {
    this.#control = control;
    this.queue = new EventQueue((event) => {
      control.port.dispatch(event);
      publish(event as RgPointerEvent);
    });
  }

  changed(origin: Origin): void {
    const action = this.#control.declared!;
    const { kind } = action.settings;
    if (isButton(kind)) this.#buttonChanged(action.reading, origin);
    if (kind === 'aim') this.#stickChanged(action.reading, origin, false);
    // That the last source was cancelled is said even if it was at zero.
    if (kind === 'stick') this.#stickChanged(action.reading, origin, !action.hasSources);
    if (!action.hasSources) this.#report = undefined;
  }

  moved(step: Step, origin: Origin): void {
    if (this.#control.kind !== 'stick') this.#gesture('rg-change', step, this.#fieldsOf(origin));
  }

  tapped(fields: PointerFields): void {
    this.#gesture('rg-tap', NO_STEP, fields);
  }

  #buttonChanged(reading: Reading, origin: Origin): void {
    if (reading.held === this.#toldHeld) return;
    const control = this.#control;
    const fields = this.#fieldsOf(origin);
    const event = (type: string): Event => new RgPointerEvent(type, fields, control.port.idAt);
    this.#toldHeld = reading.held;
    this.queue.send(event(reading.held ? 'rg-press' : 'rg-release'));
    // A bound key or a gamepad flips a toggle as a finger does: when it lets go. Turbo does not.
    const isBound = !origin.fields && origin.source !== control.declared;
    if (control.kind !== 'button' || !control.toggle || !isBound || reading.held || origin.reason)
      return;
    control.checked = !control.checked;
    this.queue.send(event('rg-click'));
  }

  #stickChanged(reading: Reading, origin: Origin, wasLastSource: boolean): void {
    if (isSamePush(reading, this.#toldPush) && !(origin.reason && wasLastSource)) return;
    const { idAt } = this.#control.port;
    this.#toldPush = reading;
    this.queue.send(new RgJoystickEvent('rg-change', this.#fieldsOf(origin), idAt, reading));
  }

  /** @param from The fields of a contact, which may be another control's. */
  #gesture(type: 'rg-change' | 'rg-tap', step: Step, from: PointerFields): void {
    const { port } = this.#control;
    const fields = { ...from, ...port.labels(), control: port.owner, ...step };
    this.queue.send(new RgGestureEvent(type, fields, port.idAt));
  }

  /** A key, a gamepad or a locked mouse has no fields of its own. */
  #fieldsOf({ fields, device, reason }: Origin): PointerFields {
    if (fields) return fields;
    const { port } = this.#control;
    this.#report ??= new Report(port, port.sample(device));
    const loss = { canceled: !!reason, reason: reason ?? ('' as const) };
    return { ...this.#report.fields, ...port.labels(), device, ...loss };
  }
}
