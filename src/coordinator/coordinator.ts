import { copySample } from '../core/contact.js';
import type { CancelReason, Contact, Device, LaneName, Sample } from '../core/contact.js';
import type { Listens } from '../core/events.js';
import type { Phase } from '../core/router.js';
import type { Hub } from './hub.js';
import { pointersOf } from './pointers/pointer-table.js';
import type { SemanticNode, SemanticRequest } from './semantics.js';

/** The automation feature, which whoever makes a coordinator hands to it. */
export interface Automation {
  snapshot(hub: Hub): SemanticNode[];
  perform(hub: Hub, request: SemanticRequest): boolean;
}

export interface PointerState {
  device: Device;
  pointerId: number;
  clientX: number;
  clientY: number;
  buttons: number;
}

export interface ContactState {
  device: Device;
  pointerId: number;
  button: number;
  clientX: number;
  clientY: number;
  /** Null, like `owner`, if no lane took it. */
  lane: LaneName | null;
  owner: EventTarget | null;
}

interface RouteFields extends Sample {
  /** The kind of input. A mouse or pen that only hovers also has `move` events. */
  phase: Phase;
  /** Whether a lane took the contact. */
  handled: boolean;
  /** The lane that took the contact, or null if none did. */
  lane: LaneName | null;
  /** The element, scene node or world object that owns the contact, or null. */
  owner: EventTarget | null;
  /** Whether `phase` is `cancel`. */
  canceled: boolean;
  /** Why the contact was cancelled. It is `''` if it was not. */
  reason: CancelReason | '';
}

export interface RgRouteEvent extends Readonly<RouteFields> {}

/** The coordinator fires this event for each pointer input, after the owner has received it. */
export class RgRouteEvent extends Event {
  constructor(fields: RouteFields) {
    super('rg-route', { bubbles: true, composed: true });
    Object.assign(this, fields);
  }
}

export interface Coordinator {
  removeEventListener: Listens<{ 'rg-route': RgRouteEvent }>;
}

/**
 * The coordinator decides who gets each finger, pen and mouse button in a document. Get it from
 * `getCoordinator()`.
 *
 * `snapshot()` lists the hosts, the overlays and the controls outside them, in the order of the
 * rendered tree. It includes native controls. It runs only when you call it, and its time grows
 * linearly with the size of the page. Each item has these fields:
 *
 * - `id` is the `automation-id`, or else the `id`, or else an overlay control's `name`, or else
 *   `''`. If another library's element wraps one native control in a shadow root, that control gets
 *   the id of the element.
 * - `role` is `joystick` for a stick, `group` for a host or an overlay, or an ARIA role such as
 *   `button`. It is `generic` for an element that has only a `tabindex` or an `onclick`.
 * - `label` comes from `aria-labelledby`, `aria-label`, a `<label>`, the content, `title` or
 *   `placeholder`, in that order. Text that CSS generates is not read.
 * - `bounds` is `{x, y, width, height}` in the viewport. The bounds of a stick follow its base.
 * - `disabled` is also true inside a disabled host or `<fieldset>`.
 * - `value` is `'x,y'` for a stick, the text of a field, and `'true'` or `'false'` for a checkbox
 *   or a toggle. Otherwise it is `null`.
 * - `actions` lists what `perform()` accepts for the item. It is empty while the item is disabled.
 * - `children` lists the controls inside it. Plain containers are skipped.
 *
 * The snapshot leaves out world panels, scene nodes, colliders, drags, pinches and the values of
 * passwords. It leaves out anything that is not rendered, is inert, is `aria-hidden` or is behind a
 * modal dialog. It does not look into iframes, or into closed shadow roots that hold none of our
 * elements.
 *
 * `perform({id, action, value})` takes the `id` of an item, or the `name` of an overlay control.
 * The `action` is one of these:
 *
 * - `press` does what a screen reader's click does. It works on pressables, overlay buttons, native
 *   buttons, links and checkboxes.
 * - `setValue` calls `setValue(value)` on a stick. On a field, a range or a `<select>`, it sets the
 *   value and fires `input` and `change`. An option is found by its value or its label.
 * - `focus` moves the focus to the control.
 *
 * `perform()` throws a `RangeError` that names the cause if the id is unknown, hidden or ambiguous,
 * if the control is disabled, if it does not support the action, or if a field cannot hold the
 * value. It throws a `TypeError` if the id, the action or the value is missing, or if a stick's
 * value is malformed. Nothing changes when it throws.
 *
 * @fires {RgRouteEvent} rg-route - A pointer input has been routed, and its owner has received it.
 */
