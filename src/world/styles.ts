import { css } from '../elements/base/css.js';
import { PANEL } from '../platform/tree.js';

export const styles = css`
  :host {
    display: block;
    position: relative;
    contain: strict;
    contain-intrinsic-size: 300px 150px;
    pointer-events: var(--_rg-off, var(--_rg-on));
    touch-action: manipulation;
    -webkit-touch-callout: none;
  }
  /* A long press selects nothing. Text fields are not affected, and nor is a desktop's mouse. */
  @media (any-pointer: coarse) {
    :host {
      -webkit-user-select: none;
      user-select: none;
    }
  }
  :host([hidden]) {
    display: none !important;
  }
  ::slotted(canvas) {
    position: absolute;
    inset: 0;
    width: 100% !important;
    height: 100% !important;
  }
  ::slotted(rg-interface-host),
  ::slotted(rg-touch-controls) {
    z-index: 100000;
  }
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .relayout {
    padding-top: 1px;
  }
  .lens,
  .view {
    z-index: 1;
    transform-origin: 0 0;
    transform-style: preserve-3d;
    will-change: transform;
  }
  /* A box here would be seen as millions of pixels wide, and axe-core runs out of memory on that. */
  .view {
    inset: 0 auto auto 0;
  }
  /* The canvas is painted over the panels, so it cannot be what the browser hits. */
  :host(:state(cutout)) ::slotted(canvas) {
    pointer-events: none !important;
  }
  :host(:state(cutout)) .tested {
    z-index: -1;
  }
  :host(:state(cutout)) .backdrop {
    z-index: -100000;
    pointer-events: inherit;
  }
`;

const UI = `${PANEL},rg-interface-host,rg-touch-controls`;
const CANVAS = `canvas:not(:is(${UI}) *)`;
const CUTOUT = 'rg-world:state(cutout)';

/** Takes a cut-out canvas out of the browser's hit test when it is in wrappers, and the wrappers too. */
export const WRAPPERS_SHEET = `${CUTOUT} :is(${CANVAS},:has(${CANVAS})){pointer-events:none!important}`;

/** Whatever else is in those wrappers still takes input. */
export const WRAPPED_DEFAULTS = `${CUTOUT} :has(${CANVAS})>:not(${UI}){pointer-events:auto}`;
