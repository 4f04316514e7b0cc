import { css } from '@lit/reactive-element';

export const styles = css`
  :host {
    display: inline-block;
    position: relative;
    box-sizing: border-box;
    width: 112px;
    height: 112px;
    flex: none;
    /* A base that has left its box must not add scroll bars. */
    contain: layout;
    container-type: size;
    border-radius: 999in;
    color: #fff;
    /* Only a fixed stick's base is hit. */
    pointer-events: none !important;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host(:focus-within) {
    outline: 3px solid var(--rg-focus-color, #2f8cff);
    outline-offset: 3px;
  }
  :host(:state(disabled)) div[part='base'] {
    filter: opacity(0.45);
  }
  div,
  input {
    position: absolute;
    inset: 0;
    margin: auto;
    box-sizing: border-box;
  }
  div {
    display: grid;
    place-items: center;
    border-radius: 999in;
  }
  /* Only while it is held: layers for a thousand idle sticks would slow every frame. */
  :host(:state(active)) div {
    will-change: transform;
  }
  [part='base'] {
    background: var(--rg-background, #141a2859);
    border: var(--rg-border, 2px solid #fff9);
    box-shadow:
      0 0 0 1px #0003,
      inset 0 0 16cqmin #0003;
  }
  :host(:state(active)) [part='base'] {
    border-color: var(--rg-accent, #fff);
  }
  .fixed {
    pointer-events: var(--_rg-off, auto);
    cursor: grab;
  }
  .instant {
    touch-action: none;
  }
  :host(:not(:state(active), :focus-within)) .whenTouched {
    opacity: 0;
  }
  [part='knob'] {
    width: calc(var(--_rg-knob) * 100cqmin);
    height: calc(var(--_rg-knob) * 100cqmin);
    background: linear-gradient(#fff0, #0002) currentColor;
    border: 1px solid #0003;
    box-shadow: 0 2px 8px #0006;
    pointer-events: none;
  }
  input {
    width: 100%;
    height: 100%;
    opacity: 0;
  }
  input + input {
    writing-mode: vertical-lr;
    direction: rtl;
  }
  @media (forced-colors: active) {
    [part='knob'] {
      background: Highlight;
    }
  }
`;
