import { expectMoves } from '../../platform/moving.js';
import { create } from '../../elements/base/rg-element.js';

/**
 * Carries the camera for the panels that are slotted into it, so that moving it restyles none of
 * them. WebKitGTK draws no panel once the camera turns, if one element has both the lens and the view
 * in its transform. So they have an element each.
 */
export class CameraLayer {
  readonly element: HTMLElement;
  readonly slotName: string;
  readonly #inner: HTMLElement;
  #lens = '';
  #view = '';
  #moving: Animation | undefined;

  constructor(kind: 'tested' | 'top', suffix: string) {
    const slotName = kind + suffix;
    this.slotName = slotName;
    this.#inner = create('div', { class: 'view' }, create('slot', { name: slotName }));
    this.element = create('div', { class: `lens ${kind}`, hidden: '' }, this.#inner);
  }

  /** Takes two CSS transforms. */
  setCamera(lens: string, view: string): void {
    if (lens !== this.#lens) this.element.style.transform = lens;
    if (view !== this.#view) this.#inner.style.transform = view;
    this.#lens = lens;
    this.#view = view;
    this.#moving ??= expectMoves(this.#inner);
  }

  disconnect(): void {
    this.#moving?.cancel();
    this.#moving = undefined;
  }

  /** Runs `action` with no camera, so that a panel's transform is in the world's box. */
  withoutCamera<T>(action: () => T): T {
    const [lens, view] = [this.#lens, this.#view];
    this.setCamera('translateZ(0)', 'translateZ(0)');
    const result = action();
    this.setCamera(lens, view);
    return result;
  }
}
