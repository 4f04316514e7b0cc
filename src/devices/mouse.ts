// What actions and a rebind share of the mouse.
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { CONTROLS, isGameWrapper, isWrapper } from '../coordinator/lanes/interactive.js';
import { words } from '../core/words.js';

/** The pixels of each `WheelEvent.deltaMode`. A notch is three lines, and a page is at least a notch. */
const WHEEL_UNITS = [1, 40, 100];

/** Whoever is in here, such as a rebind, has the mouse's buttons and wheel. They then drive no action. */
export const mouseClaimsOf = sharedPart('mouse claims', () => new Set<object>());

export const isMouse = (event: PointerEvent): boolean => (event.pointerType || 'mouse') === 'mouse';

/** Firefox gives lines and not pixels if the mode is read first, so the distance is. */
export const wheelPixels = ({ deltaY, deltaMode }: WheelEvent): number =>
  deltaY * WHEEL_UNITS[deltaMode]!;

export const wheelInput = (pixels: number): string => (pixels < 0 ? 'wheel-up' : 'wheel-down');

/** Whether a click on an element is that element's own. */
export const isInteractive = ({ members }: Hub, element: Element): boolean =>
  element.matches(CONTROLS) ||
  !!members.get(element)?.control ||
  (isWrapper(element) && !isGameWrapper(members, element));

/**
 * A button that the game uses would also open a menu, start to scroll or go back. Each browser does
 * those on another of the button's events: Chromium goes back unless the `pointerup` or `mouseup` is
 * prevented. So all of its events are prevented, until the next `pointerdown`.
 * @param hide Also keeps those events from the page.
 */
export function preventButton(
  view: Window,
  button: number,
  until: AbortSignal,
  hide = false,
): void {
  const pressed = new AbortController();
  const options = { capture: true, signal: pressed.signal };
  const prevent = (event: Event): void => {
    const { type, detail } = event as MouseEvent;
    // A click without a count comes from a key or a script.
    if ((event as MouseEvent).button !== button || (type === 'click' && !detail)) return;
    event.preventDefault();
    if (hide) event.stopPropagation();
  };
  for (const type of words('mousedown pointerup mouseup click auxclick contextmenu')) {
    view.addEventListener(type, prevent, options);
  }
  view.addEventListener('pointerdown', () => pressed.abort(), options);
  until.addEventListener('abort', () => pressed.abort(), options);
}
