import { css } from '@lit/reactive-element';
import { AIM_RADIUS } from './aim.js';

// These go over the pressable's or the stick's. A control that is not drawn keeps a box, which
// a first touch in its zone measures.
export const styles = css`
  :host {
    position: absolute !important;
    margin: 0 !important;
    padding: 0 !important;
    border-radius: var(--rg-radius, 50%);
    pointer-events: var(--_rg-off, auto);
    opacity: var(--_rg-opacity);
    touch-action: none;
  }
  :host(:state(disabled)) {
    opacity: calc(var(--_rg-opacity) * 0.45);
  }
  :host(:not(:state(drawn))) {
    box-shadow: none !important;
    pointer-events: none !important;
  }
  :host(:not(:state(drawn), :state(hint))) {
    opacity: 0 !important;
  }
  :host(:state(hint):not(:state(active))) .whenTouched {
    opacity: 0.45;
  }
  [hidden],
  :host(:state(active)) [part='hint'] {
    display: none !important;
  }
  [part='hint'] {
    position: absolute;
    top: 83%;
    left: 50%;
    z-index: 1;
    translate: -50% -50%;
    padding: 3px 10px;
    border-radius: 99px;
    background: #141a28a6;
    color: #fff;
    font:
      600 13px/1.3 system-ui,
      sans-serif;
    white-space: nowrap;
    pointer-events: none;
  }
  /* A drag's hint has a chevron at each end. */
  :host(:not(:state(drawn))) [part='hint']::before,
  :host(:not(:state(drawn))) [part='hint']::after {
    content: '';
    display: inline-block;
    margin: 0 4px 2px;
    padding: 2px;
    border: solid;
    border-width: 0 0 2px 2px;
    rotate: 45deg;
  }
  :host(:not(:state(drawn))) [part='hint']::after {
    rotate: 225deg;
  }
  [part='label'] {
    flex: none;
    width: max-content;
    min-width: min-content;
    max-width: 4em;
    line-height: 1.1;
    pointer-events: none;
  }
  .picture {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    width: auto;
    min-width: 0;
    max-width: none;
  }
  ::slotted(:is(svg, img, canvas)) {
    display: block;
    margin: auto;
    object-fit: contain;
  }
  ::slotted(:is(svg:not([width]), img)),
  :not(.picture) > ::slotted(svg) {
    width: 2.4em;
    height: 2.4em;
  }
  .picture ::slotted(*) {
    grid-area: 1 / 1;
    max-width: 100%;
    max-height: 100%;
  }
  .picture ::slotted(svg[width]) {
    min-width: 2.4em;
    min-height: 2.4em;
  }
`;

// An aim control draws a stick's ring and knob around its button, while it is held.
export const aimStyles = css`
  [part='base'] {
    position: absolute;
    inset: calc(50% - ${AIM_RADIUS}px);
    border: 2px solid var(--rg-border-color, #fffa);
    border-radius: 50%;
    box-shadow: 0 0 0 1px #141a2859;
    pointer-events: none;
  }
  :host(:not(:state(pressed))) [part='base'] {
    display: none;
  }
  div > span {
    position: absolute;
    inset: 50%;
  }
  [part='knob'] {
    position: absolute;
    inset: -20px;
    border: 2px solid #141a2859;
    border-radius: 50%;
    background: currentColor;
    opacity: 0.85;
  }
`;
