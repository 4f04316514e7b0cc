import type { Hub } from '../coordinator/hub.js';
import type { Probe } from '../coordinator/lanes/probe.js';
import { sampleOf, STILL } from '../core/contact.js';
import type { Contact, Grip } from '../core/contact.js';
import type { Target } from '../core/lane.js';

/** A button that a thumb may roll on to. */
export interface SlideButton {
  element: Element;
  target: Target<Probe>;
}

interface Held {
  grip: Grip;
  /** A hold with no pointer, through which the router cancels this button alone. */
  watch: Contact;
}

/**
 * Lets one thumb hold the `slide` buttons that it is on or between, and roll from one to the next.
 * The contact belongs to the one that it has held longest.
 *
 * @param near The one or two buttons that a contact should hold now. With none it keeps those it has.
 */
export function slideGrip(
  router: Hub['router'],
  first: SlideButton,
  near: (contact: Contact) => SlideButton[],
): Grip {
  const held = new Map<Element, Held>();

  function drop(element: Element, finish: (grip: Grip) => void): void {
    const { grip, watch } = held.get(element) ?? {};
    if (!held.delete(element)) return;
    router.release(watch!);
    finish(grip!);
  }

  function take({ element, target }: SlideButton, contact: Contact): void {
    const grip =
      contact.grip && !held.has(element) && target.offer(contact, contact.probe as Probe);
    if (typeof grip !== 'object') return;
    const watcher: Grip = {
      ...STILL,
      end() {},
      cancel: (_, reason) => drop(element, () => grip.cancel(contact, reason)),
    };
    held.set(element, { grip, watch: router.hold(sampleOf(contact.device), watcher, element) });
    grip.start(contact);
  }

  function follow(contact: Contact): void {
    const wanted = near(contact);
    if (!wanted.length) return;
    for (const element of held.keys()) {
      const stays = wanted.some((button) => button.element === element);
      if (!stays) drop(element, (grip) => grip.end(contact));
    }
    for (const button of wanted) take(button, contact);
    const [owner] = held.keys();
    if (owner) router.reassign(contact, owner, owner);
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
