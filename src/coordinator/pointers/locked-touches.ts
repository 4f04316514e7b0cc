// While the pointer is locked, a finger would press whatever is under the locked cursor, because
// Chromium gives its pointer events that cursor's position. The touch event that follows has the true
// position. So each pointer event is held back until then, and is dispatched again from there.
import { targetOf } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import type { Listen } from '../native-listeners.js';

type TouchPosition = Pick<Touch, 'clientX' | 'clientY' | 'screenX' | 'screenY'>;

interface LockedFinger {
  /** Its `Touch.identifier`, once its `touchstart` has come. */
  identifier?: number;
  position?: TouchPosition;
  /** The pointer event that waits for its position. */
  withheld?: [event: PointerEvent, target: Element | undefined];
}

function sendAgain(finger: LockedFinger): void {
  const [event, target] = finger.withheld ?? [];
  finger.withheld = undefined;
  if (!event || !finger.position) return;
  const { clientX, clientY, screenX, screenY } = finger.position;
  const position = { clientX, clientY, screenX, screenY };
  // The constructor reads each field that it knows, and an event's getters need the event itself.
  const init = new Proxy(event, {
    get: (_, field) => Reflect.get(field in position ? position : event, field) as unknown,
  });
  const Kind = event.constructor as typeof PointerEvent;
  target?.dispatchEvent(new Kind(event.type, init));
}

/** Returns what holds a pointer event back if it has the wrong position, and says whether it did. */
export function followLockedTouches(hub: Hub, listen: Listen): (event: PointerEvent) => boolean {
  const { view, document } = hub;
  /** By pointer id, in the order in which they landed. A lock may begin while they are down. */
  const fingers = new Map<number, LockedFinger>();
  let locked = !!document.pointerLockElement;

  // The overlay can simulate pointer lock. That has no trusted event, and moves no finger.
  listen(document, 'pointerlockchange', ({ isTrusted }) => {
    if (isTrusted) locked = !!document.pointerLockElement;
  });

  listen(view, 'touchstart touchmove', (event: TouchEvent) => {
    if ((event.type === 'touchmove' && !locked) || !event.isTrusted) return;
    for (const touch of event.changedTouches) {
      const all = [...fingers.values()];
      const finger =
        all.find(({ identifier }) => identifier === touch.identifier) ??
        all.find(({ identifier }) => identifier === undefined);
      if (!finger) continue;
      finger.identifier = touch.identifier;
      finger.position = touch;
      sendAgain(finger);
    }
  });

  return (event) => {
    const { type } = event;
    if (type === 'pointermove' && !locked) return false;
    if (event.pointerType !== 'touch' || !event.isTrusted) return false;
    const { pointerId } = event;
    if (type === 'pointerdown') fingers.set(pointerId, {});
    const finger = fingers.get(pointerId);
    if (type === 'pointerup' || type === 'pointercancel') fingers.delete(pointerId);
    if (!locked || !finger || type === 'pointercancel') return false;
    hub.ownEvents.add(event);
    event.stopPropagation();
    finger.withheld = [event, targetOf(event)];
    // It lifts where it last was, and its `touchend` may never reach the window.
    if (type === 'pointerup') sendAgain(finger);
    return true;
  };
}
