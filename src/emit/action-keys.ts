import type { Cause } from '../controls/report.js';
import type { SendDown } from './input-queue.js';
import { KeyEmitter } from './key-emitter.js';
import type { EmitOrigin } from './key-emitter.js';

/** Holds down what an action emits. Unlike a pressable, an action may have several sources at once. */
export class ActionKeys {
  readonly #emitter = new KeyEmitter();
  #held: string[] = [];

  /** Whether the game has yet to see something that was emitted. */
  get isBehind(): boolean {
    return this.#emitter.isBehind;
  }

  /** @param realKeys The real keys that hold the action: the game has those. */
  hold(
    wanted: string[],
    cause: Cause,
    realKeys: readonly string[] = [],
    origin: EmitOrigin,
    press?: SendDown,
  ): void {
    // The cancel of one source presses nothing new.
    this.#held = wanted.filter(
      (code) => this.#held.includes(code) || (cause !== 'cancel' && !realKeys.includes(code)),
    );
    this.#emitter.hold(this.#held, cause, origin, press);
  }
}
