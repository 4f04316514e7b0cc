import { isolate } from './isolate.js';

/** An event to dispatch, something to do in its turn, or nothing. */
type QueueItem = Event | (() => void) | false | undefined;

/**
 * Delivers one control's events at once, but never one inside another. If a listener cancels the
 * control, the later listeners would otherwise hear the reset first and the stale value last, and
 * the game would keep walking.
 */
export class EventQueue {
  readonly #deliver: (item: QueueItem) => void;
  /** Present while items are being delivered. */
  #items: QueueItem[] | undefined;

  constructor(dispatch: (event: Event) => void) {
    this.#deliver = (item) => {
      if (typeof item === 'function') item();
      else if (item) dispatch(item);
    };
  }

  send(...items: QueueItem[]): void {
    this.sendAfter(undefined, ...items);
  }

  /**
   * Runs `effect` now, even inside a listener, and then sends `items`. Whatever the effect itself
   * causes to be sent comes after them.
   */
  sendAfter(effect: (() => void) | false | undefined, ...items: QueueItem[]): void {
    const waiting = this.#items;
    if (waiting) waiting.push(...items);
    else this.#items = items;
    if (effect) isolate(effect);
    if (waiting) return;
    // The loop also meets whatever listeners add.
    for (const item of items) isolate(this.#deliver, item);
    this.#items = undefined;
  }
}
