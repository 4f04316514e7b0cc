import type { Press } from '../../controls/press.js';
import { interactiveOn } from '../../coordinator/lanes/screen-lane.js';
import { afterDispatch } from '../../platform/tree.js';
import type { ControlElement } from '../base/control-element.js';

/** Activates a button for a `click` that no contact of ours made: a screen reader's, or a script's. */
export class IncomingClicks {
  readonly #host: ControlElement;
  readonly #press: Press;
  readonly #ready: () => boolean;
  /** A dispatched Up has just clicked it, so a click in the same task is that one again. */
  #expectsDuplicate = false;
  /** A mouse that goes down on a control inside and lifts beside it clicks their common ancestor. */
  #downWasInner = false;

  constructor(host: ControlElement, press: Press, ready: () => boolean) {
    this.#host = host;
    this.#press = press;
    this.#ready = ready;
    const noteDown = (event: Event): void => {
      this.#downWasInner = this.#isOnInnerControl(event);
    };
    host.addEventListener('pointerdown', noteDown, true);
    host.addEventListener('click', (event) => this.#click(event), true);
  }

  /** Call when a dispatched Up has clicked it. Testing tools send a click of their own after that. */
  expectDuplicate(): void {
    this.#expectsDuplicate = true;
    // Not a microtask: the Vue and Svelte testing libraries await each event.
    setTimeout(() => {
      this.#expectsDuplicate = false;
    });
  }

  #click(event: MouseEvent): void {
    const { hub } = this.#host;
    const strayed = this.#downWasInner && event.detail > 0;
    this.#downWasInner = false;
    if (!hub || hub.ownEvents.has(event) || strayed || this.#isOnInnerControl(event)) return;
    if (this.#expectsDuplicate || !this.#ready()) {
      this.#expectsDuplicate = false;
      event.stopImmediatePropagation();
      event.preventDefault();
    } else {
      // This event is itself the standard click.
      this.#press.tap((_, done) => afterDispatch(event, done));
    }
  }

  #isOnInnerControl(event: Event): boolean {
    const { hub } = this.#host;
    const path = event.composedPath().filter((node) => (node as Node).nodeType === 1);
    const inside = path.slice(0, path.indexOf(event.currentTarget!)) as Element[];
    return !!hub && !!interactiveOn(hub, inside);
  }
}
