import { parseKeySets, pushOfKeys } from '../../controls/key-codes.js';
import type { Cause } from '../../controls/report.js';
import type { Stick } from '../../controls/stick.js';
import { boundsOf } from '../../coordinator/lanes/deferred-lane.js';
import { codeOf, keyboardOf } from '../../devices/keyboard.js';
import type { KeyWatcher } from '../../devices/keyboard.js';
import type { ControlElement } from '../base/control-element.js';

/** Lets the arrow keys push a stick that has focus, and Escape zero it. */
export class ArrowKeys {
  /** The `key` of each real arrow that is down, by its code: a number pad has arrows too. */
  readonly held = new Map<string, string>();
  readonly #host: ControlElement;
  readonly #stick: Stick;
  readonly #enabled: () => boolean;
  #holdsStick = false;
  readonly #watcher: KeyWatcher = {
    up: (code) => {
      if (this.held.delete(code)) this.#push();
    },
    lost: (code) => {
      if (this.held.has(code)) this.#cancel('blur');
    },
  };
  #watchers: Set<KeyWatcher> | undefined;

  constructor(host: ControlElement, stick: Stick, enabled: () => boolean) {
    this.#host = host;
    this.#stick = stick;
    this.#enabled = enabled;
    host.addEventListener('keydown', (event) => this.#keyDown(event));
    host.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget !== host) this.#cancel('blur');
    });
  }

  /** Call when the stick's state has changed. */
  stickChanged(cause: Cause): void {
    if (cause === 'cancel' && this.#holdsStick) this.forget();
    this.#holdsStick = this.#stick.holder?.device === 'keyboard';
  }

  /** Keys that are down now push nothing until they are pressed afresh. */
  forget(): void {
    this.held.clear();
    this.#watchers?.delete(this.#watcher);
  }

  #keyDown(event: KeyboardEvent): void {
    const { hub } = this.#host;
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    if (!hub || hub.ownEvents.has(event)) return;
    if (key === 'Escape') return this.#cancel('requested');
    if (!key.startsWith('Arrow')) return;
    if (!this.held.has(codeOf(event))) {
      // A key that repeats was cancelled, or was down before the stick had focus.
      if (repeat || ctrlKey || metaKey || altKey || !this.#enabled()) return;
      // Out of view, the arrows are for scrolling.
      const { left, top, right, bottom } = boundsOf(hub, this.#host);
      if (left >= right || top >= bottom) return;
      this.held.set(codeOf(event), key);
      this.#watchers = keyboardOf(hub).watchers.add(this.#watcher);
    }
    event.preventDefault();
    this.#push();
  }

  #push(): void {
    const push = pushOfKeys(parseKeySets('arrows')!, new Set(this.held.values()));
    const taken = this.#stick.set('keyboard', ...push);
    if (!taken || !this.held.size) this.forget();
  }

  /** Cancels what a key or a script holds. Only Escape, a request, also zeroes a latched value. */
  #cancel(reason: 'blur' | 'requested'): void {
    this.forget();
    this.#host.hub?.router.cancel(reason, (contact) => {
      const isOurs = !!contact.virtual && contact.anchor === this.#host;
      return isOurs && (reason === 'requested' || contact === this.#stick.holder);
    });
  }
}
