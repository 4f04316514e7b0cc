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
  [part='fan'] {
    position: absolute;
    aspect-ratio: 1;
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
    pointer-events: var(--_rg-off, auto);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  [part='fan'][aria-expanded='true'] {
    background: var(--rg-accent, #1a5fd0);
  }
  [part='fan']:focus-visible {
    outline: 3px solid var(--rg-focus-color, #2f8cff);
    outline-offset: 3px;
  }
`;
