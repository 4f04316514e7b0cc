import { expectMoves } from '../../platform/moving.js';
import { create } from '../../elements/base/rg-element.js';

/**
 * Carries the camera for the panels that are slotted into it, so that moving it restyles none of
 * them. The lens and the view have an element each: with both on one, WebKitGTK draws no panel
 * once the camera turns.
 */
export class Layer {
  readonly element: HTMLElement;
  readonly #inner: HTMLElement;
  #lens = '';
  #view = '';
  #moving: Animation | undefined;

  constructor(name: string) {
    this.#inner = create('div', { class: 'view' }, create('slot', { name }));
    this.element = create('div', { class: `lens ${name}` }, this.#inner);
  }

  /** Takes two CSS transforms. */
  look(lens: string, view: string): void {
    if (lens !== this.#lens) this.element.style.transform = this.#lens = lens;
    if (view !== this.#view) this.#inner.style.transform = this.#view = view;
    this.#moving ??= expectMoves(this.#inner);
  }

  /** Call when the world leaves the page. */
  rest(): void {
    this.#moving?.cancel();
    this.#moving = undefined;
  }

  /** Runs `action` with no camera, so that a panel's transform is in the world's box. */
  without<T>(action: () => T): T {
    const [lens, view] = [this.#lens, this.#view];
    this.look('translateZ(0)', 'translateZ(0)');
    const result = action();
    this.look(lens, view);
    return result;
  }
}
