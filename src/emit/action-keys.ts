import type { Reading } from '../actions/merge.js';
import { keysOfStick, parseKeySets } from '../controls/key-codes.js';
import type { Cause } from '../controls/report.js';
import { words } from '../core/words.js';
import { KeyEmitter } from './key-emitter.js';
import type { EmitOrigin } from './key-emitter.js';

/** Holds down the keys that an action emits, for as long as it is held or pushed. */
export class ActionKeys {
  readonly #emitter = new KeyEmitter();
  #held: string[] = [];

  /** Whether the game has yet to see a key. */
  get isBehind(): boolean {
    return this.#emitter.isBehind;
  }

  /**
   * @param emit A button's codes, or a stick's sets of four.
   * @param isReal Whether a real key with this code is holding the action: the game has that one.
   */
  follow(
    emit: string,
    reading: Reading,
    cause: Cause,
    isReal: (code: string) => boolean,
    origin: EmitOrigin,
  ): void {
    if (!emit && !this.#held.length) return;
    const wanted = reading.held ? words(emit) : keysOfStick(parseKeySets(emit) ?? [], reading);
    // A cancel presses nothing new.
    this.#held = wanted.filter(
      (code) => this.#held.includes(code) || (cause !== 'cancel' && !isReal(code)),
    );
    this.#emitter.hold(this.#held, cause, origin);
  }
}
