export { navigate } from '../navigation/navigate.js';
export type { NavigateOptions } from '../navigation/navigate.js';

declare global {
  interface GlobalEventHandlersEventMap {
    /** A gamepad's east button was pressed in a menu. Prevent it to keep a dialog or popover open. */
    'rg-back': Event;
  }
}
