import { padNumber } from '../controls/pad-choice.js';
import type { PadChoice } from '../controls/pad-choice.js';
import { readOptions } from '../core/options.js';
import { hubOf, sharedPart } from '../coordinator/hub.js';
import { watchKeys } from './menu-keys.js';
import { watchPads } from './menu-pads.js';
import { Menus } from './menus.js';

export interface NavigateOptions {
  /** Whose gamepad works the menu: `any` (the default), `none`, or a player's number from 1. */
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
 * Lets a gamepad and the arrow keys work the controls in an element, whenever that is drawn and not
 * inert. Of several such elements, the last to have appeared has the input. A gamepad's east button
 * fires `rg-back` at the focused element. Prevent that event to keep a dialog or a popover open.
 * @returns A function that stops it.
 * @throws A `TypeError` that names the argument or option that is bad.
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
