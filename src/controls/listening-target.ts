interface Registration {
  type: string;
  listener: unknown;
  capture: boolean;
  once?: boolean;
  /** Stops watching its `AbortSignal`, which would otherwise keep the target alive. */
  unwatch(): void;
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
  get hasListeners(): boolean {
    return this.#registrations.length > 0;
  }

  /** @internal */
  listensFor(types: readonly string[]): boolean {
    return this.#registrations.some(({ type }) => types.includes(type));
  }

  /** @internal Whether its listeners call for a Down, a hover or a tap that nothing took. */
  listensTo(input: 'down' | 'hover' | 'tap'): boolean {
    if (input === 'tap') return this.listensFor(TAPS);
    return this.listensFor(ACTIONS) || (input === 'hover' && this.listensFor(HOVERS));
  }

  /** @internal Called for each listener that is added. */
  protected listened?(type: string): void;

  /** @internal Called when listeners have been removed, spent or aborted. */
  protected unlistened?(): void;

  override addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject | null,
    options?: boolean | AddEventListenerOptions,
  ): void {
    super.addEventListener(type, listener, options);
    const capture = isCapturing(options);
    const known = this.#registrations.some(
      (old) => old.type === type && old.listener === listener && old.capture === capture,
    );
    if (!listener || known) return;
    // Not a spread: an `AbortController` serves as options, and its `signal` is a getter.
    const { once, signal }: AddEventListenerOptions =
      (typeof options === 'object' && options) || {};
    if (signal?.aborted) return;
    const abort = (): void => this.#forget((old) => old === registration);
    const unwatch = (): void => signal?.removeEventListener('abort', abort);
    const registration: Registration = { type, listener, capture, once, unwatch };
    signal?.addEventListener('abort', abort);
    this.#registrations.push(registration);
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
    if (!this.#registrations.some(gone)) return;
    for (const registration of this.#registrations.filter(gone)) registration.unwatch();
    this.#registrations = this.#registrations.filter((old) => !gone(old));
    this.unlistened?.();
  }
}
