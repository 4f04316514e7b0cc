import type { Contact } from '../core/contact.js';
import { sharedPart } from './hub.js';
import type { Hub } from './hub.js';

/** `subject` is the element, scene node or world object whose name completes the phrase. */
export type OutcomeListener = (contact: Contact, phrase: string, subject?: object) => void;

/** Who wants to know what came of each contact, after it was routed: the inspector. */
export const outcomeListenersOf = sharedPart('outcomes', () => new Set<OutcomeListener>());

/** Says what came of a contact, such as `the tap was passed on to`, followed by `subject`. */
export function noteOutcome(hub: Hub, contact: Contact, phrase: string, subject?: object): void {
  for (const listener of outcomeListenersOf(hub)) listener(contact, phrase, subject);
}
