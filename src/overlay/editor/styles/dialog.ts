import { css } from '@lit/reactive-element';

/** The dialog that holds every view. */
export const dialogStyles = css`
  dialog {
    inset: 0 auto auto 0;
    max-width: none;
    max-height: none;
    margin: 0;
    padding: 0;
    border: 0;
    outline: 0;
    overflow: clip;
    background: none;
    color: #fff;
    color-scheme: dark;
    /* It takes none of the page's text styles. */
    font:
      14px/1.2 system-ui,
      sans-serif;
    letter-spacing: normal;
    text-align: start;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    transform-origin: 0 0;
    pointer-events: auto;
    touch-action: none;
  }
  ::backdrop {
    background: none;
  }
  dialog * {
    box-sizing: border-box;
    min-width: 0;
  }
  dialog > * {
    position: absolute;
    -webkit-user-select: none !important;
    user-select: none !important;
    -webkit-tap-highlight-color: transparent !important;
  }
  dialog :focus-visible {
    outline: 3px solid var(--rg-focus-color, #2f8cff);
    outline-offset: -2px;
  }
  p,
  h2 {
    margin: 0;
  }
`;
