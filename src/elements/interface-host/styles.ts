import { css } from '@lit/reactive-element';

/** What makes a host or a panel let input through. See dom/pass-through.ts for the properties. */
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
`;

export const styles = css`
  :host {
    position: absolute;
    inset: 0;
  }
`;
