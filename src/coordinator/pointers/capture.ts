// Uncaptured, a pointer is lost to any frame that it crosses, and its Up with it. Firefox also drops
// a touch whose target is removed.
import type { Hub } from '../hub.js';

/** `window.length` would miss those in shadow roots. */
const framesIn = (root: ParentNode): Element[] =>
  [...root.querySelectorAll('*')].flatMap((element) => {
    const { localName, shadowRoot } = element;
    if (localName === 'iframe') return element;
    return shadowRoot && !localName.startsWith('rg-') ? framesIn(shadowRoot) : [];
  });

/** Keeps the events of our contacts coming until they lift. */
export function capturePointers({ router, view, document }: Hub): void {
  let shields: Animation[] = [];
  router.observers.add((phase, { ours, virtual, device, pointerId, grip, anchor }) => {
    if (!ours || virtual) return;
    if (device === 'pen') {
      // Chromium and WebKit give a pen to a frame even when it is captured.
      for (const shield of shields) shield.cancel();
      shields = (grip ? framesIn(document) : []).map((frame) =>
        frame.animate({ pointerEvents: ['none', 'none'] }, Infinity),
      );
    }
    // After a cancel it is captured again, since the control may be gone.
    if (phase === 'up') return;
    // Capture hides what a mouse hovers, so a mouse gets it only among frames.
    if (device === 'mouse' && view.parent === view && !framesIn(document)[0]) return;
    try {
      (grip?.shared ? (anchor as Element) : document.documentElement).setPointerCapture(pointerId);
    } catch {
      // A dispatched pointer cannot be captured, and a locked one does not need to be.
    }
  });
}
