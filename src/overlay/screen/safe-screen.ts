import { boundsIn, clamp } from '../../core/space.js';
import type { Game } from '../../game/game.js';
import { measure } from '../../platform/measure.js';
import { oncePerFrame } from '../../platform/once-per-frame.js';
import { isInside, styleOf } from '../../platform/tree.js';
import type { Screen } from '../layout/types.js';
import { positionedAncestorsOf } from '../../platform/boxes.js';
import { dialogLevelOf } from './dialog-level.js';
import { OverlayPlacement } from './placement.js';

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

/** Keeps an overlay on the screen, and measures the part of it that a thumb can use. */
export class SafeScreen {
  readonly #overlay: Element;
  readonly #placement: OverlayPlacement;
  readonly #gauges: HTMLElement[];
  /** The game's surface at the last measurement. */
  #surface: WeakRef<Element> | undefined;

  constructor(overlay: Element, root: ShadowRoot) {
    this.#overlay = overlay;
    this.#placement = new OverlayPlacement(overlay as HTMLElement, root);
    this.#gauges = GAUGES.map(([width, height]) => {
      const gauge = root.appendChild(overlay.ownerDocument.createElement('div'));
      Object.assign(gauge.style, { width, height });
      return gauge;
    });
  }

  /** Calls `changed` whenever a measurement might differ, until `signal` aborts. */
  watch(game: Game, changed: () => void, signal: AbortSignal): void {
    const { hub } = game;
    const { view } = hub;
    // A measurement may resize the overlay. Inside an observer's callback, that makes the browser
    // report a "ResizeObserver loop" error to the page. So it waits for the next frame.
    const changedSoon = oncePerFrame(view, changed, signal);
    const observer = new view.ResizeObserver(changedSoon);
    // Another surface may be above the overlay, which must not be painted even once.
    const gameChanged = (): void =>
      game.surface === this.#surface?.deref() ? changedSoon() : changed();
    const overlay = this.#overlay;
    for (const element of [overlay, ...positionedAncestorsOf(overlay), ...this.#gauges]) {
      observer.observe(element);
    }
    game.watchers.add(gameChanged);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#placement.reset();
      dialogLevelOf(hub).delete(overlay);
    });
    const options = { signal, capture: true };
    for (const type of ['resize', 'scroll']) {
      view.visualViewport!.addEventListener(type, changed, options);
    }
    view.addEventListener('fullscreenchange', changed, options);
    const scrolled = ({ target }: Event): void => {
      // A box that scrolls elsewhere, such as a game's log, does not move the overlay.
      const isAround = target === hub.document || isInside(overlay, target!);
      if (isAround && !this.#placement.isOnGlass) changed();
    };
    view.addEventListener('scroll', scrolled, options);
  }

  /** This forces layout. */
  measure({ hub, surface }: Game): Screen {
    const { view } = hub;
    const viewport = view.visualViewport!;
    const { scale } = viewport;
    this.#surface = surface && new WeakRef(surface);
    dialogLevelOf(hub).set(this.#overlay, this.#placement.update(viewport, surface));

    const { width, height, toLocal } = measure(this.#overlay);
    const [left = 0, top = 0, right = 0, bottom = 0, factor] = this.#gauges.flatMap((gauge) => {
      const style = styleOf(gauge);
      return [parseFloat(style.width) || 0, parseFloat(style.height) || 0];
    });
    // On a zoomed page in Safari, the viewport's `offsetLeft` would be counted twice, because client
    // coordinates there start at the visual viewport. So does its `scrollX`, which makes this
    // difference right in every browser.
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
