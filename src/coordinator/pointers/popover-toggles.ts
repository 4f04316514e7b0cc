// A pressable that toggles a popover would seem to do nothing, because the browser also closes the
// popover on a click outside it, and spares only a native `popovertarget` button's. Firefox and WebKit
// close it just before the pressable clicks, so that opening is prevented. Chromium closes it just
// after, so it is opened again.
import { sharedPart } from '../hub.js';
import { pointersOf } from './pointer-table.js';

/** Lets one click on a pressable toggle a popover only once. */
export const togglePopoversOnce = sharedPart('popover toggles', (hub) => {
  const { router, view, document } = hub;
  const pointers = pointersOf(hub);
  /** Within this task: the popovers that the browser has closed, and those that the click has opened. */
  const dismissed = new Set<HTMLElement>();
  const opened = new Set<HTMLElement>();

  function noteToggle(event: Event): void {
    const popover = event.target as HTMLElement;
    const opens = (event as ToggleEvent).newState === 'open';
    // The pressable clicks while its Up is being routed.
    const byClick = pointers.busy > 0;
    if (popover.popover !== 'auto' || opens !== byClick) return;
    if (opens && dismissed.has(popover)) return event.preventDefault();
    const noted = opens ? opened : dismissed;
    noted.add(popover);
    setTimeout(() => noted.delete(popover));
  }

  function reopen({ isTrusted }: Event): void {
    for (const popover of opened) if (isTrusted && popover.isConnected) popover.togglePopover(true);
  }

  router.observers.add((phase, contact) => {
    const pointer = phase === 'down' && contact.grip?.shared && pointers.find(contact);
    if (!pointer) return;
    const options = { capture: true, signal: pointer.untilRetired };
    for (const root of [document, (contact.anchor as Element).getRootNode()]) {
      root.addEventListener('beforetoggle', noteToggle, options);
    }
    view.addEventListener('click', reopen, options);
  });
});
