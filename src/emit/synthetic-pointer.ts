import { hubOf } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import type { Point } from '../core/space.js';
import { patch, withFields } from '../platform/patch.js';
import { focusedIn, pathOf } from '../platform/tree.js';
import { pointIn, viewOf } from '../platform/frames.js';
import { syntheticKeyboardOf } from './keyboard.js';

type Init = PointerEventInit & WheelEventInit;

/** What browsers report for a pressed pointer that cannot sense pressure. */
const USUAL_PRESSURE = 0.5;

/** A browser without pointer lock leaves these out of its events, so they are added as fields. */
const movementOf = ({ movementX = 0, movementY = 0 }: Init): Init => ({ movementX, movementY });

const takesFocus = (element: Element): boolean =>
  (element as HTMLElement).tabIndex >= 0 || element.hasAttribute('tabindex');

/** Moves focus as a mouse button that goes down on `target` does. */
export function focusAsClick(
  target: Element,
  accepts: (element: Element) => boolean = () => true,
): void {
  const { ownerDocument } = target;
  const focusable = pathOf(target).find((step) => takesFocus(step) && accepts(step));
  if (!ownerDocument.hasFocus()) viewOf(target).focus();
  if (focusable) (focusable as HTMLElement).focus({ preventScroll: true });
  else focusedIn(ownerDocument)?.blur();
}

/** Dispatches the events of a pointer that the browser does not know of. */
export class SyntheticPointer {
  /** In the client coordinates of the hub's window, also when the target is in a frame. */
  point: Point = [0, 0];
  buttons = 0;
  /** What the page has asked to have this pointer's events. */
  captor: Element | undefined;
  readonly #hub: Hub;
  readonly #pointerId: number;
  readonly #pointerType: string;

  constructor(hub: Hub, pointerId: number, pointerType: string) {
    this.#hub = hub;
    this.#pointerId = pointerId;
    this.#pointerType = pointerType;
  }

  /** Sends a pointer, mouse or wheel event. Returns false if it was prevented. */
  send(type: string, target: Element, more: Init = {}, fields?: object): boolean {
    const view = viewOf(target);
    const init = { ...this.#initAt(target), ...more };
    let Kind: typeof MouseEvent = view.MouseEvent;
    if (/^(pointer|click|auxclick|contextmenu)/.test(type)) Kind = view.PointerEvent;
    if (type.endsWith('wheel')) Kind = view.WheelEvent;
    const event = new Kind(type, init);
    return this.#dispatch(target, withFields(event, { ...movementOf(more), ...fields }));
  }

  /** Sends the pointer events of a move. Construct 3 listens only for the raw one, where there is one. */
  sendMove(target: Element, more: Init): void {
    if ('onpointerrawupdate' in viewOf(target)) {
      this.#sendCoalesced('pointerrawupdate', target, { ...more, cancelable: false });
    }
    this.#sendCoalesced('pointermove', target, more);
  }

  /** Sends a touch event that lists this finger alone. Returns false if it was prevented. */
  sendTouch(type: string, target: Element): boolean {
    const view = viewOf(target);
    const init = this.#initAt(target);
    const { clientX, clientY, screenX, screenY } = init;
    const touch = {
      ...{ identifier: this.#pointerId, target, clientX, clientY, screenX, screenY },
      ...{ pageX: clientX! + view.scrollX, pageY: clientY! + view.scrollY },
      ...{ radiusX: 1, radiusY: 1, rotationAngle: 0, force: 1 },
    };
    const listOf = (...touches: object[]): object =>
      Object.assign(touches, { item: (index: number) => touches[index] ?? null });
    const touches = this.buttons ? listOf(touch) : listOf();
    // Desktop Firefox and Safari would throw, since they have no `TouchEvent`. A `UIEvent` with the
    // same lists stands in for it.
    const Kind = (view as Partial<typeof view>).TouchEvent ?? view.UIEvent;
    const lists = { touches, targetTouches: touches, changedTouches: listOf(touch) };
    return this.#dispatch(target, withFields(new Kind(type, init), lists));
  }

  /** Sends the out, leave, over and enter events of a move from one element to another. */
  cross(family: 'pointer' | 'mouse', from: Element | undefined, to: Element | undefined): void {
    if (from === to) return;
    if (from && to && from.ownerDocument !== to.ownerDocument) {
      // A `relatedTarget` never names an element of another page.
      this.cross(family, from, undefined);
      this.cross(family, undefined, to);
      return;
    }
    const only = (element?: Element, other?: Element): Element[] =>
      pathOf(element).filter((step) => !pathOf(other).includes(step));
    const alone = { bubbles: false, cancelable: false, composed: false };
    if (from) this.send(`${family}out`, from, { relatedTarget: to });
    for (const left of only(from, to)) {
      this.send(`${family}leave`, left, { relatedTarget: to, ...alone });
    }
    if (to) this.send(`${family}over`, to, { relatedTarget: from });
    for (const entered of only(to, from).reverse()) {
      this.send(`${family}enter`, entered, { relatedTarget: from, ...alone });
    }
  }

  /**
   * Lets the page around `target` capture this pointer, which would otherwise throw.
   * @returns What ends the capture, and puts the platform's own methods back.
   */
  allowCapture(target: Element): () => void {
    const allowed = new AbortController();
    const { prototype } = viewOf(target).Element;
    const actions = {
      setPointerCapture: (element: Element) => {
        this.captor = element;
      },
      releasePointerCapture: () => {
        this.captor = undefined;
      },
      hasPointerCapture: (element: Element) => element === this.captor,
    };
    for (const [name, action] of Object.entries(actions)) {
      const replacement = (
        element: Element,
        original: ((pointerId: number) => unknown) | undefined,
        pointerId: number,
      ): unknown => (pointerId === this.#pointerId ? action(element) : original!(pointerId));
      patch(prototype, name, 'value', replacement, allowed.signal);
    }
    return () => {
      this.captor = undefined;
      allowed.abort();
    };
  }

  /**
   * Bevy would see no move. It reads only an event's coalesced events, and a constructed event has
   * none. So each move lists one copy of itself.
   */
  #sendCoalesced(type: string, target: Element, more: Init): void {
    const { PointerEvent } = viewOf(target);
    const init = { ...this.#initAt(target), ...more };
    // The copy is never dispatched, so it cannot work out what depends on its target.
    const copy = withFields(new PointerEvent(type, init), {
      ...movementOf(more),
      target,
      get offsetX() {
        return event.offsetX;
      },
      get offsetY() {
        return event.offsetY;
      },
    });
    const event: PointerEvent = new PointerEvent(type, { ...init, coalescedEvents: [copy] });
    this.#dispatch(target, withFields(event, movementOf(more)));
  }

  #initAt(target: Element): Init {
    const view = viewOf(target);
    const [clientX, clientY] = pointIn(view, this.#hub.view, this.point);
    return {
      ...syntheticKeyboardOf(this.#hub).eventInit,
      view,
      clientX,
      clientY,
      screenX: view.screenX + this.point[0],
      screenY: view.screenY + this.point[1],
      buttons: this.buttons,
      pressure: this.buttons && USUAL_PRESSURE,
      pointerId: this.#pointerId,
      pointerType: this.#pointerType,
      isPrimary: true,
    };
  }

  #dispatch(target: Element, event: Event): boolean {
    // Chromium's renderer crashes on a mouse event in a page that its frame has since left. Such a
    // page has no window, and gets no event.
    if (!target.ownerDocument.defaultView) return false;
    hubOf(target.ownerDocument).ownEvents.add(event);
    return target.dispatchEvent(event);
  }
}
