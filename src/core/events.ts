/* eslint-disable @typescript-eslint/no-this-alias -- an alias gives a constructor a writable view of read-only fields */
import type { CancelReason, Sample } from './contact.js';

/** What every event of a control says about the input behind it. */
export interface PointerFields extends Sample {
  /**
   * The control, scene node or world object that owns the contact. It stays the same when a shadow
   * root changes `target`.
   */
  control: EventTarget;
  /** Whether the input was cancelled, and not released by the player. */
  canceled: boolean;
  /** Why the input was cancelled. It is `''` if it was not. */
  reason: CancelReason | '';
  /**
   * The position from the top left corner of the control's host or panel, in its CSS pixels, under
   * any transform. If there is no host or panel, it is the position in the viewport.
   */
  x: number;
  y: number;
  /** The position from the top left corner of the control, in its own CSS pixels. */
  localX: number;
  localY: number;
  /**
   * The change of `x` and `y` since the previous event of this contact. On `rg-wheel`, it is the
   * distance to scroll, in pixels.
   */
  deltaX: number;
  deltaY: number;
  /** The `automation-id` of the owner, or its `id` if it has none. */
  currentTargetId: string;
  /** The control's `name`. */
  name: string;
  /** The control's `bindingKey`. */
  bindingKey: string;
}

export type Direction =
  'right' | 'up-right' | 'up' | 'up-left' | 'left' | 'down-left' | 'down' | 'down-right' | '';

export interface StickFields {
  /** The horizontal value, from -1 to 1. Right is positive. */
  valueX: number;
  /** The vertical value, from -1 to 1. Up is positive. */
  valueY: number;
  /** The length of the value, from 0 to 1. */
  magnitude: number;
  /** The angle in radians, from 0 up to 2π. It is measured anticlockwise from the right. */
  angle: number;
  /** The nearest of eight directions, or `''` at the centre. */
  direction: Direction;
  /** The distance from the centre, where 1 is the rim. It is above 1 beyond the rim. */
  travel: number;
}

/** Gives the semantic id of the interactive thing at a client point. */
export type IdAt = (clientX: number, clientY: number) => string;

export interface RgPointerEvent extends Readonly<PointerFields> {}

/** An event of a pressable or a scene node. The events of sticks and world objects extend it. */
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

  /**
   * The `automation-id` or `id` of the interactive element that is now under the pointer, or `''`.
   * Reading it runs a hit test.
   */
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
