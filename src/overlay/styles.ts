import { css } from '@lit/reactive-element';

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
`;
