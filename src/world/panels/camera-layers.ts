import type { WorldView } from '../world-view.js';
import { CameraLayer } from './camera-layer.js';

/** A layer for the depth-tested panels, and one for those that are always on top. */
type Pair = Record<'tested' | 'top', CameraLayer>;

const createPair = (suffix: string): Pair => ({
  tested: new CameraLayer('tested', suffix),
  top: new CameraLayer('top', suffix),
});

/** The layers of a world's own camera and of its views, in the order in which they are painted. */
export class CameraLayers {
  readonly own = createPair('');
  readonly #ofViews = new Map<WorldView, Pair>();
  #created = 0;

  get all(): CameraLayer[] {
    return [this.own, ...this.#ofViews.values()].flatMap(({ tested, top }) => [tested, top]);
  }

  of(view: WorldView | undefined): Pair {
    return view ? this.#ofViews.get(view)! : this.own;
  }

  /** Makes a view's layers, just over those of the view below it. */
  add(view: WorldView, below: WorldView | undefined): void {
    this.#created += 1;
    const pair = createPair(`-${this.#created}`);
    this.of(below).tested.element.after(pair.tested.element);
    this.of(below).top.element.after(pair.top.element);
    this.#ofViews.set(view, pair);
  }

  remove(view: WorldView): void {
    for (const layer of Object.values(this.of(view))) {
      layer.disconnect();
      layer.element.remove();
    }
    this.#ofViews.delete(view);
  }
}
