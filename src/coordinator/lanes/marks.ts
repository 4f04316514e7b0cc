// Some things are interactive for a reason that no selector can see. They get an attribute, which
// the sheet of pass-through.ts can.
import { oncePerFrame } from '../../platform/once-per-frame.js';
import { scrolls } from '../../platform/scrolling.js';
import { shareChange } from '../../platform/shared-change.js';
import { styleOf } from '../../platform/tree.js';
import { claimsTouches, CONTROLS, DRAG_MARK, hasClickHandler } from './interactive.js';

export const CLICK_MARK = 'data-rg-onclick';

/** Gives a signal that aborts when an element leaves its host or panel, or that leaves the page. */
export type UntilGone = (element: Element) => AbortSignal;

const needsClickMark = (element: Element): boolean =>
  hasClickHandler(element) && !element.matches(`${CONTROLS},[onclick]`);

/** Marks an element for as long as it has an `onclick` property. */
export function markClickHandler(element: Element, untilGone: UntilGone): void {
  const isNeeded = needsClickMark(element);
  element.toggleAttribute(CLICK_MARK, isNeeded);
  if (!isNeeded) return;
  shareChange(element, CLICK_MARK, untilGone(element), (inUse) => {
    inUse.addEventListener('abort', () => element.removeAttribute(CLICK_MARK));
    if (!Object.hasOwn(element, 'onclick')) followClickHandler(element, inUse);
  });
}

/**
 * An element whose handler was cleared would go on blocking the game, because no observer reports a
 * change of the property. So the element gets a setter of its own, until `signal` aborts.
 */
function followClickHandler(element: Element, signal: AbortSignal): void {
  const inherited = Object.getPrototypeOf(element) as object;
  Object.defineProperty(element, 'onclick', {
    configurable: true,
    get: () => Reflect.get(inherited, 'onclick', element) as unknown,
    set(handler: unknown) {
      Reflect.set(inherited, 'onclick', handler, element);
      element.toggleAttribute(CLICK_MARK, needsClickMark(element));
    },
  });
  signal.addEventListener('abort', () => Reflect.deleteProperty(element, 'onclick'));
}

/** Marks the boxes of a panel that scroll, and its elements that have their own `touch-action: none`. */
export class DragMarks {
  readonly #isInPanel: (element: Element) => boolean;
  readonly #untilGone: UntilGone;
  readonly #pending = new Set<Element>();
  /** Those whose `overflow` lets them scroll, if their content is large enough. */
  readonly #boxes = new WeakSet<Element>();
  readonly #observed = new WeakSet<Element>();
  readonly #resizes: ResizeObserver;
  readonly #flushSoon: () => void;

  /** Works until `signal` aborts. */
  constructor(
    view: Window & typeof globalThis,
    isInPanel: (element: Element) => boolean,
    untilGone: UntilGone,
    signal: AbortSignal,
  ) {
    this.#isInPanel = isInPanel;
    this.#untilGone = untilGone;
    this.#flushSoon = oncePerFrame(view, () => this.#flush(), signal);
    this.#resizes = new view.ResizeObserver((entries) => {
      const around = entries.flatMap(({ target }) => [target, target.parentElement!]);
      for (const element of new Set(around)) if (this.#boxes.has(element)) this.#mark(element);
    });
    signal.addEventListener('abort', () => this.#resizes.disconnect());
  }

  /** Looks at an element's style in the next frame, when that costs least. */
  examine(element: Element): void {
    this.#pending.add(element);
    this.#flushSoon();
  }

  #flush(): void {
    for (const element of this.#pending) {
      if (element.matches(CONTROLS) || !this.#isInPanel(element)) continue;
      if (/auto|scroll/.test(styleOf(element).overflow)) {
        this.#boxes.add(element);
        for (const part of [element, ...element.children]) this.#observe(part);
      }
      this.#mark(element);
    }
    this.#pending.clear();
  }

  #observe(element: Element): void {
    if (this.#observed.has(element)) return;
    this.#observed.add(element);
    this.#resizes.observe(element);
    this.#untilGone(element).addEventListener('abort', () => {
      this.#boxes.delete(element);
      this.#observed.delete(element);
      this.#resizes.unobserve(element);
    });
  }

  #mark(element: Element): void {
    const isNeeded = scrolls(element) || claimsTouches(element);
    element.toggleAttribute(DRAG_MARK, isNeeded);
    if (!isNeeded) return;
    shareChange(element, DRAG_MARK, this.#untilGone(element), (inUse) => {
      inUse.addEventListener('abort', () => element.removeAttribute(DRAG_MARK));
    });
  }
}
