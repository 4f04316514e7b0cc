import type { Press } from '../../controls/press.js';
import type { CancelReason, Contact } from '../../core/contact.js';
import type { Hub } from '../../dom/hub.js';
import { interactiveOn } from '../../dom/screen-lane.js';
import { afterDispatch } from '../../dom/tree.js';

/** Lets Enter, Space and a screen reader's click work a press, as they would a `<button>`. */
export class PressAccess {
  /** The `code` of the real key that holds it. */
  code: string | undefined;
  /** A dispatched Up has just clicked it, so a click in the same script is that one again. */
  #echo = false;

  constructor(
    element: HTMLElement,
    press: Press,
    hubOf: () => Hub | undefined,
    enabled: () => boolean,
  ) {
    let held: Contact | undefined;
    let heldBy = '';
    const cancel = (reason: CancelReason): void =>
      hubOf()?.router.cancel(reason, (contact) => contact === held);

    element.addEventListener('keydown', (event) => {
      const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
      if (event.composedPath()[0] !== element || hubOf()?.own.has(event)) return;
      // macOS sends no `keyup` for other keys while Meta is down.
      if (key === 'Meta') cancel('blur');
      if ((key !== ' ' && key !== 'Enter') || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      if (repeat || press.pressed) return;
      [heldBy, this.code] = [key, code];
      held = press.hold('keyboard');
    });
    element.addEventListener('keyup', (event) => {
      if (held && event.key === heldBy && !hubOf()?.own.has(event)) hubOf()?.router.release(held);
    });
    element.addEventListener('blur', () => cancel('blur'));

    const onClick = (event: Event): void => {
      const hub = hubOf();
      const path = event
        .composedPath()
        .filter((node) => (node as Node).nodeType === 1) as Element[];
      if (!hub || hub.own.has(event)) return;
      if (interactiveOn(hub, path.slice(0, path.indexOf(element)))) return;
      if (this.#echo || !enabled()) {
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
    queueMicrotask(() => (this.#echo = false));
  }
}
