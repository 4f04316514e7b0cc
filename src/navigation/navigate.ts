import { padNumber } from '../controls/pad-choice.js';
import type { PadChoice } from '../controls/pad-choice.js';
import { readOptions } from '../core/options.js';
import { hubOf, sharedPart } from '../coordinator/hub.js';
import { watchKeys } from './menu-keys.js';
import { watchPads } from './menu-pads.js';
import { Menus } from './menus.js';

export interface NavigateOptions {
  /** Whose gamepad works the menu: `any` (the default), `none`, or a player's number from 1.
   * `rg-controls/navigation` defines no element, and does not load Lit. */
  pad?: PadChoice;
}

const menusOf = sharedPart('menus', (hub) => {
  const menus: Menus = new Menus((signal) => {
    hub.retain(signal);
    watchKeys(hub, menus, signal);
    watchPads(hub, menus, signal);
  });
  return menus;
});

/**
 * Lets a gamepad and the arrow keys use the controls inside an element, while that element is drawn
 * and is not inert. If there are several such elements, the one that appeared last gets the input.
 *
 * A gamepad's east button fires `rg-back` at the focused element. Prevent that event to keep a
 * dialog or a popover open.
 *
 * The only option is `pad`. It is `any` (the default), `none`, or a player's number from 1.
 *
 * @returns A function that stops the navigation.
 * @throws A `TypeError` that names the argument or option that is not valid.
 */
export function navigate(element: Element, options: NavigateOptions = {}): () => void {
  if (!element?.matches) {
    throw new TypeError('navigate needs the element that holds the menu, such as a <dialog>.');
  }
  const { pad } = readOptions<Required<NavigateOptions>>('navigate: ', { pad: padNumber }, options);
  const menus = menusOf(hubOf(element.ownerDocument));
  const menu = { element: new WeakRef(element), pad };
  menus.add(menu);
  return () => menus.remove(menu);
}
