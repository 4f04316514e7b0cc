import { css } from '@lit/reactive-element';
import type { Hub } from '../coordinator/hub.js';
import { ownerAt } from '../coordinator/lanes/hit-tester.js';
import { isTap, STILL } from '../core/contact.js';
import type { Contact } from '../core/contact.js';
import type { Target } from '../core/lane.js';
import { create } from '../elements/base/rg-element.js';
import type { Circle, Rect } from './layout/types.js';

export const rectStyle = ({ x, y, width, height }: Rect): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

export const boxStyle = ({ cx, cy, radius }: Circle): string =>
  rectStyle({ x: cx - radius, y: cy - radius, width: 2 * radius, height: 2 * radius });

export const plainButtonStyles = css`
  .plain {
    position: absolute;
    padding: 0;
    border: 2px solid var(--rg-border-color, #fffa);
    border-radius: var(--rg-radius, 50%);
    background: var(--rg-background, #232c42d9);
    box-shadow:
      0 0 0 1px #141a2859,
      0 3px 8px #0005;
    color: #fff;
    font:
      600 16px system-ui,
      sans-serif;
    opacity: var(--_rg-opacity);
    cursor: pointer;
    pointer-events: var(--_rg-off, auto);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .plain[aria-expanded='true'] {
    background: var(--rg-accent, #1a5fd0);
  }
  .plain:focus-visible {
    outline: 3px solid var(--rg-focus-color, #2f8cff);
    outline-offset: 3px;
  }
`;

/** A button of the overlay's own, which is no action: the fan, or the one that opens the editor. */
export class PlainButton {
  readonly element: HTMLButtonElement;
  readonly #activate: () => void;

  constructor(part: string, content: Node | string, activate: () => void) {
    this.element = create('button', { part, class: 'plain', type: 'button', hidden: '' }, content);
    this.#activate = activate;
    this.element.addEventListener('click', (event) => {
      event.stopPropagation();
      activate();
    });
  }

  /** Works until `signal` aborts. @param alias Gives its id for automation. */
  connect(hub: Hub, alias: () => string, signal: AbortSignal): void {
    const { element } = this;
    const end = (contact: Contact): void => {
      if (ownerAt(hub, contact) === element || isTap(contact)) this.#activate();
    };
    // It takes its own pointers, so that the game beneath hears nothing of them.
    const target: Target = {
      offer: ({ button }) => (button ? 'consume' : { ...STILL, cancel() {}, end }),
    };
    hub.join(element, {
      kind: 'control',
      control: () => target,
      semantics: () => ({ role: 'button', alias: alias() }),
    });
    signal.addEventListener('abort', () => hub.leave(element));
  }

  /** With no circle it is not drawn. */
  draw(circle: Circle | undefined, label: string, expanded: boolean): void {
    const { element } = this;
    element.hidden = !circle;
    element.ariaLabel = label;
    element.ariaExpanded = `${expanded}`;
    if (circle) element.style.cssText = boxStyle(circle);
  }
}
