// Which keys the fingers on a drawn keyboard hold. It needs no DOM.
import type { Cause } from '../../controls/report.js';
import { isTap, sampleOf, STILL } from '../../core/contact.js';
import type { Contact, Grip } from '../../core/contact.js';
import type { Router } from '../../core/router.js';
import { isModifier } from './keys.js';

/** Holds a key for each finger, and a tapped modifier until the next key has been typed. */
export class Typing {
  readonly #router: Router<never>;
  readonly #hold: (codes: string[], cause: Cause) => void;
  /** The code that each finger holds, and each modifier that was tapped. In the order of pressing. */
  readonly #held = new Map<Contact, string>();
  /** The router's holds for tapped modifiers. */
  readonly #stuck = new Set<Contact>();
  /** Those of them that a key has used. */
  #spent: Contact[] = [];
  /** How many keys other than modifiers have gone down. */
  #typed = 0;

  /** @param hold Is told all the codes that are held, whenever they may have changed. */
  constructor(router: Router<never>, hold: (codes: string[], cause: Cause) => void) {
    this.#router = router;
    this.#hold = hold;
  }

  /** Holds a key for one contact. @param anchor The key's button. */
  grip(code: string, anchor: object): Grip {
    let mayStick = false;
    let typedBefore = 0;
    return {
      ...STILL,
      start: (contact) => {
        this.#releaseSpent();
        const stuck = [...this.#stuck].find((hold) => this.#held.get(hold) === code);
        mayStick = isModifier(code) && !stuck;
        typedBefore = this.#typed;
        // A second finger on a key presses it afresh.
        if (!stuck) this.#tell('end', code);
        if (contact.grip) this.#press(contact, code);
        if (stuck) this.#router.release(stuck);
      },
      end: (contact) => {
        const isAlone = typedBefore === this.#typed;
        if (mayStick && isAlone && (contact.virtual || isTap(contact))) this.#stick(code, anchor);
        this.#letGo(contact, 'end');
        if (!isModifier(code)) this.#releaseSpent();
      },
      cancel: (contact) => {
        this.#letGo(contact, 'cancel');
        this.#router.cancel('pointer', (hold) => this.#spent.includes(hold));
      },
    };
  }

  /** Presses and releases a key, for a screen reader or a script. */
  tap(code: string, anchor: object): void {
    const router = this.#router;
    router.release(router.hold(sampleOf('automation'), this.grip(code, anchor), anchor));
  }

  #press(contact: Contact, code: string): void {
    if (!isModifier(code)) {
      this.#typed++;
      this.#spent = [...this.#stuck];
    }
    this.#held.set(contact, code);
    this.#tell('start');
  }

  #stick(code: string, anchor: object): void {
    const grip: Grip = {
      ...STILL,
      start: (hold) => {
        this.#stuck.add(hold);
        this.#held.set(hold, code);
      },
      end: (hold) => this.#letGo(hold, 'end'),
      cancel: (hold) => this.#letGo(hold, 'cancel'),
    };
    this.#router.hold(sampleOf('automation'), grip, anchor);
  }

  #releaseSpent(): void {
    for (const hold of this.#spent.splice(0)) this.#router.release(hold);
  }

  #letGo(contact: Contact, cause: Cause): void {
    this.#stuck.delete(contact);
    this.#held.delete(contact);
    this.#tell(cause);
  }

  #tell(cause: Cause, except?: string): void {
    const codes = [...new Set(this.#held.values())].filter((code) => code !== except);
    this.#hold(codes, cause);
  }
}
