import type { Hub } from '../../coordinator/hub.js';
import { boundsIn, clamp } from '../../core/space.js';
import { adoptDefaults } from '../../platform/layers.js';
import { measure } from '../../platform/measure.js';
import { styleOf } from '../../platform/tree.js';
import type { Screen } from '../layout/types.js';
import { positionedAncestorsOf } from './box.js';
import { Placement } from './placement.js';

/** The width, in px, of the gauge for `--rg-controls-scale: 1`. */
const SCALE_GAUGE = 1000;

/**
 * Script cannot read `env()`, nor hear that it or a custom property has changed. These sizes let a
 * `ResizeObserver` do both.
 */
const GAUGES = [
  ['env(safe-area-inset-left,0px)', 'env(safe-area-inset-top,0px)'],
  [
    'env(safe-area-inset-right,0px)',
    'max(env(safe-area-inset-bottom,0px),env(keyboard-inset-height,0px))',
  ],
  [`calc(var(--rg-controls-scale,1)*${SCALE_GAUGE}px)`, '0'],
];

/** What an overlay has to stay above. */
export interface GameBeneath {
  /** What the game is drawn on. */
  readonly surface: Element | undefined;
  /** Each is told when that may have changed. */
  readonly watchers: Set<() => void>;
}

/** Keeps an overlay on the screen, and measures the part of it that a thumb can use. */
export class SafeScreen {
  readonly #overlay: Element;
  readonly #game: GameBeneath;
  readonly #placement: Placement;
  readonly #gauges: HTMLElement[];
  #dialogRules: CSSStyleSheet | undefined;

  constructor(overlay: Element, root: ShadowRoot, game: GameBeneath) {
    this.#overlay = overlay;
    this.#game = game;
    this.#placement = new Placement(overlay as HTMLElement, root);
    this.#gauges = GAUGES.map(([width, height]) => {
      const gauge = root.appendChild(overlay.ownerDocument.createElement('div'));
      Object.assign(gauge.style, { width, height });
      return gauge;
    });
  }

  /** Calls `changed` whenever a measurement might differ, until `signal` aborts. */
  watch({ view }: Pick<Hub, 'view'>, changed: () => void, signal: AbortSignal): void {
    // A measurement may resize the overlay, which inside this callback would be a page error.
    const observer = new view.ResizeObserver(() => view.requestAnimationFrame(changed));
    const overlay = this.#overlay;
    for (const element of [overlay, ...positionedAncestorsOf(overlay), ...this.#gauges]) {
      observer.observe(element);
    }
    this.#game.watchers.add(changed);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      if (this.#dialogRules) this.#dialogRules.disabled = true;
      this.#game.watchers.delete(changed);
    });
    const options = { signal, capture: true };
    for (const type of ['resize', 'scroll']) {
      view.visualViewport!.addEventListener(type, changed, options);
    }
    view.addEventListener('fullscreenchange', changed, options);
    view.addEventListener('scroll', () => this.#placement.isOnGlass || changed(), options);
  }

  /** This forces layout. */
  measure({ view, document }: Pick<Hub, 'view' | 'document'>): Screen {
    const viewport = view.visualViewport!;
    const { scale } = viewport;
    const level = this.#placement.update(viewport, this.#game.surface);
    // A dialog that is not modal has no `z-index`, unless the page gives it one.
    this.#dialogRules = adoptDefaults(document, `dialog{z-index:${level + 1}}`);
    this.#dialogRules.disabled = false;

    const { width, height, toLocal } = measure(this.#overlay);
    const [left = 0, top = 0, right = 0, bottom = 0, factor] = this.#gauges.flatMap((gauge) => {
      const style = styleOf(gauge);
      return [parseFloat(style.width) || 0, parseFloat(style.height) || 0];
    });
    // Not `offsetLeft`: Safari's client coordinates start at the visual viewport, as its `scrollX` does.
    const [originX, originY] = [viewport.pageLeft - view.scrollX, viewport.pageTop - view.scrollY];
    const clear = boundsIn(
      {
        left,
        top,
        right: viewport.width * scale - right,
        bottom: viewport.height * scale - bottom,
      },
      (x, y) =>
        this.#placement.isOnGlass ? [x, y] : toLocal(originX + x / scale, originY + y / scale),
    );
    const x = clamp(clear.left, 0, width);
    const y = clamp(clear.top, 0, height);
    const safe = {
      x,
      y,
      width: clamp(clear.right, x, width) - x,
      height: clamp(clear.bottom, y, height) - y,
    };
    return { width, height, safe, scale: factor! / SCALE_GAUGE || 1 };
  }
}
