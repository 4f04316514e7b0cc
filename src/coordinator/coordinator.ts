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
  /** `down`, `move`, `up` or `cancel`. A mouse or pen that only hovers has moves too. */
  phase: Phase;
  /** Whether a lane took the contact. */
  handled: boolean;
  /** The lane that took the contact, or null. */
  lane: LaneName | null;
  /** The element, scene node or world object that has the contact, or null. */
  owner: EventTarget | null;
  /** Whether `phase` is `cancel`. */
  canceled: boolean;
  /** Why it was cancelled, or `''`. */
  reason: CancelReason | '';
}

export interface RgRouteEvent extends Readonly<RouteFields> {}

/** Fired on the coordinator for each input, after its owner has had it. */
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
 * The public face of a document's one pointer coordinator. Get it from `getCoordinator`.
 *
 * @fires {RgRouteEvent} rg-route - An input has been routed, and its owner has had it.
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

  /** Every finger that is down, and every mouse and pen that is over the document. */
  get pointers(): PointerState[] {
    return pointersOf(this.#hub).all.map(({ device, pointerId, clientX, clientY, buttons }) => {
      return { device, pointerId, clientX, clientY, buttons };
    });
  }

  /** The contacts that are down and have not been cancelled. */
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

  /** While true, only pressables and native controls in the screen lane work. */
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

  /** Cancels every contact and every value that our controls hold. */
  cancelAll(): void {
    this.#hub.router.cancel('requested');
  }

  /** The screen hosts, and the controls outside any, ours and native, as JSON. */
  snapshot(): SemanticNode[] {
    return this.#automation.snapshot(this.#hub);
  }

  /**
   * Presses, sets or focuses a control of the snapshot, as a screen reader would.
   * @returns False if a pause, or a pointer that holds the stick, kept it from acting.
   * @throws If the id is unknown or ambiguous, the action unsupported, the control disabled or the
   * value bad. Nothing changes then.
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
