import { isTap } from '../core/contact.js';
import type { Hub } from './hub.js';

/** Gives a tap that only the deferred lane or nobody took to what listens for one beneath it. */
export function deliverTaps(hub: Hub): void {
  hub.service('taps', () =>
    hub.router.observers.add((phase, contact) => {
      const free = (contact.lane ?? 'deferred') === 'deferred';
      if (phase !== 'up' || !free || contact.button || !isTap(contact)) return;
      hub.firstHit(hub.probe(contact, 'tap'))?.target!.tapped?.(contact);
    }),
  );
}
