import { sampleOf, STILL } from '../core/contact.js';
import type { Contact, Grip } from '../core/contact.js';
import type { Router } from '../core/router.js';
import type { Press } from './press.js';

/** A button that a finger may roll on to. */
export interface SlideButton {
  element: object;
  press: Press;
}

interface Held {
  grip: Grip;
  /** For a second button: a hold with no pointer, through which the router cancels it alone. */
  watch?: Contact;
}

/**
 * Lets one finger hold the `slide` buttons that it is on or between, and roll from one to the next.
 * The contact belongs to the one that it has held longest.
 *
 * @param near The one or two buttons that a contact should hold now. With none it keeps those it has.
 */
export function slideGrip(
  router: Router<never>,
  first: SlideButton,
  near: (contact: Contact) => SlideButton[],
): Grip {
  const held = new Map<object, Held>();

  function drop(element: object, finish: (grip: Grip) => void): void {
    const { grip, watch } = held.get(element) ?? {};
    if (!held.delete(element)) return;
    if (watch) router.release(watch);
    finish(grip!);
  }

  function take({ element, press }: SlideButton, contact: Contact): void {
    const grip = contact.grip && !held.has(element) && press.offer(contact);
    if (typeof grip !== 'object') return;
    const watcher: Grip = {
      ...STILL,
      end() {},
      cancel: (_, reason) => drop(element, () => grip.cancel(contact, reason)),
    };
    const watch = held.size ? router.hold(sampleOf(contact.device), watcher, element) : undefined;
    held.set(element, { grip, watch });
    nameOwner(contact);
    grip.start(contact);
  }

  function nameOwner(contact: Contact): void {
    const [owner] = held.keys();
    if (owner) router.reassign(contact, owner, owner);
  }

  function follow(contact: Contact): void {
    const wanted = near(contact);
    if (!wanted.length) return;
    for (const element of held.keys()) {
      const stays = wanted.some((button) => button.element === element);
      if (!stays) drop(element, (grip) => grip.end(contact));
    }
    nameOwner(contact);
    for (const button of wanted) take(button, contact);
  }

  return {
    start(contact) {
      take(first, contact);
      const between = near(contact);
      if (between.some(({ element }) => element === first.element)) follow(contact);
    },
    move(contact) {
      follow(contact);
      const [longest] = held.values();
      longest?.grip.move(contact);
    },
    end(contact) {
      for (const element of held.keys()) drop(element, (grip) => grip.end(contact));
    },
    cancel(contact, reason) {
      for (const element of held.keys()) drop(element, (grip) => grip.cancel(contact, reason));
    },
  };
}
