// A control would stay held if its pointer crossed a frame, because the frame then gets the pointer's
// events, `pointerup` included. The same happens in Firefox when a touch's target is removed. So our
// pointers are captured, by an element that stays in the page.
import type { Contact } from '../../core/contact.js';
import type { Observer } from '../../core/router.js';
import { overrideStyle } from '../../platform/sheets.js';
import { targetOf } from '../../platform/tree.js';
import type { Hub } from '../hub.js';

/** Returns the observer that keeps the events of our contacts coming until they lift. */
export function capturePointers(hub: Hub): Observer {
  const { router, view, document } = hub;
  /**
   * A captured pen would still be lost over a frame, because Chromium and WebKit give the frame its
   * events anyway. So these overrides keep frames from being hit while one of our cursors is down.
   */
  const shields: Animation[] = [];
  const hasCursor = ({ ours, virtual, device }: Contact): boolean =>
    !!ours && !virtual && device !== 'touch';

  function shield(frame: Element): void {
    shields.push(overrideStyle(frame, 'pointerEvents', 'none'));
  }

  function capture({ grip, anchor, pointerId }: Contact): void {
    try {
      (grip?.shared ? (anchor as Element) : document.documentElement).setPointerCapture(pointerId);
    } catch {
      // A dispatched pointer cannot be captured, and a locked one does not need to be.
    }
  }

  const updateCapture: Observer = (phase, contact) => {
    const { ours, virtual, device } = contact;
    if (!router.contacts.some(hasCursor)) for (const each of shields.splice(0)) each.cancel();
    // After a cancel it is captured again, since the control may be gone.
    if (!ours || virtual || phase === 'up') return;
    if (device === 'pen' && phase === 'down' && view.length) {
      for (const frame of document.getElementsByTagName('iframe')) shield(frame);
    }
    // Capture hides what a mouse hovers, so a mouse gets it only among frames.
    if (device !== 'mouse' || view.length || view.parent !== view) capture(contact);
  };

  // `window.length` leaves out frames in shadow roots. They are met here, without searching the page.
  hub.listeners.whileActive((listen) => {
    listen(view, 'pointerover', (event: PointerEvent) => {
      const { pointerId, clientX, clientY } = event;
      const contact = router.contacts.find(
        (held) => hasCursor(held) && held.pointerId === pointerId,
      );
      const frame = contact && targetOf(event);
      if (!contact || frame?.localName !== 'iframe') return;
      shield(frame);
      capture(contact);
      router.move({ ...contact, clientX, clientY }, event.timeStamp);
    });
  });
  return updateCapture;
}
