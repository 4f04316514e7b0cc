interface Registration {
  type: string;
  listener: unknown;
  capture: boolean;
  once?: boolean;
  signal?: AbortSignal;
}

/** A listener for one of these makes a scene node or a world object take a Down. */
export const ACTIONS: readonly string[] = [
  'rg-pointerdown',
  'rg-pointerup',
  'rg-press',
  'rg-click',
  'rg-dblclick',
  'rg-contextmenu',
];
export const HOVERS: readonly string[] = [
  'rg-pointerenter',
  'rg-pointerleave',
  'rg-pointermove',
  'rg-wheel',
];
export const TAPS: readonly string[] = ['rg-tap'];

const isCapturing = (options?: boolean | EventListenerOptions): boolean =>
  typeof options === 'object' ? !!options?.capture : !!options;

/** An `EventTarget` that knows what is being listened for, which the platform's does not tell. */
export class ListeningTarget extends EventTarget {
  #registrations: Registration[] = [];

  /** @internal */
  listensFor(types: readonly string[]): boolean {
    return this.#registrations.some(({ type, signal }) => types.includes(type) && !signal?.aborted);
  }

  /** @internal Called for each listener that is added. */
  protected listened?(type: string): void;

  override addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject | null,
    options?: boolean | AddEventListenerOptions,
  ): void {
    super.addEventListener(type, listener, options);
    const capture = isCapturing(options);
    this.#forget(({ signal }) => !!signal?.aborted);
    const known = this.#registrations.some(
      (old) => old.type === type && old.listener === listener && old.capture === capture,
    );
    if (!listener || known) return;
    // Not a spread: an `AbortController` serves as options, and its `signal` is a getter.
    const { once, signal }: AddEventListenerOptions =
      (typeof options === 'object' && options) || {};
    this.#registrations.push({ type, listener, capture, once, signal });
    this.listened?.(type);
  }

  override removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject | null,
    options?: boolean | EventListenerOptions,
  ): void {
    super.removeEventListener(type, listener, options);
    const capture = isCapturing(options);
    this.#forget(
      (old) => old.type === type && old.listener === listener && old.capture === capture,
    );
  }

  override dispatchEvent(event: Event): boolean {
    this.#forget(({ type, once }) => !!once && type === event.type);
    return super.dispatchEvent(event);
  }

  #forget(gone: (registration: Registration) => boolean): void {
    if (this.#registrations.some(gone)) {
      this.#registrations = this.#registrations.filter((old) => !gone(old));
    }
  }
}
