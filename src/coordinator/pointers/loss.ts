import type { CancelReason } from '../../core/contact.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import { closest, frameOf, isReachable } from '../../platform/tree.js';

const REASONS: Record<string, CancelReason> = {
  blur: 'blur',
  pagehide: 'hidden',
  visibilitychange: 'hidden',
};

/** Cancels whatever is held by a control that the player can no longer reach. */
function cancelUnreachable(hub: Hub): void {
  hub.router.cancel(
    'hidden',
    ({ grip, anchor }) =>
      !!grip && !(grip.isAlive?.() ?? (!anchor || isReachable(anchor as Element))),
  );
}

/** Notices the ways of losing control that send no pointer event. */
export const watchForLoss = sharedPart('loss', (hub) => {
  const { router, view, document } = hub;
  const viewport = (): string => `${view.innerWidth} ${view.innerHeight}`;
  // A frame that is hidden gets no animation frames, and one without focus gets no `blur`.
  const outer = frameOf(view)?.ownerDocument.defaultView ?? view;
  let frame = 0;
  let heldIn = '';
  let hadFocus = false;

  // Hiding an element fires nothing while the finger is still, so we look, but only during a hold.
  function look(): void {
    frame = outer.requestAnimationFrame(look);
    const hasFocus = outer.document.hasFocus();
    if (hadFocus && !hasFocus) router.cancel('blur');
    hadFocus = hasFocus;
    cancelUnreachable(hub);
    for (const contact of router.contacts) {
      const surface = hub.members.surfaceOf(contact.anchor as Element | undefined);
      const moves =
        !contact.virtual && contact.grip && hub.members.get(surface!)?.surface!.track?.();
      if (moves) contact.grip?.move(contact);
    }
  }

  router.observers.add(() => {
    if (!router.contacts.some(({ grip }) => grip)) {
      outer.cancelAnimationFrame(frame);
      frame = 0;
      hub.stopIfUnused();
    } else if (!frame) {
      heldIn = viewport();
      hadFocus = outer.document.hasFocus();
      frame = outer.requestAnimationFrame(look);
    }
  });

  hub.listeners.whileActive((listen) => {
    const lose = ({ type, target }: Event): void => {
      if (type === 'blur' && target !== view) return;
      // Engines fire `resize` to refresh themselves, and a real one can arrive after the next Down.
      if (type === 'resize' && viewport() === heldIn) return;
      heldIn = viewport();
      router.cancel(REASONS[type] ?? 'resize');
    };
    listen(view, 'blur pagehide resize orientationchange', lose);
    // WebKitGTK has no `screen.orientation`.
    if (view.screen.orientation) listen(view.screen.orientation, 'change', lose);
    listen(document, 'visibilitychange', lose);
    // What is left outside is covered, even if the viewport keeps its size.
    listen(document, 'fullscreenchange', () => {
      if (!document.fullscreenElement) return;
      router.cancel('hidden', ({ anchor }) => !closest(anchor as Element, ':fullscreen'));
    });
  });
});
