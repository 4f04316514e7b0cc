// How to describe a kind of control to `neverStuck`.
import type { Point } from '../../support/devices.js';

/** The events of one family of controls, as lists of types. */
export interface Lifecycle {
  /** Once it is taken. */
  start: string;
  cancel: string;
  /** On a normal release. */
  end: string;
  isHeld(control: any): boolean;
}

export const STICK: Lifecycle = {
  start: 'rg-start rg-change',
  cancel: 'rg-change rg-cancel',
  end: 'rg-change rg-end',
  isHeld: (stick) => stick.active || stick.valueX !== 0 || stick.valueY !== 0,
};

export const PRESS: Lifecycle = {
  start: 'rg-pointerdown rg-press',
  cancel: 'rg-pointercancel rg-release',
  end: 'rg-release rg-pointerup rg-click',
  isHeld: (control) => control.pressed,
};

/** One control in its cell, and what the causes act on. */
export interface Subject {
  /** What fires the events. By default, the element with the class `control`. */
  control: any;
  /** What is removed, hidden or made inert. By default, the control. */
  element: HTMLElement;
  /** What is disabled as its host. By default, the host, panel or overlay around the element. */
  host: any;
  /** By default, sets the control's `disabled`. */
  disable(disabled: boolean): void;
}

/** A way to hold a control without a pointer. */
export interface Holder {
  hold(subject: Subject): unknown;
  release(subject: Subject): unknown;
}

export interface Kind {
  name: string;
  lifecycle: Lifecycle;
  /**
   * What goes in a positioned cell of 400 × 300 px, over a canvas. If it uses `key`, which is a
   * `KeyboardEvent.code`, the control must emit that key while it is held.
   */
  html(key: string): string;
  /** Builds whatever HTML cannot, and returns what differs from the defaults. */
  setUp?(cell: HTMLElement, key: string): Partial<Subject> | void;
  /** Where a pointer goes down in the cell, then where it moves. By default, the cell's centre. */
  path?: Point[];
  /** By default, both. */
  pointers?: ('mouse' | 'touch')[];
  /** At most two, by name. Each holds a control of its own, after the pointers. */
  holders?: Record<string, Holder>;
  /** The page sees the native events of its contacts, as on a `<button>`. */
  shared?: boolean;
  /** The page has the contact at first, and then a `pointercancel`. */
  handedOver?: boolean;
  /** False for a kind that has no element to put in another place. */
  places?: false;
  /** It follows held keys and gamepads again after a pause, so a pause is tried only on its pointers. */
  resumes?: boolean;
  /** The pointer lifts before the cause, and leaves a value behind. */
  lifts?: boolean;
  /** The pointer has it, but it has not started. */
  waits?: boolean;
  /** By the name of a cause, or of something harmless: false if it does not apply, or how its outcome differs. */
  except?: Record<string, false | { reason?: string; atOnce?: boolean }>;
}
