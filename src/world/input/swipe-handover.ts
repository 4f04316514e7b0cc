import { sharedPart } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { noteOutcome } from '../../coordinator/outcomes.js';
import { usesDrags } from '../../coordinator/lanes/interactive.js';
import { handToDeferred } from '../../coordinator/pointers/hand-over.js';
import { SLOP } from '../../core/contact.js';
import type { Contact } from '../../core/contact.js';

/**
 * Gives a finger that lands in a panel and then swipes to a stick or zone, unless something under it
 * uses drags. Otherwise a panel that fills the screen would trap the player.
 */
export const handOverSwipes = sharedPart('swipe handover', (hub) => {
  const { router, members } = hub;
  const decided = new WeakSet<Contact>();

  function handOver(contact: Contact): void {
    if (contact.reach < SLOP || decided.has(contact)) return;
    decided.add(contact);
    const { path } = contact.probe as Probe;
    const inPanel = path.slice(0, path.indexOf(members.find(path, 'panel')!) + 1);
    const successor = !inPanel.some(usesDrags) && handToDeferred(hub, contact);
    if (successor) noteOutcome(hub, contact, 'the swipe was handed on to', successor.owner!);
  }

  const isCandidate = ({ device, lane, ours }: Contact): boolean =>
    device === 'touch' && lane === 'world-ui' && !ours;

  function follow(contact: Contact): void {
    if (isCandidate(contact)) handOver(contact);
  }

  // Moves are followed only while there is such a finger.
  router.observers.add(() => {
    if (router.contacts.some(isCandidate)) router.followers.add(follow);
    else router.followers.delete(follow);
  });
});
