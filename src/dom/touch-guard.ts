// Touch events decide whether a finger scrolls, zooms and clicks. Pointer events cannot.
import type { Hub } from './hub.js';
import { concealFromPage } from './page-guard.js';
import type { Pointer } from './pointer.js';
import { styleOf } from './tree.js';

/** A browser that pans gives new fingers no pointer events, so looking around would stop walking. */
function isGameCanvas(hub: Hub, element: Element | undefined): boolean {
  if (!element?.matches('canvas') || styleOf(element).touchAction !== 'auto') return false;
  const a = element.getBoundingClientRect();
  return [...hub.members.values()].some((member) => {
    const b = member.steadies?.()?.getBoundingClientRect();
    return b && b.left < a.right && a.left < b.right && b.top < a.bottom && a.top < b.bottom;
  });
}

/** A touch shares no id with its pointer, but starts at the same place. */
function match(hub: Hub, { clientX, clientY }: Touch, event: Event): Pointer | undefined {
  const distance = (p: Pointer): number => Math.hypot(p.clientX - clientX, p.clientY - clientY);
  const [pointer] = hub.pointers
    .filter(({ lead, device, touchStart }) => lead && device !== 'mouse' && !touchStart)
    .sort((a, b) => distance(a) - distance(b));
  if (pointer) {
    const { ours, lead, copyTo } = pointer;
    pointer.touchStart = event;
    pointer.pinned = ours
      ? !lead!.grip?.pans
      : isGameCanvas(hub, copyTo ?? (event.composedPath()[0] as Element));
  }
  return pointer;
}

function preventsDefault(hub: Hub, pointer: Pointer, touch: Touch, type: string): unknown {
  const { ours, lead, pinned, clicked } = pointer;
  if (type === 'touchstart') return ours && pinned;
  if (type !== 'touchmove') return ours || clicked;
  if (pinned) return true;
  if (ours && lead) {
    const deltaX = touch.clientX - lead.downX;
    const deltaY = touch.clientY - lead.downY;
    // The first few pixels say too little about the direction.
    if (Math.hypot(deltaX, deltaY) > 4) pointer.pinned = !lead.grip?.pans?.(deltaX, deltaY);
  }
  // Beside a finger that may still pan, any other would pinch the page.
  return (
    pointer.pinned ||
    (pointer.crowded && hub.router.contacts.some((c) => c !== lead && c.grip?.pans))
  );
}

export function guardTouches(hub: Hub): void {
  const pointers = new Map<number, Pointer | undefined>();
  const isShown = (touch: Touch): boolean => !pointers.get(touch.identifier)?.hidden;

  function guard(event: TouchEvent): void {
    const { type } = event;
    const changed = [...event.changedTouches];
    for (const touch of changed) {
      if (type === 'touchstart') pointers.set(touch.identifier, match(hub, touch, event));
      const pointer = pointers.get(touch.identifier);
      if (pointer && event.cancelable && preventsDefault(hub, pointer, touch, type)) {
        event.preventDefault();
      }
    }
    if (!changed.some(isShown)) {
      const pointer = pointers.get(changed[0]?.identifier as number);
      if (pointer) concealFromPage(hub, pointer, event);
    } else {
      // Another finger's event would still list the hidden ones.
      for (const name of ['touches', 'targetTouches', 'changedTouches'] as const) {
        const shown = [...event[name]].filter(isShown);
        if (shown.length === event[name].length) continue;
        const value = Object.assign(shown, { item: (index: number) => shown[index] ?? null });
        Object.defineProperty(event, name, { value });
      }
    }
    if (type === 'touchend' || type === 'touchcancel') {
      for (const { identifier } of changed) pointers.delete(identifier);
    }
  }

  // On the document, so that its capturing listeners still hear the touch that unlocks audio.
  hub.whileListening((listen) => {
    pointers.clear();
    listen(hub.document, 'touchstart touchmove touchend touchcancel', guard);
  });
}
