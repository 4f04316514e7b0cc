import type { Hub } from '../coordinator/hub.js';
import { bitOf, MOUSE_BUTTONS } from '../core/mouse-buttons.js';
import { clamp } from '../core/space.js';
import type { Bounds, Point } from '../core/space.js';
import { pathOf } from '../platform/tree.js';
import type { SendUp } from './input-queue.js';
import { focusAsClick, SyntheticPointer } from './synthetic-pointer.js';

/** What a mouse needs to know of the game. Points are in the client coordinates of the hub's window. */
export interface MouseArea {
  bounds(): Bounds;
  elementAt(point: Point): Element;
  /** What the pointer is locked to, by a real or a simulated lock. */
  lockedElement(): Element | undefined;
}

/** The words of an `emit` for a mouse's buttons, in their order, and for its wheel. */
export const EMITTED_MOUSE_BUTTONS = MOUSE_BUTTONS.map((name) => `mouse-${name}`);
export const EMITTED_WHEEL = ['wheel-up', 'wheel-down'];
const [LEFT, RIGHT] = [0, 2];

/** Each overlay's mouse is a pointer of its own, with an id from here up. No real pointer has one. */
const FIRST_POINTER_ID = 902;
/** What Chromium reports for one notch of a wheel, as `deltaY` and as the legacy `wheelDelta`. */
const NOTCH = { deltaY: 100, wheelDelta: -120 };
/** What Firefox's `DOMMouseScroll` reports for one notch: three lines, on the vertical axis. */
const FIREFOX_NOTCH = { lines: 3, axis: 2 };
/** The radius of the ring that a stick aims on, as a part of the game's shorter side. */
const AIM_RADIUS = 0.35;
/** A second click within this many ms, and this many px, is a double click. */
const DOUBLE_CLICK = { time: 500, distance: 10 };

let mouseCount = 0;

/** Sends the pointer and mouse events that a mouse would. */
export class SyntheticMouse {
  readonly #area: MouseArea;
  readonly #pointer: SyntheticPointer;
  #placed = false;
  #hovered: WeakRef<Element> | undefined;
  /** The fractions of a pixel that `movementX` and `movementY` have yet to report. */
  #unreported: Point = [0, 0];
  #endCapture: (() => void) | undefined;
  /** False from when the page prevents `pointerdown` until every button is up. */
  #sendsMouseEvents = true;
  #lastClick: { time: number; point: Point } | undefined;

  constructor(hub: Hub, area: MouseArea) {
    this.#area = area;
    this.#pointer = new SyntheticPointer(hub, FIRST_POINTER_ID + mouseCount, 'mouse');
    mouseCount++;
  }

  get pressed(): boolean {
    return this.#pointer.buttons !== 0;
  }

  /** Puts the cursor somewhere, without telling the game. */
  place(point: Point): void {
    this.#placed = true;
    this.#pointer.point = point;
  }

