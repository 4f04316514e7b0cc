import type { CancelReason } from '../core/contact.js';
import type { Hub } from './hub.js';
import { isReachable } from './tree.js';

const REASONS: Record<string, CancelReason> = {
  blur: 'blur',
  pagehide: 'hidden',
  visibilitychange: 'hidden',
};

/** Cancels whatever is held by a control that the player can no longer reach. */
export function cancelUnreachable(hub: Hub): void {
  hub.router.cancel(
    'hidden',
    ({ grip, anchor }) => !!grip && !!anchor && !isReachable(anchor as Element),
  );
}

/** Notices the ways of losing control that send no pointer event. */
export function watchForLoss(hub: Hub): void {
  const { router, view, document } = hub;
  const viewport = (): string => `${view.innerWidth} ${view.innerHeight}`;
  let frame = 0;
  let heldIn = '';

  // Hiding an element fires nothing while the finger is still, so we look, but only during a hold.
  function look(): void {
    frame = view.requestAnimationFrame(look);
    cancelUnreachable(hub);
    for (const contact of router.contacts) {
      const surface = hub.surfaceOf(contact.anchor as Element | undefined);
      const moves =
        !contact.virtual && contact.grip && hub.members.get(surface!)?.surface!.track?.();
      if (moves) contact.grip?.move(contact);
    }
  }

  router.observers.add((phase) => {
    if (phase === 'move') return;
    if (!router.contacts.some(({ grip }) => grip)) {
      view.cancelAnimationFrame(frame);
      frame = 0;
      if (!hub.event) hub.settle();
    } else if (!frame) {
      heldIn = viewport();
      frame = view.requestAnimationFrame(look);
    }
  });

  hub.whileListening((listen) => {
    const lose = ({ type, target }: Event): void => {
      if (type === 'blur' && target !== view) return;
      // Engines fire `resize` to refresh themselves, and a real one can arrive after the next Down.
      if (type === 'resize' && viewport() === heldIn) return;
      router.cancel(REASONS[type] ?? 'resize');
    };
    listen(view, 'blur pagehide resize orientationchange', lose);
    // WebKitGTK has no `screen.orientation`.
    if (view.screen.orientation) listen(view.screen.orientation, 'change', lose);
    listen(document, 'visibilitychange', lose);
  });
}
