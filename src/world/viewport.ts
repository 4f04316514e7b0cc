import { measure } from '../platform/measure.js';
import type { Space } from '../core/space.js';

/** A world's box, inside its border: how large it is, and where on the screen. */
export class Viewport {
  width = 0;
  height = 0;
  /** From client coordinates, as last measured. */
  toBox: Space = () => undefined;
  readonly #element: Element;
  readonly #resized: () => void;
  #bounds: DOMRect | undefined;

  constructor(element: Element, resized: () => void) {
    this.#element = element;
    this.#resized = resized;
  }

  get empty(): boolean {
    return !this.width || !this.height;
  }

  /** Reads its size. This forces layout. */
  readSize(): void {
    const { clientWidth, clientHeight } = this.#element;
    if (clientWidth === this.width && clientHeight === this.height) return;
    [this.width, this.height] = [clientWidth, clientHeight];
    this.#resized();
  }

  /**
   * Finds it on the screen. This forces layout.
   * @param roughly Take it that nothing has changed if its bounding box has not, which is cheaper.
   */
  measure(roughly?: boolean): void {
    const element = this.#element;
    const [old, now] = [this.#bounds, element.getBoundingClientRect()];
    const moved = old?.x !== now.x || old.y !== now.y;
    if (roughly && !moved && old.width === now.width && old.height === now.height) return;
    this.#bounds = now;
    const { toLocal } = measure(element);
    const { clientLeft, clientTop } = element;
    this.toBox = (x, y) => {
      const point = toLocal(x, y);
      return point && [point[0] - clientLeft, point[1] - clientTop];
    };
    this.readSize();
  }
}
