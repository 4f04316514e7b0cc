import type { Sample } from '../../core/contact.js';
import { overrideStyle } from '../../platform/sheets.js';
import { pathOf } from '../../platform/tree.js';
import type { Hub } from '../hub.js';

/** A question to the lanes about one point of the document. Lanes refine it by yielding a copy. */
export interface Probe {
  /** A fresh object for each question, which refinements keep: a key for what is worked out once. */
  readonly pointer: Sample;
  /**
   * Lanes skip work, and things that do not listen, according to what is being asked. `look` asks
   * who would take a Down, without one; `element` asks the same of the DOM alone.
   */
  readonly purpose: 'down' | 'hover' | 'tap' | 'look' | 'element';
  /** The topmost element and its ancestors. */
  readonly path: Element[];
  /** The pointer is locked or a crosshair: its cursor is not where it points. */
  readonly aimed?: boolean;
  /** A wrapper that is in the way of everything outside it. */
  readonly barrier?: Element;
  /** If the page gets this contact, it gets it here, as copies. */
  readonly copyTo?: Element;
}

/**
 * Runs a hit test with `pointer-events` overridden on some elements. An animation does that
 * without touching the DOM, and only their own subtrees are restyled.
 */
export function withPointerEvents<T>(
  elements: readonly Element[],
  value: 'auto' | 'none',
  test: () => T,
): T {
  const overrides = elements.map((element) => overrideStyle(element, 'pointerEvents', value));
  const result = test();
  for (const override of overrides) override.cancel();
  return result;
}

/** During a view transition, a hit test finds only the root. `:is` forgives a browser that has none. */
export const isInViewTransition = ({ documentElement }: Document): boolean =>
  documentElement.matches(':is(:active-view-transition)');

/** The innermost element that the browser hits at a point, from `top` down, and its ancestors. */
export function pathAt(
  hub: Hub,
  x: number,
  y: number,
  top = hub.document.elementFromPoint(x, y),
): Element[] {
  const root = top && (top.shadowRoot ?? hub.members.closedRoots.get(top));
  // Not just the topmost: slotted text is reported as its shadow host.
  const inner = root?.elementsFromPoint(x, y).find((element) => root.contains(element));
  return inner ? pathAt(hub, x, y, inner) : pathOf(top);
}
