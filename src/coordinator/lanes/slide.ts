import type { Press } from '../../controls/press.js';
import type { Contact, Grip } from '../../core/contact.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';

/** The press of each control that a finger may now roll on to, by the control. */
type Slides = WeakMap<object, () => Press | undefined>;

export const slidesOf = sharedPart('slides', (): Slides => new WeakMap());

/** Makes a press's grip hand its finger on to the next sliding control that it moves over. */
export const sliding = (hub: Hub, grip: Grip, owner: object): Grip => ({
  ...grip,
  move(contact: Contact): void {
    const slides = slidesOf(hub);
    const found = !contact.button && slides.get(owner)?.() && hub.hitTester.find(contact, 'look');
    if (found && found.hit && slides.get(found.hit.owner)?.()?.pressed === false) {
      hub.router.handOver(contact, found.hit, found.probe);
    } else grip.move(contact);
  },
});
