import { sampleOf, STILL } from '../core/contact.js';
import type { Contact } from '../core/contact.js';
import { isolate } from '../core/isolate.js';
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';

/** Sends the up of a key or button. */
export type SendUp = (canceled: boolean) => void;

/** Sends the down of the key or button with this code. */
export type SendDown = (code: string) => SendUp;

/** A point in time, and how many frames have run all their callbacks since. */
interface Moment {
  time: number;
  frames: number;
}

/** A down or an up that has yet to be sent. */
interface Edge {
  holder: object;
  code: string;
  made: Moment;
  /** Absent for an up. */
  sendDown?: SendDown;
  canceled?: boolean;
}

/** A wait is over when both its milliseconds and its frames have passed. */
type Wait = Moment;

/** A game that polls at 30 fps sees any state that lasts this long. */
const UNTIL_SEEN: Wait = { time: 35, frames: 1 };
/** With nothing waiting behind it, a tap can afford to suit slower games. */
const LONE_TAP: Wait = { time: 50, frames: 1 };
/** After this, being on time matters more than being in order with other keys. */
const LONGEST_TURN: Wait = { time: 100, frames: 2 };

/** The ms that are left of a wait. They are infinite until its frames have passed. */
const timeLeft = (wait: Wait, since: Moment): number =>
  since.frames < wait.frames ? Infinity : since.time + wait.time - performance.now();

/**
 * Sends the downs and ups of emitted keys, mouse buttons and pad buttons, in the order in which
 * they were made, each once the game has had time to see the one before it on the same key. So that
 * nothing is sent late, each key has at most one whole tap waiting.
 */
export class InputQueue {
  readonly #hub: Hub;
  readonly #held = new Map<object, readonly string[]>();
  /** When each code last went down or up. */
  readonly #lastSent = new Map<string, Moment>();
  /** What releases each code that the game believes is down. */
  readonly #sendUps = new Map<string, SendUp>();
  #waiting: Edge[] = [];
  /** Held while edges wait, so that whatever cancels every control reaches them too. */
  #contact: Contact | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending = false;

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  heldBy(holder: object): readonly string[] {
    return this.#held.get(holder) ?? [];
  }

  /** Makes `codes` what `holder` holds. A code with several holders goes down once and up once. */
  hold(holder: object, codes: readonly string[], sendDown: SendDown, canceled = false): void {
    const made = { time: performance.now(), frames: 0 };
    const before = this.#heldCodes();
    if (codes.length) this.#held.set(holder, codes);
    else this.#held.delete(holder);
    const after = this.#heldCodes();
    for (const code of before) if (!after.has(code)) this.#waiting.push({ holder, code, made });
    for (const code of after) {
      if (before.has(code)) continue;
      this.#dropWaitingTap(code);
      this.#waiting.push({ holder, code, made, sendDown });
    }
    if (canceled) this.#cancel(this.#waiting.filter((edge) => edge.holder === holder));
    else this.#send();
    if (this.isWaiting(holder)) this.#countFrames(made, LONGEST_TURN.frames);
  }

  /** Says that some codes have just come into being, up. Their downs wait until the game has seen that. */
  introduce(codes: readonly string[]): void {
    const now = { time: performance.now(), frames: 0 };
    for (const code of codes) this.#lastSent.set(code, now);
    this.#countFrames(now, UNTIL_SEEN.frames);
  }

  /** Runs what dispatches an event of a held key. Any up that its listeners cause is sent after it. */
  sendBetween(dispatch: () => void): void {
    this.#sending = true;
    isolate(dispatch);
    this.#sending = false;
    this.#send();
  }

  isHeld(code: string): boolean {
    return this.#heldCodes().has(code);
  }

  /** Whether some down or up of this holder's has yet to be sent. */
  isWaiting(holder: object): boolean {
    return this.#waiting.some((edge) => edge.holder === holder);
  }

  #heldCodes(): Set<string> {
    return new Set([...this.#held.values()].flat());
  }

  /** The new down may begin a long hold, so it is the tap before it that gives way. */
  #dropWaitingTap(code: string): void {
    const start = this.#waiting.findIndex((edge) => edge.code === code && edge.sendDown);
    if (start < 0) return;
    this.#waiting = this.#waiting.filter((edge, index) => edge.code !== code || index < start);
  }

