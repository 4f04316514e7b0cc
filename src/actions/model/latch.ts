import type { CancelReason } from '../../core/contact.js';
import type { DeclaredAction, Origin } from './declared-action.js';
import { HELD } from './merge.js';

/** Holds a button from one press until the next. It is then the button's only source. */
export class Latch {
  readonly #action: DeclaredAction;
  readonly #down = new WeakSet<object>();
  /** The source that last pressed it. The loss of that source lets go too. */
  #presser: object | undefined;

  constructor(action: DeclaredAction) {
    this.#action = action;
  }

  /** Takes a change of any other source. */
  follow(isDown: boolean, { source, device, reason }: Origin): void {
    const action = this.#action;
    const isPress = isDown && !this.#down.has(source);
    if (isDown) this.#down.add(source);
    else this.#down.delete(source);
    if (reason) this.lose(reason, source);
    if (!isPress) return;
    this.#presser = source;
    action.drive(this, device, action.isHeldBy(this) ? undefined : HELD);
  }

  lose(reason: CancelReason, source: unknown): void {
    if (source === this.#presser) this.#action.cancel(reason, this);
  }
}
