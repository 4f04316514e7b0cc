/** Adds a capturing listener for each of some event types, which have spaces between them. */
export type Listen = <E extends Event>(
  target: EventTarget,
  types: string,
  listener: (event: E) => void,
) => void;

/** `signal` aborts when listening stops. */
type Setup = (listen: Listen, signal: AbortSignal) => void;

/** The coordinator's listeners on the page. They are there only while something needs them. */
export class NativeListeners {
  readonly #ownEvents: WeakSet<Event>;
  readonly #setups: Setup[] = [];
  #active: AbortController | undefined;

  /** @param ownEvents Events that no listener is to hear. */
  constructor(ownEvents: WeakSet<Event>) {
    this.#ownEvents = ownEvents;
  }

  /** Has `setup` add its listeners each time that listening starts. */
  whileActive(setup: Setup): void {
    this.#setups.push(setup);
    if (this.#active) setup(this.#listen, this.#active.signal);
  }

  start(): void {
    if (this.#active) return;
    this.#active = new AbortController();
    for (const setup of this.#setups) setup(this.#listen, this.#active.signal);
  }

  stop(): void {
    this.#active?.abort();
    this.#active = undefined;
  }

  readonly #listen: Listen = (target, types, listener) => {
    const options = { capture: true, passive: false, signal: this.#active!.signal };
    const hear = (event: Event): void => {
      if (!this.#ownEvents.has(event)) listener(event as never);
    };
    for (const type of types.split(' ')) target.addEventListener(type, hear, options);
  };
}
