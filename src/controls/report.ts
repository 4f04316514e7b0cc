import { copySample, follow } from '../core/contact.js';
import type { CancelReason, Device, Sample } from '../core/contact.js';
import type { IdAt, PointerFields } from '../core/events.js';
import type { Router } from '../core/router.js';
import type { Space } from '../core/space.js';

/** Where a control is. */
export interface Frame {
  width: number;
  height: number;
  /** From client coordinates to those of the control's host, panel or scene. */
  toSurface: Space;
  /** From those to the control's own. */
  toLocal: Space;
}

/** What a control's events call it. */
export type Labels = Pick<PointerFields, 'currentTargetId' | 'name' | 'bindingKey'>;

/** All that the logic of a control knows of the element, node or object that it drives. */
export interface Port {
  readonly owner: EventTarget;
  /** See `Contact.anchor`. */
  readonly anchor: object;
  readonly router: Router<never>;
  readonly idAt?: IdAt | undefined;
  /** Measures the control. Called once for each contact, as it starts. */
  frame(): Frame;
  labels(): Labels;
  /** A sample that stands for a device without a pointer. */
  sample(device: Device): Sample;
  dispatch(event: Event): boolean;
}

/** What a change of a control's state came from. */
export type Cause = 'start' | 'move' | 'end' | 'cancel';

/** Follows one contact through a control's frame, and keeps the fields for its events. */
export class Report {
  readonly frame: Frame;
  readonly fields: PointerFields;
  readonly #sample: Sample;
  #toldX = 0;
  #toldY = 0;

  constructor(port: Port, sample: Sample) {
    const frame = port.frame();
    this.frame = frame;
    this.#sample = sample;
    this.fields = {
      ...copySample(sample),
      ...port.labels(),
      control: port.owner,
      canceled: false,
      reason: '',
      x: 0,
      y: 0,
      localX: frame.width / 2,
      localY: frame.height / 2,
      deltaX: 0,
      deltaY: 0,
    };
    this.update();
    this.tell();
    this.fields.deltaX = 0;
    this.fields.deltaY = 0;
  }

  /** Catches up with the contact. Where the frame has no answer, the last good point holds. */
  update(reason?: CancelReason): void {
    const { fields, frame } = this;
    follow(fields, this.#sample);
    const point = frame.toSurface(fields.clientX, fields.clientY);
    const local = point && frame.toLocal(point[0], point[1]);
    if (local) {
      fields.x = point[0];
      fields.y = point[1];
      fields.localX = local[0];
      fields.localY = local[1];
    }
    fields.deltaX = fields.x - this.#toldX;
    fields.deltaY = fields.y - this.#toldY;
    if (reason) {
      fields.canceled = true;
      fields.reason = reason;
    }
  }

  /** The fields for an event. Later deltas count from here. */
  tell(): PointerFields {
    const { fields } = this;
    this.#toldX = fields.x;
    this.#toldY = fields.y;
    return fields;
  }
}
