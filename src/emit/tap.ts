import type { Hub } from '../coordinator/hub.js';
import type { Sample } from '../core/contact.js';
import { inputQueueOf } from './input-queue.js';
import type { SendUp } from './input-queue.js';
import { focusAsClick, SyntheticPointer } from './synthetic-pointer.js';

/** No real pointer has it. A lifted finger's own id could be the next finger's. */
const TAP_POINTER_ID = 901;
const LEFT_BUTTON = 'mouse-left';

/**
 * Gives an element the events of one ordinary tap: first those of the finger, and then, unless the
 * page has prevented them, those of a mouse. Each lasts as long as an emitted key.
 *
 * @param findTarget What is under the finger. A listener of the first events may change that.
 * @param clicksOnly Leaves out every event but the click.
 */
export function sendTap(
  hub: Hub,
  finger: Sample,
  findTarget: () => Element,
  clicksOnly: boolean,
): void {
  const pointer = new SyntheticPointer(hub, TAP_POINTER_ID, finger.device);
  const isTouch = finger.device === 'touch';
  const queue = inputQueueOf(hub);
  let target = findTarget();
  let sendsMouse = !clicksOnly;
  let clicks = true;
  pointer.point = [finger.clientX, finger.clientY];

  function pressFinger(): SendUp {
    const endCapture = pointer.allowCapture(target);
    pointer.buttons = 1;
    pointer.cross('pointer', undefined, target);
    sendsMouse = pointer.send('pointerdown', target);
    if (isTouch) clicks = pointer.sendTouch('touchstart', target);
    return (canceled) => {
      // Only now, so that a tap which the queue drops is dropped whole.
      if (!canceled) queueClick();
      const lifted = target.isConnected ? target : findTarget();
      pointer.buttons = 0;
      pointer.send(canceled ? 'pointercancel' : 'pointerup', pointer.captor ?? lifted);
      endCapture();
      if (isTouch) {
        pointer.cross('pointer', lifted, undefined);
        clicks = pointer.sendTouch(canceled ? 'touchcancel' : 'touchend', target) && clicks;
      }
      target = lifted;
    };
  }

  function pressMouse(): SendUp {
    if (!clicks) return () => {};
    if (sendsMouse) {
      pointer.cross('mouse', undefined, target);
      pointer.send('mousemove', target);
      pointer.buttons = 1;
      if (pointer.send('mousedown', target, { detail: 1 })) focusAsClick(target);
    }
    return (canceled) => {
      pointer.buttons = 0;
      if (sendsMouse) {
        pointer.send('mouseup', target.isConnected ? target : findTarget(), { detail: 1 });
      }
      if (!canceled) pointer.send('click', target, { detail: 1 });
    };
  }

  /** It takes its turn on the one left button. If a control holds that, the tap only clicks. */
  function queueClick(): void {
    sendsMouse &&= !queue.isHeld(LEFT_BUTTON);
    queue.hold(pointer, [sendsMouse ? LEFT_BUTTON : 'click'], pressMouse);
    queue.hold(pointer, [], pressMouse);
  }

  // In a task after the real `touchend`, or popover libraries take it for part of that touch.
  setTimeout(() => {
    if (hub.router.paused) return;
    if (clicksOnly) return queueClick();
    queue.hold(pointer, ['tap'], pressFinger);
    queue.hold(pointer, [], pressFinger);
  });
}
