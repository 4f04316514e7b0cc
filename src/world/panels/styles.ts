import { css } from '../../elements/base/css.js';
import { PANEL } from '../../platform/tree.js';
import { LIFTED } from './lifted.js';

export const styles = css`
  :host {
    position: relative;
  }
  :host(:not(:state(double-sided), :state(placed))) {
    backface-visibility: hidden;
  }
  /* Fixed, so that it counts from the world's corner even in a positioned wrapper. */
  :host(:state(placed)) {
    position: fixed !important;
    inset: 0 auto auto 0 !important;
    width: max-content;
    margin: 0 !important;
    transform-origin: 0 0 !important;
    /* It would trail behind the place where it is hit. */
    transition: none !important;
  }
  :host(:state(blocked)) {
    --_rg-off: none;
  }
  /* Hiding the panel would cancel a drag that began on it, so during one it only goes clear. */
  :host(:state(culled)),
  :host(:state(occluded)) {
    opacity: 0 !important;
    --_rg-off: none;
  }
  :host(:state(culled):not(:state(held))),
  :host(:state(occluded)),
  :host(:state(_skipped)) {
    visibility: hidden !important;
  }
  :host(:state(_probed)) {
    --_rg-off: initial;
  }
`;

/** What a panel lifts into the top layer is not blocked with it. */
export const LIFTED_SHEET = `${PANEL}:state(blocked) :is(${LIFTED}){--_rg-off:initial}`;

const PLACED = `${PANEL}:state(placed)`;

/**
 * In Chromium a panel's content would not scroll under a host or a cut-out canvas, because there it
 * scrolls only what has a compositor layer of its own. So `will-change` gives it one.
 */
export const SCROLLING_DEFAULTS =
  `${PLACED},${PLACED} *{will-change:scroll-position}` + `${PLACED} iframe{will-change:transform}`;
