// What a check works with: its stage, a witness, and ways to wait and to fail.
import { Witness } from './witness.js';

/** How long the library or the browser may take to do what is expected of it. */
const PATIENCE_MS = 1500;
/** A late click, a zoom or a second tap would have come by now. */
const SETTLE_MS = 400;

/** Its message says what went wrong, for the result. */
export class Failure extends Error {}

/** Its message says why a check has no meaning on this device. */
export class NotApplicable extends Error {}

export function demand(condition, failure) {
  if (!condition) throw new Failure(failure);
}

export class Trial {
  #instruction;
  /** A page that is zoomed out after the fitted game may come back to 1. */
  #zoom = Math.max(visualViewport.scale, 1);

  /** `signal` ends every listener and every wait. */
  constructor(stage, instruction, signal) {
    this.stage = stage;
    this.signal = signal;
    this.overlay = stage.querySelector('rg-touch-controls');
    this.witness = new Witness(stage, signal);
    this.#instruction = instruction;
  }

  control(name) {
    return this.stage.querySelector(`[name=${name}]`);
  }

  say(text) {
    this.#instruction.textContent = text;
  }

  /** A list that grows with each such event. */
  record(target, type) {
    const events = [];
    target.addEventListener(type, (event) => events.push(event), { signal: this.signal });
    return events;
  }

  /** Waits for the person, with no time limit. Gives the condition's first truthy value. */
  async until(condition) {
    for (;;) {
      this.signal.throwIfAborted();
      const value = condition();
      if (value) return value;
      await new Promise(requestAnimationFrame);
    }
  }

  /** Waits for the library or the browser, and fails if it takes too long. */
  async expect(condition, failure, ms = PATIENCE_MS) {
    const deadline = performance.now() + ms;
    await this.until(() => condition() || performance.now() > deadline);
    demand(condition(), failure);
  }

  async untilLifted() {
    await this.until(() => this.witness.idleFor > SETTLE_MS);
  }

  /** Waits for the next finger on Jump, which must press its key. */
  async expectJump(failure) {
    const { witness } = this;
    const count = () => witness.fingersOn(this.control('jump')).length;
    const [fingers, keyPresses] = [count(), witness.keyPresses];
    await this.until(() => count() > fingers);
    await this.expect(() => witness.keyPresses > keyPresses, failure);
  }

  /** Every check ends with this. */
  async expectRest() {
    const { keysDown, errors } = this.witness;
    await this.untilLifted();
    await this.expect(() => !keysDown.size, 'A key stayed down after the finger had lifted.');
    demand(
      !RgControls.getCoordinator().contacts.length,
      'The library still counted a finger that had lifted.',
    );
    demand(visualViewport.scale < this.#zoom * 1.01, 'The page zoomed.');
    demand(!String(getSelection()), 'Text was selected.');
    demand(!errors.length, `There was an error: ${errors[0]}`);
  }
}
