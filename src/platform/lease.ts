/** Something that is done to a page while it is needed, and undone when what it was for changes. */
export class Lease {
  readonly #limit: AbortSignal;
  #current: { terms: unknown[]; controller: AbortController } | undefined;

  /** @param limit Once it aborts, the lease ends and is never renewed. */
  constructor(limit: AbortSignal) {
    this.#limit = limit;
    limit.addEventListener('abort', () => this.end());
  }

  /** Calls `start`, unless it is running on the same terms. Its signal aborts when the lease ends. */
  renew(terms: unknown[], start: (signal: AbortSignal) => void): void {
    if (this.#limit.aborted || this.#current?.terms.every((term, i) => term === terms[i])) return;
    const before = this.#current;
    const controller = new AbortController();
    // First, since what the old signal undoes may have listeners that renew or end the lease.
    this.#current = { terms, controller };
    before?.controller.abort();
    if (!controller.signal.aborted) start(controller.signal);
  }

  end(): void {
    const current = this.#current;
    this.#current = undefined;
    current?.controller.abort();
  }
}
