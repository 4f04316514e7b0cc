// A control's Down is hidden from the browser's own handling. This does what that would have done to
// the keyboard's focus and to popovers.
import type { Contact } from '../../core/contact.js';
import { contains } from '../../core/space.js';
import { focusedIn, pathOf } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import { pointersOf } from './pointer-table.js';

/** Showing a popover closes every automatic one that does not contain it, with no search of the page. */
function closePopovers(around: Element): void {
  const popover = around.ownerDocument.createElement('div');
  popover.popover = 'auto';
  popover.style.display = 'none';
  (around.shadowRoot ?? around).append(popover);
  if (popover.isConnected) popover.showPopover();
  popover.remove();
}

/** Whether a frame that has the keyboard is the game, since the control is drawn over it. */
function isGameFrame({ members }: Hub, frame: Element, contact: Contact): boolean {
  const { clientX, clientY, anchor } = contact;
  const beneath = contains(frame.getBoundingClientRect(), clientX, clientY);
  return beneath || !!members.find(pathOf(anchor as Element), 'overlay');
}

/** Call once a contact's Down has been routed. */
export function settleFocus(hub: Hub, contact: Contact): void {
  const { view, document, members } = hub;
  const { ours, lane, owner, anchor } = contact;
  const focused = focusedIn(document, members.closedRoots);
  const onInterface = lane === 'screen' || lane === 'world-ui';
  if (!onInterface && members.surfaceOf(focused) && !focused!.matches('canvas')) focused!.blur();
  if (!ours) return;
  if (pointersOf(hub).event?.isTrusted) {
    const strayed = focused?.matches('iframe') && !isGameFrame(hub, focused, contact);
    if (strayed) focused.blur();
    if (strayed || !document.hasFocus()) view.focus();
  }
  // A button may be the one that toggles the popover. Of the interface, only a stick has a play area.
  const closes = !onInterface || members.get(owner as Element)?.playArea;
  if (anchor && closes) closePopovers(anchor as Element);
}
