import { isTap } from '../core/contact.js';
import type { Contact } from '../core/contact.js';
import { RgPointerEvent } from '../core/events.js';
import type { IdAt, PointerFields } from '../core/events.js';
import type { Answer } from '../core/lane.js';
import { Report } from './report.js';
import type { Port } from './report.js';

/** The `rg-change` event of a drag or a pinch. It has the change since the previous event. */
export class RgGestureEvent extends RgPointerEvent {
  /** The factor by which the distance between the fingers has grown. It is 1 for a drag. */
  readonly scale: number;

  constructor(type: string, fields: PointerFields & { scale: number }, idAt?: IdAt) {
    super(type, fields, idAt);
    this.scale = fields.scale;
  }
}

/** A drag or pinch control, as the zone sees it. */
export interface Gesture {
  readonly port: Port;
  /** The contact that `fields` describes has moved it. */
  move(step: { deltaX: number; deltaY: number; scale: number }, fields: PointerFields): void;
  /** A finger has landed on a drag, or has left it. */
  touched(cause: 'start' | 'end' | 'cancel', fields: PointerFields): void;
  tap(fields: PointerFields): void;
}

interface Finger {
  contact: Contact;
  report: Report;
  /** The drag control at its Down. It does not pass to one that becomes live later. */
  drag: Gesture | undefined;
  mayPinch: boolean;
  /** It has been part of a pinch, so it is no tap. */
  pinched?: boolean;
}

/** Less than a pixel apart, the ratio of two distances would be unbounded. */
const spread = ([a, b]: Finger[]): number => {
  const [from, to] = [a!.report.fields, b!.report.fields];
  return Math.max(Math.hypot(from.x - to.x, from.y - to.y), 1);
};

/** Decides whether the fingers in the drag zone drag or pinch. */
export class LookZone {
  #drag: Gesture | undefined;
  #pinch: Gesture | undefined;
  #fingers: Finger[] = [];
  /** The touches of a pinch, or none. The first two measure it, and any others wait. */
  #pinching: Finger[] = [];
  #isJoining = false;

  /** Names the controls that are live. */
  use(drag: Gesture | undefined, pinch: Gesture | undefined): void {
    this.#drag = drag;
    this.#pinch = pinch;
    this.#assign();
  }

  /** The one finger that could pinch, if a second would make a pinch of it. */
  get loneFinger(): Contact | undefined {
    const [first, second] = this.#fingers.filter(({ mayPinch }) => mayPinch);
    return this.#pinch && !second ? first?.contact : undefined;
  }

  /** Runs what brings in a finger that is already down. The way that it has come so far moves nothing. */
  whileJoining(join: () => void): void {
    this.#isJoining = true;
    join();
    this.#isJoining = false;
  }

  /** @param mayPinch False for a finger in a stick's zone, which has come here since the stick is busy. */
  offer(contact: Contact, mayPinch = true): Answer {
    const drag = this.#drag;
    const control = drag ?? this.#pinch;
    if (contact.button || !control) return 'pass';
    const { port } = control;
    const report = new Report(port, contact);
    const { fields } = report;
    if (!port.dispatch(new RgPointerEvent('rg-offer', fields, port.idAt))) return 'refuse';
    // A listener may have changed the controls.
    if (control !== (this.#drag ?? this.#pinch)) return 'pass';
    const finger: Finger = { contact, report, drag, mayPinch };
    finger.mayPinch &&= contact.device === 'touch';
    const move = (): void => {
      const pinching = this.#pinching;
      const pinches = pinching.includes(finger);
      const before = pinches && spread(pinching);
      report.update();
      const { deltaX, deltaY } = report.tell();
      if (this.#isJoining) return;
      const scale = before ? spread(pinching) / before : 1;
      if (scale !== 1) this.#pinch!.move({ deltaX: 0, deltaY: 0, scale }, fields);
      else if (!pinches && (deltaX || deltaY)) drag?.move({ deltaX, deltaY, scale }, fields);
    };
    const leave = (cause: 'end' | 'cancel'): void => {
      this.#fingers = this.#fingers.filter((other) => other !== finger);
      this.#assign();
      drag?.touched(cause, fields);
    };
    return {
      anchor: port.anchor,
      start: () => {
        this.#fingers.push(finger);
        this.#assign();
        drag?.touched('start', fields);
      },
      move,
      end: () => {
        move();
        leave('end');
        if (isTap(contact) && !finger.pinched) control.tap(fields);
      },
      cancel: () => leave('cancel'),
    };
  }

  /** Gives each finger to the control that it now drives, so that it is cancelled with that one. */
  #assign(): void {
    const touches = this.#fingers.filter(({ mayPinch }) => mayPinch);
    this.#pinching = this.#pinch && touches[1] ? touches : [];
    for (const finger of this.#fingers) {
      const pinches = this.#pinching.includes(finger);
      const port = ((!pinches && finger.drag) || this.#pinch)?.port;
      finger.pinched ||= pinches;
      port?.router.reassign(finger.contact, port.owner, port.anchor);
    }
  }
}
