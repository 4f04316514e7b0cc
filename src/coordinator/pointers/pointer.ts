import type { Contact, Device, PointerName, Sample } from '../../core/contact.js';
import type { Point } from '../../core/space.js';
import { PageView } from './page-view.js';

/** How a mouse points when its cursor does not: it is locked, or a world's crosshair. */
export interface Aim {
  /** The world that it aims in, or else the element that it is locked to. */
  element: Element;
  /** The client point that it aims through. A mouse that is only locked has none. */
  point?: Point;
}

/** A finger, pen or mouse. */
export class Pointer implements Sample {
  readonly device: Device;
  readonly pointerId: number;
  readonly page = new PageView();
  button = 0;
  buttons = 0;
  primary = true;
  pressure = 0;
  width = 1;
  height = 1;
  /** Where the browser says that it is. */
  cursorX = 0;
  cursorY = 0;
  aim: Aim | undefined;
  /** What it is on, where a hit test cannot tell: its event had no coordinates, or just missed. */
  element: Element | undefined;
  /** The `timeStamp` and `isTrusted` of its last event. */
  time = 0;
  trusted = false;
  /** Its first contact, which decides what the page sees until every button is up. */
  lead: Contact | undefined;
  /** The `touchstart` of that contact, as the page saw it. */
  touchStart: Event | undefined;
  #retired: AbortController | undefined;

  constructor({ device, pointerId }: PointerName) {
    this.device = device;
    this.pointerId = pointerId;
  }

  /** Aborts once its contacts, and the mouse events, touch events and click that follow them, are over. */
  get untilRetired(): AbortSignal {
    this.#retired ??= new AbortController();
    return this.#retired.signal;
  }

  /** Where it points. */
  get clientX(): number {
    return this.aim?.point?.[0] ?? this.cursorX;
  }

  get clientY(): number {
    return this.aim?.point?.[1] ?? this.cursorY;
  }

  /** Lets go of all that it refers to. */
  retire(): void {
    this.#retired?.abort();
    this.#retired = undefined;
    this.element = undefined;
    this.page.forgetElements();
  }
}
