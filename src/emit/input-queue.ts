import { sampleOf, STILL } from '../core/contact.js';
import type { Contact } from '../core/contact.js';
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';

/** Sends the up of a key or button. */
export type Release = (canceled: boolean) => void;

/** Sends the down of the key or button with this code. */
export type Press = (code: string) => Release;

/** A down or an up that has yet to be sent. */
interface Step {
  holder: object;
  code: string;
  /** Absent for an up. */
  press?: Press;
  canceled?: boolean;
}

/** The last step that was sent for a code. */
interface Sent {
  time: number;
  /** Absent after an up. */
  release?: Release;
  /** A whole frame's callbacks have run since. */
  polled?: boolean;
}

/** In ms. A game that polls at 30 fps sees any state that lasts this long. */
const LEAST_TIME = 35;
/** In ms. With nothing waiting behind it, a tap can afford to suit slower games. */
const LONE_TAP_TIME = 50;

/**
 * Sends the downs and ups of emitted keys, mouse buttons and pad buttons, in the order in which
 * they were made, each once the game has had time to see the one before it on the same key.
 */
export class InputQueue {
  readonly #hub: Pick<Hub, 'router' | 'view'>;
  readonly #held = new Map<object, readonly string[]>();
  readonly #sent = new Map<string, Sent>();
  #steps: Step[] = [];
  /** Held while steps wait, so that whatever cancels every control reaches them too. */
  #contact: Contact | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending = false;

  constructor(hub: Pick<Hub, 'router' | 'view'>) {
    this.#hub = hub;
  }

  /** Makes `codes` what `holder` holds. A code with several holders goes down once and up once. */
  hold(holder: object, codes: readonly string[], press: Press, canceled = false): void {
    const before = this.#heldCodes();
    if (codes.length) this.#held.set(holder, codes);
    else this.#held.delete(holder);
    const after = this.#heldCodes();
    for (const code of before) if (!after.has(code)) this.#steps.push({ holder, code });
    for (const code of after) if (!before.has(code)) this.#steps.push({ holder, code, press });
    if (canceled) this.#cancel(this.#steps.filter((step) => step.holder === holder));
    else this.#send();
  }

  /** Whether some down or up of this holder's has yet to be sent. */
  isWaiting(holder: object): boolean {
    return this.#steps.some((step) => step.holder === holder);
  }

  #heldCodes(): Set<string> {
    return new Set([...this.#held.values()].flat());
  }

  /** Lets go at once of the codes of these steps, unless something still holds them. */
  #cancel(steps: Step[]): void {
    const held = this.#heldCodes();
    const ups = steps
      .filter(({ code }) => !held.has(code))
      .map(({ holder, code }) => ({ holder, code, canceled: true }));
    const others = this.#steps.filter((step) => !ups.some(({ code }) => code === step.code));
    this.#steps = [...ups, ...others];
    this.#send(true);
  }

  /** How many ms the first step must wait. It is infinite until a frame has passed. */
  #delayOf({ code, press, canceled }: Step): number {
    const last = this.#sent.get(code);
    if (!last || canceled) return 0;
    const least = press || this.#steps.length > 1 ? LEAST_TIME : LONE_TAP_TIME;
    return last.polled ? last.time + least - performance.now() : Infinity;
  }

  /** @param onlyCanceled The holders of the other steps may be about to be cancelled too. */
  #send(onlyCanceled = false): void {
    // Sent from inside a listener, an up would reach later listeners before its down.
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    while (this.#steps[0]) {
      const step = this.#steps[0];
      const delay = onlyCanceled && !step.canceled ? 1 : this.#delayOf(step);
      if (delay > 0) {
        if (delay < Infinity) this.#timer = setTimeout(() => this.#send(), delay);
        break;
      }
      this.#steps.shift();
      this.#perform(step);
    }
    this.#sending = false;
    this.#holdWhileWaiting();
  }

  #perform({ code, press, canceled = false }: Step): void {
    this.#sent.get(code)?.release?.(canceled);
    // After a cancel, the next down need not wait.
    this.#sent.delete(code);
    if (canceled) return;
    const sent: Sent = { release: press?.(code), time: performance.now() };
    this.#sent.set(code, sent);
    this.#hub.view.requestAnimationFrame(() => {
      // A task that a frame's callback starts runs after all of that frame's callbacks.
      setTimeout(() => {
        sent.polled = true;
        this.#send();
      });
    });
  }

  #holdWhileWaiting(): void {
    const { router } = this.#hub;
    const contact = this.#contact;
    if (this.#steps.length) {
      const cancel = (): void => {
        this.#contact = undefined;
        this.#cancel(this.#steps);
      };
      this.#contact ??= router.hold(sampleOf('automation'), { ...STILL, end() {}, cancel });
    } else if (contact) {
      this.#contact = undefined;
      router.release(contact);
    }
  }
}

export const inputQueueOf = sharedPart('input queue', (hub) => new InputQueue(hub));
