import type { Cause } from '../controls/report.js';
import type { Press } from './input-queue.js';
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

  /** @param isReal Whether a real key with this code is holding the action: the game has that one. */
  hold(
    wanted: string[],
    cause: Cause,
    isReal: (code: string) => boolean,
    origin: EmitOrigin,
    press?: Press,
  ): void {
    // The cancel of one source presses nothing new.
    this.#held = wanted.filter(
      (code) => this.#held.includes(code) || (cause !== 'cancel' && !isReal(code)),
    );
    this.#emitter.hold(this.#held, cause, origin, press);
  }
}
