/* eslint-disable @typescript-eslint/no-this-alias -- an alias gives a constructor a writable view of read-only fields */
import type { CancelReason, Sample } from './contact.js';

/** What every event of a control says about the input behind it. */
export interface PointerFields extends Sample {
  /** The control, scene node or world object that owns the contact. */
  control: EventTarget;
  /** Whether control was lost. */
  canceled: boolean;
  /** Why it was cancelled, or `''`. */
  reason: CancelReason | '';
  /** In the CSS pixels of the control's host or panel, or of the viewport if it has neither. */
  x: number;
  y: number;
  /** In the control's own CSS pixels, from its top left corner. */
  localX: number;
  localY: number;
  /** The change of `x` and `y` since this contact's last event. On `rg-wheel`, the scroll. */
  deltaX: number;
  deltaY: number;
  /** The owner's semantic id: its `automation-id`, else its `id`. */
  currentTargetId: string;
  /** The control's `name`. */
  name: string;
  /** The control's `bindingKey`. */
  bindingKey: string;
}

export type Direction =
  'right' | 'up-right' | 'up' | 'up-left' | 'left' | 'down-left' | 'down' | 'down-right' | '';

export interface StickFields {
  /** From -1 to 1, positive to the right. */
  valueX: number;
  /** From -1 to 1, positive upwards. */
  valueY: number;
  /** From 0 to 1. */
  magnitude: number;
  /** In radians from 0 up to 2π, anticlockwise from right. */
  angle: number;
  /** `up`, `up-right` and so on, or `''` at the centre. */
  direction: Direction;
  /** The offset from the centre in radii, before any clamp. */
  travel: number;
}

/** Gives the semantic id of the interactive thing at a client point. */
export type IdAt = (clientX: number, clientY: number) => string;

export interface RgPointerEvent extends Readonly<PointerFields> {}

/** An event of a pressable, a scene node or, as its subclasses, a stick or a world object. */
export class RgPointerEvent extends Event {
  readonly #idAt: IdAt | undefined;

  constructor(type: string, fields: PointerFields, idAt?: IdAt) {
    super(type, {
      bubbles: type !== 'rg-pointerenter' && type !== 'rg-pointerleave',
      cancelable: type === 'rg-offer' || type === 'rg-wheel' || type === 'rg-tap',
      composed: true,
    });
    this.#idAt = idAt;
    // One by one, since `Object.assign` on an event would take a third of a move's whole time.
    const self: PointerFields = this;
    self.device = fields.device;
    self.pointerId = fields.pointerId;
    self.button = fields.button;
    self.primary = fields.primary;
    self.clientX = fields.clientX;
    self.clientY = fields.clientY;
    self.pressure = fields.pressure;
    self.width = fields.width;
    self.height = fields.height;
    self.control = fields.control;
    self.canceled = fields.canceled;
    self.reason = fields.reason;
    self.x = fields.x;
    self.y = fields.y;
    self.localX = fields.localX;
    self.localY = fields.localY;
    self.deltaX = fields.deltaX;
    self.deltaY = fields.deltaY;
    self.currentTargetId = fields.currentTargetId;
    self.name = fields.name;
    self.bindingKey = fields.bindingKey;
  }

  /** The semantic id of the interactive element now under the pointer. Reading it hit-tests. */
  get targetId(): string {
    return this.#idAt?.(this.clientX, this.clientY) ?? '';
  }
}

export interface RgJoystickEvent extends Readonly<StickFields> {}

/** An event of a stick. */
export class RgJoystickEvent extends RgPointerEvent {
  constructor(
    type: string,
    fields: PointerFields,
    idAt?: IdAt,
    value = fields as PointerFields & StickFields as StickFields,
  ) {
    super(type, fields, idAt);
    const self: StickFields = this;
    self.valueX = value.valueX;
    self.valueY = value.valueY;
    self.magnitude = value.magnitude;
    self.angle = value.angle;
    self.direction = value.direction;
    self.travel = value.travel;
  }
}

/** The events of anything that can be pressed. */
export type PressEventMap<E = RgPointerEvent> = Record<
  | 'rg-press'
  | 'rg-release'
  | 'rg-pointerdown'
  | 'rg-pointermove'
  | 'rg-pointerup'
  | 'rg-pointercancel'
  | 'rg-pointerenter'
  | 'rg-pointerleave'
  | 'rg-click'
  | 'rg-dblclick'
  | 'rg-contextmenu'
  | 'rg-wheel',
  E
>;

export type StickEventMap = Record<
  'rg-offer' | 'rg-start' | 'rg-change' | 'rg-direction' | 'rg-end' | 'rg-cancel' | 'rg-tap',
  RgJoystickEvent
>;

/** Types `addEventListener` and `removeEventListener` on a class that it is merged into. */
export interface Listens<Events> {
  <K extends keyof Events>(
    type: K,
    listener: (event: Events[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  (
    type: string,
    listener: EventListenerOrEventListenerObject | null,
    options?: boolean | AddEventListenerOptions,
  ): void;
}
