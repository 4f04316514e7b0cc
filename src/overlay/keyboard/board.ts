import { css } from '@lit/reactive-element';
import { create } from '../../elements/base/rg-element.js';
import type { Rect } from '../layout/types.js';
import { rectStyle } from '../plain-button.js';
import { CLOSE, keyCap, keyName, placeKeys } from './keys.js';

export const boardStyles = css`
  [part='keyboard'] {
    position: absolute;
    inset: 0;
    /* What the player types may be behind it. */
    opacity: max(0.9 * var(--_rg-opacity, 1), 0.5);
    pointer-events: none;
  }
  [part~='key'] {
    position: absolute;
    box-sizing: border-box;
    padding: 0;
    border: 1.5px solid #141a28;
    border-radius: 0;
    background: #2c3650;
    color: #fff;
    font:
      12px system-ui,
      sans-serif;
    white-space: nowrap;
    cursor: pointer;
    pointer-events: var(--_rg-off, auto);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  /* A key is named in full, and what is printed on it may be a sign or an abbreviation. */
  [part~='key']::before {
    content: attr(data-cap);
  }
  [part~='key'].character {
    font-size: 18px;
  }
  [part~='key']:is([value^='Key'], [value^='Digit']) {
    background: #414e70;
  }
  [part~='key'][value='close'] {
    background: var(--rg-accent, #1a5fd0);
  }
  [part~='key'][part~='held'] {
    background: #ffd24a;
    color: #141a28;
    forced-color-adjust: none;
  }
  [part~='key']:focus-visible {
    z-index: 1;
    outline: 3px solid var(--rg-focus-color, #2f8cff);
    outline-offset: -3px;
  }
`;

/** The buttons of a drawn keyboard. What a press does is up to whoever shows it. */
export class Board {
  readonly element = create('div', { part: 'keyboard', role: 'group' });
  /** The button for each code, and for `CLOSE`. */
  readonly buttons = new Map<string, HTMLButtonElement>();

  /** @param clicked Gets the code of a button that is clicked. */
  constructor(clicked: (code: string) => void) {
    this.element.addEventListener('click', (event) => {
      const { value } = event.target as HTMLButtonElement;
      event.stopPropagation();
      if (value) clicked(value);
    });
  }

  /** Puts the keys along the bottom of `safe`, and returns where each button is. */
  draw(safe: Rect, closeLabel: string): Map<HTMLButtonElement, Rect> {
    const places = new Map<HTMLButtonElement, Rect>();
    for (const key of placeKeys(safe)) {
      const button = this.buttons.get(key.code) ?? this.#addButton(key.code);
      button.ariaLabel = key.code === CLOSE ? closeLabel : keyName(key.code);
      button.style.cssText = rectStyle(key);
      places.set(button, key);
    }
    return places;
  }

  #addButton(code: string): HTMLButtonElement {
    const cap = keyCap(code);
    const button = create('button', { part: 'key', type: 'button', value: code, 'data-cap': cap });
    button.classList.toggle('character', cap.length === 1);
    this.buttons.set(code, button);
    return this.element.appendChild(button);
  }
}
