/** Tells whether a sequence of values differs from the last one, without allocating. */
export class ChangeDetector {
  readonly #values: unknown[] = [];
  #length = 0;
  #changed = false;

  add(value: unknown): void {
    if (!Object.is(this.#values[this.#length], value)) {
      this.#values[this.#length] = value;
      this.#changed = true;
    }
    this.#length++;
  }

  addAll(values: readonly unknown[]): void {
    const start = this.#length;
    // Most matrices are as they were, and this loop is most of what a still scene costs.
    let same = 0;
    while (same < values.length && this.#values[start + same] === values[same]) same++;
    this.#length = start + same;
    for (let index = same; index < values.length; index++) this.add(values[index]);
  }

  /** Ends a sequence, and says whether it differs. */
  finish(): boolean {
    const changed = this.#changed || this.#length !== this.#values.length;
    if (changed) this.#values.length = this.#length;
    this.#length = 0;
    this.#changed = false;
    return changed;
  }
}
