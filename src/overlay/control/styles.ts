import { css } from '@lit/reactive-element';

// These go over the pressable's or the stick's. A control that is not drawn keeps a box, which
// a first touch in its zone measures.
export const styles = css`
  :host {
    position: absolute !important;
    margin: 0 !important;
    padding: 0 !important;
    border-radius: var(--rg-radius, 50%);
    pointer-events: var(--_rg-off, auto);
    touch-action: none;
  }
  :host(:not(:state(drawn))) {
    opacity: 0 !important;
    pointer-events: none !important;
  }
  [part='label'] {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
    width: max-content;
    min-width: min-content;
    max-width: 4em;
    line-height: 1.1;
    pointer-events: none;
  }
  ::slotted(svg),
  ::slotted(img) {
    display: block;
    width: 2.4em;
    height: 2.4em;
    margin: auto;
    object-fit: contain;
  }
`;
