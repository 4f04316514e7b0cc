import type { LookZone } from '../controls/look-zone.js';
import type { Hub } from '../coordinator/hub.js';
import { handToDeferred } from '../coordinator/pointers/hand-over.js';
import { SLOP } from '../core/contact.js';
import type { Contact } from '../core/contact.js';
import type { Answer } from '../core/lane.js';

/** Fingers that land within this many ms, before the first has gone far, have landed together. */
const TOGETHER = 300;
const FURTHEST = 2 * SLOP;

/** Gives two fingers that land together near the middle to the pinch, whichever zones they are in. */
export class MiddlePinch {
  readonly #look: LookZone;
  /** The first finger is being offered again, to join the second. */
  #isJoining = false;

  constructor(look: LookZone) {
    this.#look = look;
  }

  /** @param mayJoin Whether an earlier finger landed near the middle, and may be taken from its owner. */
  offer(hub: Hub, contact: Contact, mayJoin: (first: Contact) => boolean): Answer {
    if (this.#isJoining) return this.#look.offer(contact);
    const isPartner = (other: Contact): boolean =>
      other !== contact &&
      other.device === 'touch' &&
      !other.virtual &&
      !other.dead &&
      contact.downTime - other.downTime < TOGETHER &&
      other.reach < FURTHEST &&
      mayJoin(other);
    const first = hub.router.contacts.findLast(isPartner);
    const grip = first ? this.#look.offer(contact) : 'pass';
    if (typeof grip !== 'object') return grip;
    const start = (): void => {
      grip.start(contact);
      if (this.#look.holds(first!)) return;
      this.#isJoining = true;
      handToDeferred(hub, first!);
      this.#isJoining = false;
    };
    return { ...grip, start };
  }
}
