import { PANEL } from '../platform/tree.js';
import { readCamera } from './camera-matrices.js';
import type { CameraMatrices } from './camera-matrices.js';
import type { Camera } from './math/camera.js';

/** A part of a world's box, in fractions of its width and height, from its top left corner. */
export type Viewport = readonly [x: number, y: number, width: number, height: number];

export const WHOLE_BOX: Viewport = [0, 0, 1, 1];

/** What a world is told of: a new camera or viewport, other panels, or the view's removal. */
export type ViewChange = 'camera' | 'panels' | 'removed';

function readViewport(input: Viewport): Viewport {
  const [x = NaN, y = NaN, width = NaN, height = NaN] = Array.from(input ?? []);
  if ([x, y, width, height].every(Number.isFinite) && width > 0 && height > 0) {
    return [x, y, width, height];
  }
  throw new RangeError('setCamera: a viewport must be [x, y, width, height], with a size above 0.');
}

/**
 * An extra scene with its own camera, such as a HUD or a minimap. It is drawn over the world's main
 * scene. Get it from `world.addView()`.
 */
export class WorldView {
  /** The view is drawn over the views that have a lower order. */
  readonly order: number;
  /** @internal Until it has one, its panels are not drawn and its pickers are not asked. */
  camera: Camera | undefined;
  /** @internal */
  viewport = WHOLE_BOX;
  /** @internal Its place among its world's views, from 1. */
  rank = 0;
  /** @internal */
  readonly panels = new WeakSet<Element>();
  readonly #changed: (change: ViewChange) => void;

  /** @internal */
  constructor(order: number, changed: (change: ViewChange) => void) {
    if (!Number.isFinite(order)) throw new TypeError('addView: order must be a finite number.');
    this.order = order;
    this.#changed = changed;
  }

  /**
   * Sets the camera, as on a world. `viewport` is `[x, y, width, height]`, in fractions of the
   * world's box.
   */
  setCamera(matrices: CameraMatrices, viewport: Viewport = WHOLE_BOX): void {
    const camera = readCamera(matrices);
    const part = readViewport(viewport);
    const samePart = part.every((number, index) => number === this.viewport[index]);
    if (samePart && this.camera?.equals(camera)) return;
    this.camera = camera;
    this.viewport = part;
    this.#changed('camera');
  }

  /**
   * Moves one of the world's panels into this view. The panel then uses this view's camera and
   * pickers.
   * @returns A function that moves the panel back.
   */
  addPanel(panel: Element): () => void {
    if (panel?.localName !== PANEL) throw new TypeError('addPanel needs an <rg-world-panel>.');
    this.panels.add(panel);
    this.#changed('panels');
    return () => {
      if (this.panels.delete(panel)) this.#changed('panels');
    };
  }

  /** Removes the view and its pickers. Its panels use the world's camera again. */
  remove(): void {
    this.#changed('removed');
  }
}