  moveTo(point: Point): void {
    const [x, y] = this.#placed ? this.#pointer.point : point;
    if (this.#hovered && x === point[0] && y === point[1]) return;
    this.place(point);
    this.#move(point[0] - x, point[1] - y);
  }

  /** An unlocked cursor moves too, as far as the game's edge. */
  moveBy(deltaX: number, deltaY: number): void {
    if (!this.#area.lockedElement()) {
      const { left, top, right, bottom } = this.#area.bounds();
      const [x, y] = this.#cursor();
      this.place([clamp(x + deltaX, left, right - 1), clamp(y + deltaY, top, bottom - 1)]);
    }
    this.#move(deltaX, deltaY);
  }

  /** Puts the cursor on a ring around the game's centre, in a direction that has y up. */
  aim(x: number, y: number): void {
    this.moveTo(this.#fromCentre(x / Math.hypot(x, y), -y / Math.hypot(x, y)));
  }

  /** Puts an unlocked cursor back at the game's centre. That is no movement, or a view would turn back. */
  recentre(): void {
    if (this.#area.lockedElement()) return;
    this.place(this.#fromCentre(0, 0));
    this.#unreported = [0, 0];
    this.#move(0, 0);
  }

  /**
   * GameMaker and Defold would miss a `wheel` alone. They listen for the older names, which browsers
   * fire only for a real wheel. So the older event follows, as it would then.
   */
  turnWheel(notches: number): void {
    const pointer = this.#pointer;
    const target = this.#hover();
    const init = { deltaY: notches * NOTCH.deltaY };
    const wheelDelta = notches * NOTCH.wheelDelta;
    const legacy = { wheelDelta, wheelDeltaY: wheelDelta };
    if (!pointer.send('wheel', target, init, legacy)) return;
    const { lines, axis } = FIREFOX_NOTCH;
    if ('onmousewheel' in target) pointer.send('mousewheel', target, init, legacy);
    else pointer.send('DOMMouseScroll', target, { detail: notches * lines }, { axis });
  }

  press(button: number): SendUp {
    const pointer = this.#pointer;
    const pressedOn = this.#hover();
    const detail = button === LEFT && this.#isSecondClick() ? 2 : 1;
    const isFirst = !this.pressed;
    pointer.buttons |= bitOf(button);
    if (isFirst) {
      this.#endCapture = pointer.allowCapture(pressedOn);
      this.#sendsMouseEvents = pointer.send('pointerdown', pressedOn, { button });
    } else pointer.sendMove(pressedOn, { button });
    if (this.#sendMouse('mousedown', pressedOn, { button, detail })) focusAsClick(pressedOn);
    if (button === RIGHT) pointer.send('contextmenu', pressedOn, { button });

    return (canceled) => {
      // A game that listens on its canvas alone must not be left firing by a menu that has opened.
      const target = canceled && pressedOn.isConnected ? pressedOn : this.#hover();
      pointer.buttons &= ~bitOf(button);
      if (this.pressed) pointer.sendMove(target, { button });
      else pointer.send('pointerup', target, { button });
      this.#sendMouse('mouseup', target, { button, detail });
      if (!this.pressed) {
        this.#endCapture!();
        this.#endCapture = undefined;
        this.#sendsMouseEvents = true;
      }
      const clicked = pathOf(target).find((step) => pathOf(pressedOn).includes(step));
      if (clicked && !canceled) this.#click(clicked, button, detail);
    };
  }

  #click(target: Element, button: number, detail: number): void {
    const pointer = this.#pointer;
    const startsPair = button === LEFT && detail === 1;
    this.#lastClick = startsPair ? { time: performance.now(), point: pointer.point } : undefined;
    pointer.send(button === LEFT ? 'click' : 'auxclick', target, { button, detail });
    if (detail === 2) pointer.send('dblclick', target, { detail });
  }

  #isSecondClick(): boolean {
    if (!this.#lastClick) return false;
    const { time, point } = this.#lastClick;
    const [x, y] = this.#pointer.point;
    const distance = Math.hypot(x - point[0], y - point[1]);
    return performance.now() - time < DOUBLE_CLICK.time && distance < DOUBLE_CLICK.distance;
  }

  #fromCentre(unitX: number, unitY: number): Point {
    const { left, top, right, bottom } = this.#area.bounds();
    const radius = AIM_RADIUS * Math.min(right - left, bottom - top);
    return [(left + right) / 2 + unitX * radius, (top + bottom) / 2 + unitY * radius];
  }

  /** It starts at the game's centre. */
  #cursor(): Point {
    if (!this.#placed) this.place(this.#fromCentre(0, 0));
    return this.#pointer.point;
  }

  /** Finds what gets its events now, and tells the page if that has changed. */
  #hover(): Element {
    const pointer = this.#pointer;
    const cursor = this.#cursor();
    const captor = pointer.captor?.isConnected ? pointer.captor : undefined;
    const target = this.#area.lockedElement() ?? captor ?? this.#area.elementAt(cursor);
    const before = this.#hovered?.deref();
    this.#hovered = new WeakRef(target);
    pointer.cross('pointer', before, target);
    pointer.cross('mouse', before, target);
    return target;
  }

  /** Games read whole pixels, so a slow turn would otherwise be lost. */
  #move(deltaX: number, deltaY: number): void {
    const [x, y] = [this.#unreported[0] + deltaX, this.#unreported[1] + deltaY];
    const movement = { movementX: Math.round(x) || 0, movementY: Math.round(y) || 0 };
    this.#unreported = [x - movement.movementX, y - movement.movementY];
    const target = this.#hover();
    this.#pointer.sendMove(target, { ...movement, button: -1 });
    this.#sendMouse('mousemove', target, movement);
  }

  #sendMouse(type: string, target: Element, init: MouseEventInit): boolean {
    return this.#sendsMouseEvents && this.#pointer.send(type, target, init);
  }
}