  /** Lets go at once of the codes of these edges, unless something still holds them. */
  #cancel(edges: Edge[]): void {
    const held = this.#heldCodes();
    const ups = edges
      .filter(({ code }) => !held.has(code))
      .map(({ holder, code, made }) => ({ holder, code, made, canceled: true }));
    const others = this.#waiting.filter((edge) => !ups.some(({ code }) => code === edge.code));
    this.#waiting = [...ups, ...others];
    this.#send(true);
  }

  /** How many ms an edge must still wait. */
  #delayOf(edge: Edge): number {
    const ahead = this.#waiting.slice(0, this.#waiting.indexOf(edge));
    if (ahead.some(({ code }) => code === edge.code)) return Infinity;
    const isOthers = ({ holder }: Edge): boolean => holder !== edge.holder;
    const isLone = !this.#waiting.some((other) => other.sendDown || isOthers(other));
    const lastSent = this.#lastSent.get(edge.code);
    const untilSeen = lastSent ? timeLeft(isLone ? LONE_TAP : UNTIL_SEEN, lastSent) : 0;
    // A player who lets go of the stick must stop, however fast the other thumb is tapping.
    const overtakes = !edge.sendDown && ahead.some((other) => other.sendDown && isOthers(other));
    if (!ahead.length || overtakes) return untilSeen;
    return Math.max(untilSeen, timeLeft(LONGEST_TURN, edge.made));
  }

  /** @param onlyCanceled The holders of the other edges may be about to be cancelled too. */
  #send(onlyCanceled = false): void {
    // Sent from inside a listener, an up would reach later listeners before its down.
    if (this.#sending) return;
    this.#sending = true;
    // Keys that are sent together share one moment, and so stay together.
    const sent = { time: 0, frames: 0 };
    const nextDue = (): Edge | undefined =>
      this.#waiting.find((edge) => edge.canceled || (!onlyCanceled && this.#delayOf(edge) <= 0));
    for (let edge = nextDue(); edge; edge = nextDue()) this.#deliver(edge, sent);
    this.#sending = false;
    if (sent.time) this.#countFrames(sent, UNTIL_SEEN.frames);

    const delay = Math.min(...this.#waiting.map((edge) => this.#delayOf(edge)));
    clearTimeout(this.#timer);
    if (delay < Infinity) this.#timer = setTimeout(() => this.#send(), Math.ceil(delay));
    this.#holdWhileWaiting();
  }

  /** A delivery may throw, as into a frame that is loading. The next one is still made. */
  #deliver(edge: Edge, sent: Moment): void {
    const { code, sendDown, canceled = false } = edge;
    const sendUp = this.#sendUps.get(code);
    this.#waiting = this.#waiting.filter((other) => other !== edge);
    this.#sendUps.delete(code);
    if (sendUp) isolate(sendUp, canceled);
    if (sendDown) isolate(() => this.#sendUps.set(code, sendDown(code)));
    sent.time = performance.now();
    // After a cancel, the next down need not wait.
    if (canceled) this.#lastSent.delete(code);
    else this.#lastSent.set(code, sent);
  }

  #countFrames(moment: Moment, most: number): void {
    this.#hub.view.requestAnimationFrame(() => {
      // A task that a frame's callback starts runs after all of that frame's callbacks.
      setTimeout(() => {
        moment.frames++;
        if (moment.frames < most) this.#countFrames(moment, most);
        this.#send();
      });
    });
  }

  #holdWhileWaiting(): void {
    const { router } = this.#hub;
    const contact = this.#contact;
    if (this.#waiting.length) {
      const cancel = (): void => {
        this.#contact = undefined;
        this.#cancel(this.#waiting);
      };
      this.#contact ??= router.hold(sampleOf('automation'), { ...STILL, end() {}, cancel });
    } else if (contact) {
      this.#contact = undefined;
      router.release(contact);
    }
  }
}

export const inputQueueOf = sharedPart('input queue', (hub) => new InputQueue(hub));
