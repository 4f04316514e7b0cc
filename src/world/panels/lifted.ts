import { PANEL } from '../../platform/tree.js';

/** What is drawn in the browser's top layer: flat and above everything, not on its panel's plane. */
export const LIFTED = 'dialog:modal,:popover-open';

/** Whether a path is in a panel's modal dialog or open popover. */
export const isLifted = (path: readonly Element[]): boolean =>
  path.findLastIndex((element) => element.localName === PANEL) >
  path.findIndex((element) => element.matches(`${LIFTED},html`));
