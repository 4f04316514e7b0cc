// Some things are interactive for a reason that no selector can see. They get an attribute, which
// the sheet of pass-through.ts can.
import { scrolls } from '../../platform/scrolling.js';
import { styleOf } from '../../platform/tree.js';
import { claimsTouches, CONTROLS, DRAG_MARK, hasClickHandler } from './interactive.js';

export const CLICK_MARK = 'data-rg-onclick';

/** Marks an element for as long as it has an `onclick` property. */
export function markClickHandler(element: Element): void {
  const handled = hasClickHandler(element) && !element.matches(`${CONTROLS},[onclick]`);
  element.toggleAttribute(CLICK_MARK, handled);
  if (!handled || Object.hasOwn(element, 'onclick')) return;
  // Nothing else reports that the property has been cleared.
  const inherited = Object.getPrototypeOf(element) as object;
  Object.defineProperty(element, 'onclick', {
    configurable: true,
    get: () => Reflect.get(inherited, 'onclick', element) as unknown,
    set(handler: unknown) {
      Reflect.set(inherited, 'onclick', handler, element);
      markClickHandler(element);
    },
  });
}

/** Marks the boxes of a panel that scroll, and its elements that have their own `touch-action: none`. */
export class DragMarks {
  readonly #view: Window & typeof globalThis;
  readonly #pending = new Set<Element>();
  /** Those whose `overflow` lets them scroll, if their content is large enough. */
  readonly #boxes = new WeakSet<Element>();
  #resizes: ResizeObserver | undefined;
  #frame = 0;

  constructor(view: Window & typeof globalThis) {
    this.#view = view;
  }

  /** Looks at an element's style in the next frame, when that costs least. */
  examine(element: Element): void {
    this.#pending.add(element);
    this.#frame ||= this.#view.requestAnimationFrame(() => this.#flush());
  }

  stop(): void {
    this.#view.cancelAnimationFrame(this.#frame);
    this.#resizes?.disconnect();
  }

  #flush(): void {
    this.#frame = 0;
    for (const element of this.#pending) {
      if (element.matches(CONTROLS)) continue;
      if (/auto|scroll/.test(styleOf(element).overflow)) this.#follow(element);
      mark(element);
    }
    this.#pending.clear();
  }

  #follow(box: Element): void {
    this.#boxes.add(box);
    this.#resizes ??= new this.#view.ResizeObserver((entries) => {
      const around = entries.flatMap(({ target }) => [target, target.parentElement!]);
      for (const element of around) if (this.#boxes.has(element)) mark(element);
    });
    for (const element of [box, ...box.children]) this.#resizes.observe(element);
  }
}

function mark(element: Element): void {
  element.toggleAttribute(DRAG_MARK, scrolls(element) || claimsTouches(element));
}
