import { css } from '@lit/reactive-element';

// The page's own rules win over all of these, so it is restyled like any other element.
export const styles = css`
  :host {
    display: inline-flex;
    position: relative;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    box-sizing: border-box;
    min-height: 0;
    padding: 0.7em 1.15em;
    border-radius: var(--rg-radius, 14px);
    background: var(--rg-background, #141a28b8);
    /* Drawn as shadows, so that children placed absolutely start at its very corner. */
    box-shadow:
      inset 0 0 0 2px var(--rg-border-color, #fff9),
      0 0 0 1px #0003,
      0 2px 8px #0004;
    color: #fff;
    font:
      600 1rem/1.3 system-ui,
      sans-serif;
    text-align: center;
    cursor: pointer;
    pointer-events: var(--_rg-off, var(--_rg-on));
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host(:state(hovered)) {
    --rg-border-color: #fff;
  }
  :host(:state(checked)),
  :host(:state(pressed)) {
    --rg-border-color: #fff;
    background: var(--rg-accent, #1f66d6);
  }
  :host(:state(pressed)) {
    background-image: linear-gradient(#0003, #0000);
  }
  :host(:state(disabled)) {
    opacity: 0.45;
    cursor: default;
  }
  :host(:focus-visible) {
    outline: 3px solid var(--rg-focus-color, #2f8cff);
    outline-offset: 3px;
  }
  @media (forced-colors: active) {
    :host {
      border: 2px solid ButtonText;
    }
    :host(:state(checked)),
    :host(:state(pressed)) {
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }
    :host(:state(disabled)) {
      border-color: GrayText;
      color: GrayText;
    }
  }
`;
