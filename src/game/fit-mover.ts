import { trueRectOf } from '../platform/true-rect.js';

/** A trial move of this many px shows how far one px of `translate` takes an element. */
const TRIAL_MOVE = 1024;

/**
 * Gives an element styles until the result is called, without touching the DOM. Unlike a style
 * sheet, an animation starts no transition of the page's. It has ended, so it costs no frame any work.
 */
export function holdStyle(
  element: Element,
  style: Keyframe,
  composite: CompositeOperation = 'replace',
): () => void {
  const animation = element.animate([style, style], { fill: 'both', composite });
  const release = animation.cancel.bind(animation);
  animation.persist();
  // A game that cancels all of `document.getAnimations()` would cancel this one too, and then misread
  // every tap. No event tells of that in time, so only we can cancel it.
  animation.cancel = () => {};
  return release;
}

/**
 * Moves and scales one element. Browsers forbid a `transform` on a fullscreen element, and the page may
 * have one of its own. So this adds to `translate` and `scale`.
 */
export class Mover {
  readonly element: Element;
  #release: (() => void) | undefined;
  #style: Keyframe | undefined;

  constructor(element: Element) {
    this.element = element;
  }

  get isMoved(): boolean {
    return !!this.#style;
  }

  /**
   * Moves the element so that `part`, which is the element or is in it, is drawn at `target`. It goes by
   * what trial moves do, since the element's origin, its `zoom` and its ancestors' transforms all count.
   */
  move(part: Element, target: DOMRect): void {
    this.reset();
    const scale = target.width / trueRectOf(part).width;
    this.#set(scale, 0, 0);
    const start = trueRectOf(part);
    this.#set(scale, TRIAL_MOVE, 0);
    const gain = (trueRectOf(part).x - start.x) / TRIAL_MOVE || 1;
    this.#set(scale, (target.x - start.x) / gain, (target.y - start.y) / gain);
  }

  reset(): void {
    this.#style = undefined;
    this.#apply(undefined);
  }

  /** Calls `read` with the element where the page put it. */
  unmoved<Result>(read: () => Result): Result {
    this.#apply(undefined);
    try {
      return read();
    } finally {
      this.#apply(this.#style);
    }
  }

  #set(scale: number, x: number, y: number): void {
    this.#style = { scale: `${scale}`, translate: `${x}px ${y}px` };
    this.#apply(this.#style);
  }

  #apply(style: Keyframe | undefined): void {
    this.#release?.();
    this.#release = style && holdStyle(this.element, style, 'add');
  }
}
