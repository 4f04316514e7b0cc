import type { RgPointerEvent } from '../core/events.js';
import { isolate } from '../core/isolate.js';
import type { ControlChangeEvent } from './control/control.js';

export type Subscriber = (event: RgPointerEvent | ControlChangeEvent) => unknown;

/** An overlay's subscribers, by the name of the control that they listen to. */
export class Subscriptions {
  readonly #byName = new Map<string, Set<{ listener: Subscriber }>>();
  readonly #changed: (name: string) => void;

  constructor(changed: (name: string) => void) {
    this.#changed = changed;
  }

  has(name: string): boolean {
    return !!this.#byName.get(name)?.size;
  }

  /** Returns what ends the subscription. */
  add(name: string, listener: Subscriber): () => void {
    if (!name || typeof name !== 'string' || typeof listener !== 'function') {
      throw new TypeError("subscribe(name, listener) needs a control's name and a function.");
    }
    const subscription = { listener };
    const subscriptions = this.#byName.get(name) ?? new Set();
    this.#byName.set(name, subscriptions.add(subscription));
    this.#changed(name);
    return () => {
      if (subscriptions.delete(subscription)) this.#changed(name);
    };
  }

  publish(event: RgPointerEvent): void {
    const subscriptions = this.#byName.get(event.name);
    for (const subscription of [...(subscriptions ?? [])]) {
      if (subscriptions!.has(subscription)) isolate(subscription.listener, event);
    }
  }
}
