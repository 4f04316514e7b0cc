import { css } from '@lit/reactive-element';

/** However the player fades the controls, they can still be found. */
export const LEAST_OPACITY = 0.15;

export const styles = css`
  :host {
    display: block;
    position: absolute;
    inset: 0;
    /* Engines append their canvas when they start, which is after the overlay. */
    z-index: 1;
    overflow: clip;
    transform-origin: 0 0;
    pointer-events: none;
  }
  :host([hidden]) {
    display: none !important;
  }
  div {
    position: absolute;
  }
  :host(:state(editing)) {
    background: #0b0f1859;
  }
`;
