import { isTap } from '../../core/contact.js';
import { sharedPart } from '../hub.js';
import { noteOutcome } from '../outcomes.js';
import { findAt } from './hit-tester.js';

/** Gives a tap that only the deferred lane or nobody took to what listens for one beneath it. */
export const deliverTaps = sharedPart('taps', (hub) => {
  hub.router.observers.add((phase, contact) => {
    const free = (contact.lane ?? 'deferred') === 'deferred';
    if (phase !== 'up' || !free || contact.button || !isTap(contact)) return;
    const { hit } = findAt(hub, contact, 'tap');
    if (!hit?.target!.tapped) return;
    noteOutcome(hub, contact, 'rg-tap fired on', hit.owner);
    hit.target.tapped(contact);
  });
});
