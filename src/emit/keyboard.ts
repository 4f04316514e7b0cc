import { findKey, withShift } from '../controls/key-codes.js';
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { bubblePath, dispatchAlong } from '../platform/tree.js';
import { inputQueueOf } from './input-queue.js';
import type { SendUp } from './input-queue.js';

/** A key that the page believes is down. */
interface HeldKey {
  code: string;
  target: Element;
  /** The control that pressed it. */
  source: object;
  /** The time between its repeats, in ms. 0 is never. */
  repeat: number;
}

/** How long a key is held before it repeats, in ms. */
const REPEAT_DELAY = 300;
const ENTER = 13;

/** Sends the events that a US keyboard would. */
export class SyntheticKeyboard {
  readonly #hub: Hub;
  /** In the order in which they went down. */
  #held: HeldKey[] = [];
  #repeating: HeldKey | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  /** What every emitted event starts from, a mouse's too: it bubbles, and has the modifiers. */
  get eventInit(): EventModifierInit {
    const isHeld = (name: string): boolean => this.#held.some(({ code }) => code.startsWith(name));
    return {
      shiftKey: isHeld('Shift'),
      ctrlKey: isHeld('Control'),
      altKey: isHeld('Alt'),
      metaKey: isHeld('Meta'),
      bubbles: true,
      cancelable: true,
      composed: true,
    };
  }

  press(key: HeldKey): SendUp {
    const path = bubblePath(key.target);
    this.#held.push(key);
    this.#repeatAfter(REPEAT_DELAY, key);
    this.#type(key, false);
    return () => {
      this.#held = this.#held.filter((other) => other !== key);
      if (key === this.#repeating) {
        // A thumb that strays into a diagonal and back still means its first direction.
        const sibling = this.#held.findLast(({ source }) => source === key.source);
        this.#repeatAfter(REPEAT_DELAY, sibling);
      }
      dispatchAlong(path, () => this.#event('keyup', key));
    };
  }

  #repeatAfter(delay: number, key: HeldKey | undefined): void {
    clearTimeout(this.#timer);
    this.#repeating = key;
    if (!key?.repeat) return;
    this.#timer = setTimeout(() => {
      this.#repeatAfter(key.repeat, key);
      inputQueueOf(this.#hub).sendBetween(() => this.#type(key, true));
    }, delay);
  }

  #type(key: HeldKey, repeat: boolean): void {
    const down = this.#event('keydown', key, { repeat });
    const charCode =
      down.key.length === 1 ? down.key.charCodeAt(0) : down.keyCode === ENTER && ENTER;
    if (!key.target.dispatchEvent(down) || !charCode || down.ctrlKey || down.metaKey) return;
    const codes = { charCode, keyCode: charCode, which: charCode };
    key.target.dispatchEvent(this.#event('keypress', key, { repeat, ...codes }));
  }

  #event(type: string, { code, target }: HeldKey, more?: KeyboardEventInit): KeyboardEvent {
    // A frame that has loaded another page leaves its old document with no window.
    const view = target.ownerDocument.defaultView ?? window;
    const { eventInit } = this;
    const plain = findKey(code)!;
    const key = eventInit.shiftKey ? withShift(plain) : plain;
    const init = { ...eventInit, ...key, which: key.keyCode, view, ...more };
    const event = new view.KeyboardEvent(type, init);
    this.#hub.ownEvents.add(event);
    return event;
  }
}

export const syntheticKeyboardOf = sharedPart(
  'emitted keyboard',
  (hub) => new SyntheticKeyboard(hub),
);
