import { css } from '../base/css.js';

/**
 * For the page's own tree. A reset such as `* { padding: 0 }` would beat `:host`. These come after it,
 * in its layer, and hand the choice back to the layers below; any rule that names the element still wins.
 */
export const resetGuard = css`
  :where(rg-pressable) {
    padding: revert-layer;
    border: revert-layer;
  }
  @layer reset {
    :where(rg-pressable) {
      padding: revert-layer;
      border: revert-layer;
    }
  }
  @layer base {
    :where(rg-pressable) {
      padding: revert-layer;
      border: revert-layer;
    }
  }
`;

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
    background: var(--rg-background, #232c42d9);
    /* The rim is a shadow, so that children placed absolutely start at the very corner. So is the
       tint, which then shows over whatever background the page gives it. */
    box-shadow:
      inset 0 0 0 2px var(--rg-border-color, var(--_rg-rim)),
      inset 0 999px var(--_rg-tint),
      0 0 0 1px #141a2859,
      var(--_rg-lift) #0005;
    --_rg-rim: #fffa;
    --_rg-tint: #0000;
    --_rg-lift: 0 3px 8px;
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
    --_rg-rim: #fff;
    --_rg-tint: #ffffff1a;
  }
  :host(:state(checked)),
  :host(:state(pressed)) {
    --_rg-rim: #fff;
    background: var(--rg-accent, #1a5fd0);
  }
  :host(:state(pressed)) {
    --_rg-tint: #0003;
    --_rg-lift: 0 0 2px;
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
