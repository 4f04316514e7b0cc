import { css } from '@lit/reactive-element';

/** The editor's own element, and the button that opens it. */
export const buttonStyles = css`
  :host {
    display: contents;
  }
  /* That hides its button alone. A modal dialog that is not drawn would lock the page. */
  :host([hidden]) {
    display: contents !important;
  }
  [part='button'] {
    display: grid;
    place-items: center;
    opacity: 0.75;
  }
  [part='button'][hidden] {
    display: none;
  }
  /* It stays, as a tab stop. */
  [part='button']:is([aria-expanded='true'], .unseen:not(:focus)) {
    opacity: 0;
    pointer-events: none;
  }
  /* Three sliders, each a line with a knob. */
  i {
    --_line: linear-gradient(#fff 0 0) no-repeat;
    width: 22px;
    height: 22px;
    background:
      var(--_line) 0 2px / 100% 2px,
      var(--_line) 0 10px / 100% 2px,
      var(--_line) 0 18px / 100% 2px,
      var(--_line) 14px 0 / 4px 6px,
      var(--_line) 4px 8px / 4px 6px,
      var(--_line) 11px 16px / 4px 6px;
    forced-color-adjust: none;
  }
`;
