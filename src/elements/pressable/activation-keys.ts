import type { Press } from '../../controls/press.js';
import type { Contact } from '../../core/contact.js';
import { codeOf, keyboardOf } from '../../devices/keyboard.js';
import type { KeyWatcher } from '../../devices/keyboard.js';
import type { ControlElement } from '../base/control-element.js';

/** Lets Enter and Space hold a button that has focus. */
export class ActivationKeys {
  /** The code of the key that last took it. */
  code: string | undefined;
  readonly #host: ControlElement;
  readonly #press: Press;
  #contact: Contact | undefined;

  constructor(host: ControlElement, press: Press) {
    this.#host = host;
    this.#press = press;
    host.addEventListener('keydown', (event) => this.#keyDown(event));
    host.addEventListener('blur', () => this.#cancel());
  }

  #keyDown(event: KeyboardEvent): void {
    const { hub } = this.#host;
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    if (!hub || hub.ownEvents.has(event) || event.composedPath()[0] !== event.currentTarget) return;
    if ((key !== ' ' && key !== 'Enter') || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    if (repeat || this.#press.pressed) return;
    this.code = codeOf(event);
    const contact = this.#press.hold('keyboard');
    this.#contact = contact;
    if (!contact?.grip) return;

    const { watchers } = keyboardOf(hub);
    const watcher: KeyWatcher = {
      up: (code) => {
        if (code === this.code) hub.router.release(contact);
      },
      lost: (code) => {
        if (code === this.code) this.#cancel();
      },
    };
    const stopWhenOver = (): void => {
      if (contact.grip) return;
      watchers.delete(watcher);
      hub.router.observers.delete(stopWhenOver);
    };
    watchers.add(watcher);
    hub.router.observers.add(stopWhenOver);
  }

  #cancel(): void {
    this.#host.hub?.router.cancel('blur', (contact) => contact === this.#contact);
  }
}
