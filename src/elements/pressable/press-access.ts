import type { Press } from '../../controls/press.js';
import type { CancelReason, Contact } from '../../core/contact.js';
import type { Hub } from '../../coordinator/hub.js';
import { interactiveOn } from '../../coordinator/lanes/screen-lane.js';
import { afterDispatch } from '../../platform/tree.js';

/** Lets Enter, Space and a screen reader's click work a press, as they would a `<button>`. */
export class PressAccess {
  /** The `code` of the real key that holds it. */
  code: string | undefined;
  /** A dispatched Up has just clicked it, so a click in the same task is that one again. */
  #echo = false;

  constructor(
    element: HTMLElement,
    press: Press,
    hubOf: () => Hub | undefined,
    enabled: () => boolean,
  ) {
    let held: Contact | undefined;
    const cancel = (reason: CancelReason): void =>
      hubOf()?.router.cancel(reason, (contact) => contact === held);

    element.addEventListener('keydown', (event) => {
      const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
      if (event.composedPath()[0] !== element || hubOf()?.ownEvents.has(event)) return;
      // macOS sends no `keyup` for other keys while Meta is down.
      if (key === 'Meta') cancel('blur');
      if ((key !== ' ' && key !== 'Enter') || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      if (repeat || press.pressed) return;
      this.code = code;
      const hub = hubOf();
      const contact = (held = press.hold('keyboard'));
      if (!hub || !contact?.grip) return;
      // On the window, since the page may stop the `keyup` on its way here.
      const release = (up: KeyboardEvent): void => {
        if (up.key === key && !hub.ownEvents.has(up)) hub.router.release(contact);
      };
      const stop = (): void => {
        if (contact.grip) return;
        hub.view.removeEventListener('keyup', release, true);
        hub.router.observers.delete(stop);
      };
      hub.view.addEventListener('keyup', release, true);
      hub.router.observers.add(stop);
    });
    element.addEventListener('blur', () => cancel('blur'));

    const isInner = (event: Event): boolean => {
      const hub = hubOf();
      const path = event.composedPath().filter((node) => (node as Node).nodeType === 1);
      return !!hub && !!interactiveOn(hub, path.slice(0, path.indexOf(element)) as Element[]);
    };
    // A mouse that goes down on a control inside and lifts beside it clicks their common ancestor.
    let fromInner = false;
    element.addEventListener('pointerdown', (event) => (fromInner = isInner(event)), true);

    const onClick = (event: MouseEvent): void => {
      const hub = hubOf();
      const strayed = fromInner && event.detail;
      fromInner = false;
      if (!hub || hub.ownEvents.has(event) || strayed || isInner(event)) return;
      if (this.#echo || !enabled()) {
        this.#echo = false;
        event.stopImmediatePropagation();
        event.preventDefault();
      } else {
        // This event is itself the standard click.
        press.tap((_, done) => afterDispatch(event, done));
      }
    };
    element.addEventListener('click', onClick, true);
  }

  /** Call when a pointer has clicked it. Testing tools send a click of their own after the Up. */
  expectEcho(): void {
    this.#echo = true;
    // Not a microtask: the Vue and Svelte testing libraries await each event.
    setTimeout(() => (this.#echo = false));
  }
}
