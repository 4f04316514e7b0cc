import type { Contact } from '../../core/contact.js';
import type { Hub } from '../hub.js';
import { withdrawFromPage } from './page-guard.js';
import { pointersOf } from './pointer-table.js';

/**
 * Offers a finger that is already down to the deferred lane, from where it landed. If a stick or zone
 * takes it, whoever had it is cancelled, the page included, and its new contact is returned.
 */
export function handToDeferred(hub: Hub, contact: Contact): Contact | undefined {
  const pointer = pointersOf(hub).find(contact);
  const successor = pointer && hub.router.handToLane(contact, 'deferred');
  if (!successor) return undefined;
  pointer.lead = successor;
  pointer.page.noteButton(successor);
  withdrawFromPage(hub, pointer);
  return successor;
}
