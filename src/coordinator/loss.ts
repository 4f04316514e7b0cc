import type { Contact } from '../core/contact.js';
import { watchDialogs } from '../platform/dialogs.js';
import {
  afterDispatch,
  closest,
  focusedIn,
  isReachable,
  outermost,
  pathOf,
} from '../platform/tree.js';
import { sharedPart } from './hub.js';
import type { Hub } from './hub.js';

/** For this many ms after going in or out of fullscreen, a window may still be finding its size. */
const FULLSCREEN_TRANSITION = 1000;

function measureViewport(view: Window) {
  const { orientation } = view.screen as Partial<Screen>;
  return {
    // A hold must not end when a scroll bar appears, which changes only the first of these widths, or
    // at a pinch on iOS, which changes only the second. So a resize must change both.
    layoutWidth: view.document.documentElement.clientWidth,
    width: view.innerWidth,
    // A turn would go unnoticed in WebKitGTK and in iOS before 16.4, because they have no
    // `screen.orientation`. So the older `window.orientation` is read there.
    orientation: orientation ? orientation.type + orientation.angle : view.orientation,
    fullscreen:
      outermost(view).document.fullscreenElement ??
      view.matchMedia('(display-mode:fullscreen)').matches,
  };
}

/**
 * Returns what says whether the viewport has turned or changed its width since it was last asked. A
 * toolbar or an on-screen keyboard changes only its height, and fullscreen is no loss of control.
 */
function trackViewport(view: Window): () => boolean {
  let before = measureViewport(view);
  let settledAt = 0;
  return () => {
    const now = measureViewport(view);
    if (now.fullscreen !== before.fullscreen) settledAt = performance.now() + FULLSCREEN_TRANSITION;
    const resized = now.width !== before.width && now.layoutWidth !== before.layoutWidth;
    const turned = now.orientation !== before.orientation;
    before = now;
    return turned || (resized && performance.now() > settledAt);
  };
}

const isOutOfReach = ({ grip, anchor }: Contact): boolean =>
  !!grip && !(grip.isAlive?.() ?? (!anchor || isReachable(anchor as Element)));

/** What is left outside a fullscreen element is covered. The overlay draws itself above it. */
function cancelCovered({ document, router, members }: Hub): void {
  if (!document.fullscreenElement) return;
  router.cancel('hidden', (contact) => {
    const anchor = contact.anchor as Element | undefined;
    return !!anchor && !closest(anchor, ':fullscreen') && !members.find(pathOf(anchor), 'overlay');
  });
}

/** A child frame that takes the focus takes the keyboard, and nothing else. */
function cancelOnBlur({ document, router, members }: Hub, { isTrusted }: Event): void {
  const held = router.contacts;
  const isInFrame = (): boolean =>
    !!focusedIn(document, members.closedRoots)?.matches('iframe,embed,object');
  const cancelUnlessInFrame = (): void => {
    if (!isInFrame()) router.cancel('blur', (contact) => held.includes(contact));
  };
  router.cancel('blur', ({ device }) => device === 'keyboard');
  // In Firefox a click in a frame would cancel every hold, because `activeElement` names the frame
  // only after `blur`. So the check waits for the next task.
  if (isTrusted && held[0] && !isInFrame()) setTimeout(cancelUnlessInFrame);
  else cancelUnlessInFrame();
}

/** A native menu or drag swallows every Up and `keyup`, so unless it is prevented all is let go. */
function cancelOnTakeover({ router }: Hub, event: Event): void {
  if (!router.contacts.some(({ grip }) => grip)) return;
  afterDispatch(event, () => {
    if (!event.defaultPrevented) router.cancel('pointer');
  });
}

/**
 * Notices the ways of losing control that send no pointer event. It looks on each frame of a hold, and
 * returns the set of other things to do on those frames.
 */
export const watchForLoss = sharedPart('loss', (hub) => {
  const { router, view, document } = hub;
  // A hidden frame gets no animation frames of its own.
  const outer = outermost(view);
  const eachFrame = new Set<() => void>();
  let frame = 0;
  let hadFocus = false;
  /** Set while anything is held. */
  let viewportChanged: (() => boolean) | undefined;

  // Hiding an element fires nothing while the finger is still, and a window whose focus is in another
  // frame gets no `blur`. So we look, but only during a hold.
  function look(): void {
    frame = outer.requestAnimationFrame(look);
    const hasFocus = outer.document.hasFocus();
    if (hadFocus && !hasFocus) router.cancel('blur');
    hadFocus = hasFocus;
    router.cancel('hidden', isOutOfReach);
    for (const task of eachFrame) task();
  }

  function checkViewport(): void {
    if (viewportChanged?.()) router.cancel('resize');
  }

  router.observers.add(() => {
    if (!router.contacts.some(({ grip }) => grip)) {
      outer.cancelAnimationFrame(frame);
      viewportChanged = undefined;
      hub.stopIfUnused();
    } else if (!viewportChanged) {
      viewportChanged = trackViewport(view);
      hadFocus = outer.document.hasFocus();
      frame = outer.requestAnimationFrame(look);
    }
  });

  hub.listeners.whileActive((listen, signal) => {
    watchDialogs(document, signal);
    listen(view, 'blur', (event) => {
      if (event.target === view) cancelOnBlur(hub, event);
    });
    listen(view, 'contextmenu dragstart', (event) => cancelOnTakeover(hub, event));
    listen(view, 'pagehide', () => router.cancel('hidden'));
    listen(document, 'visibilitychange', () => router.cancel('hidden'));
    listen(view, 'resize orientationchange', checkViewport);
    if (view.screen.orientation) listen(view.screen.orientation, 'change', checkViewport);
    listen(document, 'fullscreenchange', () => {
      checkViewport();
      cancelCovered(hub);
    });
  });
  return eachFrame;
});
