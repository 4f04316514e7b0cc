import { css } from '../base/css.js';

/** What makes a host or a panel let input through. See coordinator/lanes/pass-through.ts for the properties. */
export const surfaceStyles = css`
  :host {
    display: block;
    pointer-events: none;
    --_rg-on: auto;
    --_rg-none: none;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host([data-hit-test~='opaque' i]),
  :host([data-hit-test~='hover' i]) {
    pointer-events: var(--_rg-off, auto);
  }
  :host(:state(disabled)) {
    --_rg-off: none;
  }
  /* For one hit test: it is itself hit wherever nothing in it is, and nothing in it is restyled. */
  :host(:state(_probed)) {
    pointer-events: auto !important;
  }
  :host(:state(_probed):not([data-hit-test~='opaque' i], [data-hit-test~='hover' i])) slot {
    pointer-events: none;
  }
`;

export const styles = css`
  :host {
    position: absolute;
    inset: 0;
  }
`;