export class Coordinator extends EventTarget {
  readonly #hub: Hub;
  readonly #automation: Automation;
  #reporting = false;

  /** @internal */
  constructor(hub: Hub, automation: Automation) {
    super();
    this.#hub = hub;
    this.#automation = automation;
  }

  /**
   * Every finger that is down, and every mouse and pen that is over the document. Each item is
   * `{device, pointerId, clientX, clientY, buttons}`.
   */
  get pointers(): PointerState[] {
    return pointersOf(this.#hub).all.map(({ device, pointerId, clientX, clientY, buttons }) => {
      return { device, pointerId, clientX, clientY, buttons };
    });
  }

  /**
   * The contacts that are down and have not been cancelled. Each item is
   * `{device, pointerId, button, clientX, clientY, lane, owner}`. `lane` and `owner` are null if no
   * lane took the contact.
   */
  get contacts(): ContactState[] {
    return this.#hub.router.contacts
      .filter(({ dead, virtual }) => !dead && !virtual)
      .map(({ device, pointerId, button, clientX, clientY, lane, owner }) => {
        return { device, pointerId, button, clientX, clientY, lane, owner: owner as EventTarget };
      });
  }

  /** The fingers that no lane took. */
  get touches(): ContactState[] {
    return this.contacts.filter(({ device, lane }) => device === 'touch' && !lane);
  }

  /**
   * Setting it to true cancels everything. While it is true, only pressables and native controls in
   * the `screen` lane work, and actions that have `whilePaused`.
   */
  get paused(): boolean {
    return this.#hub.router.paused;
  }

  set paused(value: boolean) {
    const { router } = this.#hub;
    if (typeof (value ?? false) !== 'boolean') {
      console.warn(`Coordinator: paused must be true or false, not ${String(value)}.`);
    } else if (router.paused !== !!value) {
      router.paused = !!value;
      if (value) router.cancel('paused');
    }
  }

  /** Cancels every contact, and every value that is held by a key, a gamepad or a script. */
  cancelAll(): void {
    this.#hub.router.cancel('requested');
  }

  /** Lists the controls on the screen, as JSON. */
  snapshot(): SemanticNode[] {
    return this.#automation.snapshot(this.#hub);
  }

  /**
   * Presses, sets or focuses a control of the snapshot, as a screen reader would.
   * @returns False if it could not act, because of a pause or because a pointer holds the stick.
   * @throws If the request is not valid for that control. Nothing changes then.
   */
  perform(request: SemanticRequest): boolean {
    return this.#automation.perform(this.#hub, request);
  }

  override addEventListener: Listens<{ 'rg-route': RgRouteEvent }> = (
    type: string,
    listener: unknown,
    options?: boolean | AddEventListenerOptions,
  ): void => {
    super.addEventListener(type, listener as EventListener, options);
    if (!this.#reporting) this.#report();
  };

  /** Until somebody listens, a move costs no event. */
  #report(): void {
    const hub = this.#hub;
    this.#reporting = true;
    const fire = (phase: Phase, from: Partial<Contact> & Sample, reason?: CancelReason): void => {
      const { lane = null, owner = null } = from;
      const fields = { phase, handled: !!lane, lane, owner: owner as EventTarget | null };
      const loss = { canceled: !!reason, reason: reason ?? ('' as const) };
      this.dispatchEvent(new RgRouteEvent({ ...copySample(from), ...fields, ...loss }));
    };
    hub.router.observers.add((phase, contact, reason) => {
      if (!contact.virtual) fire(phase, contact, reason);
    });
    const fireMove = (pointer: Sample): void => fire('move', pointer);
    pointersOf(hub).onHover = fireMove;
    hub.router.followers.add(fireMove);
  }
}
