// Touch events decide whether a finger scrolls, zooms and clicks. Pointer events cannot.
import type { Hub } from '../hub.js';
import { redirect } from './page-guard.js';
import { lose, retire } from './pointer-input.js';
import type { Pointer } from './pointer.js';
import { styleOf, targetOf } from '../../platform/tree.js';

const TYPES = 'touchstart touchmove touchend touchcancel';

/** A touch. It outlasts its pointer, which ends when the browser pans. Once over, it has no target. */
interface Finger extends Pick<Pointer, 'target' | 'copyTo'> {
  pointer: Pointer;
  /** It never scrolls the page. */
  pinned?: boolean;
}

/** A browser that pans gives new fingers no pointer events, so looking around would stop walking. */
function isGameCanvas(hub: Hub, element: Element | undefined): boolean {
  if (!element?.matches('canvas') || styleOf(element).touchAction !== 'auto') return false;
  const a = element.getBoundingClientRect();
  return [...hub.members.values()].some((member) => {
    const b = member.playArea?.()?.getBoundingClientRect();
    return b && b.left < a.right && a.left < b.right && b.top < a.bottom && a.top < b.bottom;
  });
}

/** A touch shares no id with its pointer, but starts at the same place. */
function match(hub: Hub, { clientX, clientY }: Touch): Pointer | undefined {
  const distance = (p: Pointer): number => Math.hypot(p.clientX - clientX, p.clientY - clientY);
  return hub.pointers.all
    .filter(({ lead, device, touchStart }) => lead && device !== 'mouse' && !touchStart)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function preventsDefault(hub: Hub, finger: Finger, touch: Touch, type: string): unknown {
  const { ours, lead, taken, crowded } = finger.pointer;
  if (type === 'touchstart') return ours && finger.pinned;
  if (type !== 'touchmove') return taken;
  if (ours && lead && !finger.pinned) {
    const deltaX = touch.clientX - lead.downX;
    const deltaY = touch.clientY - lead.downY;
    // The first few pixels say too little about the direction.
    if (Math.hypot(deltaX, deltaY) > 4) finger.pinned = !lead.grip?.pans?.(deltaX, deltaY);
  }
  // Beside a finger that may still pan, any other would pinch the page.
  return finger.pinned || (crowded && hub.router.contacts.some((c) => c !== lead && c.grip?.pans));
}

export function guardTouches(hub: Hub): void {
  const fingers = new Map<number, Finger>();
  const fingerOf = ({ identifier }: Touch): Finger | undefined => fingers.get(identifier);
  const isShown = (touch: Touch): boolean => !fingerOf(touch)?.pointer.hidden;

  function allHidden({ touches }: TouchEvent): boolean {
    let count = 0;
    for (const { target, pinned, copyTo, pointer } of fingers.values()) {
      // One whose `touchend` was kept from us still has its target, but no contact.
      if (target && pointer.lead && pinned && pointer.hidden && !copyTo) count++;
    }
    return count > 0 && count === touches.length;
  }

  function begin(touch: Touch, event: TouchEvent): void {
    if (fingerOf(touch)?.pointer.touchStart?.timeStamp === event.timeStamp) return;
    fingers.delete(touch.identifier);
    const pointer = match(hub, touch);
    if (!pointer) return;
    const { ours, lead, target, top, copyTo } = pointer;
    // The browser goes by the `touch-action` of the real target, not of the one that gets copies.
    const pinned = ours
      ? !lead!.grip?.pans
      : (copyTo && styleOf(copyTo).touchAction === 'none') || isGameCanvas(hub, copyTo ?? top);
    pointer.touchStart = event;
    fingers.set(touch.identifier, { pointer, target, copyTo, pinned });
  }

  function end(finger: Finger): void {
    finger.target = finger.copyTo = undefined;
    // If it is still down, an earlier listener on the window has kept its `pointerup` from us.
    lose(hub, finger.pointer);
    retire(hub, finger.pointer);
  }

  function guard(event: TouchEvent): void {
    const { type } = event;
    // While every finger is ours, as is usual, the lists of a move are not worth reading.
    if (type === 'touchmove' && allHidden(event)) {
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
      return;
    }
    const changed = [...event.changedTouches];
    if (type === 'touchstart') {
      for (const [id, { target }] of fingers) if (!target) fingers.delete(id);
      for (const touch of changed) begin(touch, event);
    }
    // Fingers that change together on different elements get an event each, which lists them all.
    const here = changed.filter((touch) => fingerOf(touch)?.target === targetOf(event));
    const own = here.length ? here : changed;
    if (own.some(isShown)) {
      for (const name of ['touches', 'targetTouches', 'changedTouches'] as const) {
        const shown = [...event[name]].filter(isShown);
        if (shown.length === event[name].length) continue;
        const value = Object.assign(shown, { item: (index: number) => shown[index] ?? null });
        Object.defineProperty(event, name, { value, configurable: true });
      }
    } else if (own[0]) redirect(hub, event, fingerOf(own[0])!.copyTo);

    for (const touch of own) {
      const finger = fingerOf(touch);
      if (!finger) continue;
      if (event.cancelable && preventsDefault(hub, finger, touch, type)) event.preventDefault();
      if (type === 'touchstart') finger.pointer.touchStart = event;
      else if (type !== 'touchmove') end(finger);
    }
  }

  // The events of a touch stay with its target, even if a listener of the Down removes that.
  hub.pointers.beforeRouting.push((pointer, event) => {
    if (event.type !== 'pointerdown' || pointer.device === 'mouse' || !event.isTrusted) return;
    const { signal } = (pointer.following ??= new AbortController());
    const guardRemoved = (heard: Event): void =>
      void (heard.composedPath().includes(hub.document) || guard(heard as TouchEvent));
    for (const type of TYPES.split(' ')) {
      targetOf(event)?.addEventListener(type, guardRemoved, {
        capture: true,
        passive: false,
        signal,
      });
    }
  });

  // On the document, so that its capturing listeners still hear the touch that unlocks audio.
  hub.listeners.whileActive((listen) => {
    fingers.clear();
    listen(hub.document, TYPES, (event: TouchEvent) => {
      // Some libraries dispatch bare events under these names.
      if (event.changedTouches) guard(event);
    });
  });
}
