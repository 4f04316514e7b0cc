import type { Hub } from '../coordinator/hub.js';
import type { Contact } from '../core/contact.js';
import type { Target } from '../core/lane.js';
import { create } from '../elements/base/rg-element.js';
import { semanticId } from '../platform/tree.js';
import type { Circle } from './layout/layout.js';

/** The plain button that opens and closes the sheet of the buttons that do not fit. */
export class FanButton {
  readonly element = create('button', { part: 'fan', type: 'button', hidden: '' }, '•••');
  /** It takes its own pointers, so that the game beneath hears nothing of them. */
  readonly target: Target = {
    offer: ({ button }) =>
      button ? 'consume' : { start() {}, move() {}, cancel() {}, end: this.#lift },
  };
  open = false;
  readonly #toggled: () => void;
  #hub: Hub | undefined;

  constructor(toggled: () => void) {
    this.#toggled = toggled;
    this.element.addEventListener('click', (event) => {
      event.stopPropagation();
      this.#toggle();
    });
  }

  connect(hub: Hub, overlay: Element, signal: AbortSignal): void {
    this.#hub = hub;
    hub.join(this.element, {
      kind: 'control',
      control: () => this.target,
      semantics: () => ({ role: 'button', alias: `${semanticId(overlay) || 'rg'}-fan` }),
    });
    signal.addEventListener('abort', () => hub.leave(this.element));
  }

  /** With no circle it is not drawn. */
  draw(circle: Circle | undefined, label: string): void {
    const { element } = this;
    const { cx = 0, cy = 0, radius = 0 } = circle ?? {};
    element.hidden = !circle;
    element.ariaLabel = label;
    element.ariaExpanded = `${this.open}`;
    element.style.cssText = `left:${cx - radius}px;top:${cy - radius}px;width:${2 * radius}px`;
  }

  readonly #lift = (contact: Contact): void => {
    if (this.#hub?.hitTester.ownerAt(contact) === this.element) this.#toggle();
  };

  #toggle(): void {
    this.open = !this.open;
    this.#toggled();
  }
}
