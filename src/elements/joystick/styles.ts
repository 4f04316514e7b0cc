import { css } from '../base/css.js';

// Nothing here animates: the knob is where the value is, and there is no motion to reduce.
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
    pointer-events: var(--_rg-off, auto);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host(:not(:state(_fixed))) {
    pointer-events: none !important;
  }
  :host(:state(_instant)) {
    touch-action: none;
  }
  :host(:state(_square)) {
    border-radius: 20%;
  }
  :host(:state(_mouse):not(:state(disabled))) {
    cursor: grab;
  }
  :host(:focus-within) {
    outline: 3px solid var(--rg-focus-color, #2f8cff);
    outline-offset: 3px;
  }
  div > span {
    position: absolute;
    inset: 50%;
  }
  /* A knob that rests over the rim is a handle. One that is held must not be in another finger's way. */
  :host(:state(active)) div > span {
    pointer-events: none;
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
  }
  /* Only while it is held: layers for a thousand idle sticks would slow every frame. */
  :host(:state(active)) div > span,
  :host(:state(active)) [part='base'] {
    will-change: transform;
  }
  [part='base'] {
    border: 2px solid var(--rg-border-color, #fffa);
    border-radius: inherit;
    background: var(--rg-background, #3a456066);
    box-shadow:
      0 0 0 1px #141a2859,
      0 2px 10px #0003,
      inset 0 0 14cqmin #141a2847;
  }
  :host(:state(active)) [part='base'] {
    border-color: var(--rg-accent, #5aa7ff);
    box-shadow:
      0 0 12px -1px var(--rg-accent, #5aa7ff),
      inset 0 0 14cqmin #141a2847;
  }
  :host(:state(disabled)) [part='base'] {
    filter: opacity(0.45);
  }
  :host(:not(:state(active), :focus-within)) .whenTouched {
    opacity: 0;
  }
  [part='knob'] {
    inset: -50cqmin;
    width: calc(var(--_rg-knob) * 100cqmin);
    height: calc(var(--_rg-knob) * 100cqmin);
    border-radius: 999in;
    background: currentColor;
    box-shadow:
      inset 0 -3px 6px #141a2833,
      0 0 0 1px #141a2833,
      0 3px 8px #0006;
  }
  [name='knob'] {
    color: #141a28;
  }
  :host(:state(dpad)) div > span {
    display: none;
  }
  [part='dpad'] {
    filter: drop-shadow(0 0 0.5px #141a28) drop-shadow(0 2px 3px #0006);
    pointer-events: none;
  }
  /* Each is drawn as the upper arm, and turned about the centre. */
  [part~='arm'] {
    width: 27cqmin;
    height: 36cqmin;
    border-radius: 6cqmin 6cqmin 0 0;
    background: currentColor;
    clip-path: polygon(0 0, 100% 0, 100% 63%, 50% 100%, 0 63%);
    transform: translateY(-21cqmin);
  }
  [part~='arm']::before {
    content: '';
    width: 12cqmin;
    height: 8cqmin;
    margin-bottom: 10cqmin;
    background: #141a2899;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  [part~='right'] {
    rotate: 90deg;
  }
  [part~='down'] {
    rotate: 180deg;
  }
  [part~='left'] {
    rotate: 270deg;
  }
  [part~='held'] {
    background: var(--rg-accent, #2f8cff);
  }
  [part~='held']::before {
    background: #fff;
  }
  input {
    width: 100%;
    height: 100%;
    opacity: 0;
    pointer-events: none;
  }
  input + input {
    writing-mode: vertical-lr;
    direction: rtl;
  }
  @media (forced-colors: active) {
    [part~='arm'] {
      background: ButtonText;
    }
    [part='knob'],
    [part~='held'] {
      background: Highlight;
    }
  }
`;
