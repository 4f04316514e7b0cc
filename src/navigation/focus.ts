// Where the focus can go in a menu, and taking it there.
import { focusable, tabbable } from 'tabbable';
import type { FocusableElement } from 'tabbable';
import { scrolls, scrollsAlong } from '../platform/scrolling.js';
import { focusedIn, isInside, pathOf } from '../platform/tree.js';
import { isSideways, nearest } from './nearest.js';
import type { Candidate, Direction } from './nearest.js';

const THROUGH_SHADOW_ROOTS = { getShadowRoot: true };

/** The focused element, if that is the menu or is in it. */
export function focusedInside(menu: Element): HTMLElement | undefined {
  // Asking the menu's own root works in a closed shadow root too. What is slotted there is not in it.
  const focused = focusedIn(menu.getRootNode() as ShadowRoot) ?? focusedIn(menu.ownerDocument);
  return isInside(focused, menu) ? focused! : undefined;
}

/** What Tab could reach, in Tab's order, and then the radio buttons that Tab skips. */
function stopsIn(menu: Element): FocusableElement[] {
  const radios = focusable(menu, THROUGH_SHADOW_ROOTS).filter((stop) =>
    stop.matches('[type=radio]'),
  );
  return [...new Set([...tabbable(menu, THROUGH_SHADOW_ROOTS), ...radios])];
}

/** Focuses an element so that the player sees it. */
export function showFocus(element: FocusableElement): void {
  // An element that a click has focused draws no ring, and browsers ignore `focusVisible` for an
  // element that already has the focus. So it gives the focus up first.
  if (element.matches(':focus:not(:focus-visible)')) element.blur();
  element.focus({ focusVisible: true, preventScroll: true });
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Focuses a menu's `autofocus` element, or else its first. Says whether it has any. */
export function enter(menu: Element): boolean {
  const first =
    focusable(menu, THROUGH_SHADOW_ROOTS).find((stop) => stop.autofocus) ?? stopsIn(menu)[0];
  if (first) showFocus(first);
  return !!first;
}

/** How far a span must move to be inside another, or to cover it. */
const shiftInto = (start: number, end: number, least: number, most: number): number =>
  Math.max(least - start, 0) - Math.max(end - most, 0);

/**
 * Where a stop would be once the lists that the focus is not in had scrolled to it. A row that has
 * scrolled off the top of a list is not above the heading of that list.
 */
function placeOf(stop: Element, focusPath: Element[]): Candidate {
  let { left, top, right, bottom } = stop.getBoundingClientRect();
  let scroll = 0;
  for (const list of pathOf(stop).slice(1)) {
    if (focusPath.includes(list)) break;
    if (!scrolls(list)) continue;
    const view = list.getBoundingClientRect();
    const x = shiftInto(left, right, view.left, view.right);
    const y = shiftInto(top, bottom, view.top, view.bottom);
    [left, top, right, bottom] = [left + x, top + y, right + x, bottom + y];
    scroll += Math.hypot(x, y);
  }
  return { box: { left, top, right, bottom }, scroll };
}

/** Moves the focus to the nearest stop in a direction. A list is scrolled to its end before it is left. */
export function moveFocus(menu: Element, focused: HTMLElement, direction: Direction): void {
  const path = pathOf(focused);
  const from = focused.getBoundingClientRect();
  const candidates = stopsIn(menu)
    .filter((stop) => !path.includes(stop))
    .map((stop) => ({ stop, ...placeOf(stop, path) }));
  const sideways = isSideways(direction);
  const lists = path.slice(1).filter((box) => scrollsAlong(box, +sideways, +!sideways));
  for (const area of [...lists, menu]) {
    const within = candidates.filter(({ stop }) => isInside(stop, area));
    const next = nearest(from, direction, within);
    if (next) return showFocus(next.stop);
  }
  showFocus(focused);
}
