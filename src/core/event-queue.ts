import { isolate } from './isolate.js';

/** An event to dispatch, an effect to run, or nothing. */
export type QueueItem = Event | (() => void) | false | undefined;
export type EventQueue = (...items: QueueItem[]) => void;

/**
 * Delivers one control's events at once, but never one inside another. If a listener cancels the
 * control, the later listeners would otherwise hear the reset first and the stale value last, and
 * the game would keep walking.
 */
export function eventQueue(dispatch: (event: Event) => void): EventQueue {
  let queue: QueueItem[] | undefined;
  const deliver = (item: QueueItem): void => {
    if (typeof item === 'function') item();
    else if (item) dispatch(item);
  };
  return (...items) => {
    if (queue) {
      queue.push(...items);
      return;
    }
    queue = items;
    // The loop also meets whatever listeners add.
    for (const item of queue) isolate(deliver, item);
    queue = undefined;
  };
}
