import { boundsIn, clamp } from '../../core/space.js';
import type { Point } from '../../core/space.js';
import { IDENTITY } from '../../game/fit-geometry.js';
import { fitKeeperOf } from '../../game/fit-keeper.js';
import type { Game } from '../../game/game.js';
import { visibleRect } from '../../game/viewport.js';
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
    fitKeeperOf(hub).watchers.add(changed);
    signal.addEventListener('abort', () => {
      fitKeeperOf(hub).watchers.delete(changed);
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
      if (isAround && !this.#placement.coversViewport) changed();
    };
    view.addEventListener('scroll', scrolled, options);
  }

  /** This forces layout. */
  measure({ hub, surface }: Game): Screen {
    const { view } = hub;
    const viewport = view.visualViewport!;
    const { scale } = viewport;
    this.#surface = surface && new WeakRef(surface);
    const keeper = fitKeeperOf(hub);
    dialogLevelOf(hub).set(this.#overlay, this.#placement.update(view, surface, keeper));

    const { width, height, toLocal } = measure(this.#overlay);
    const [left = 0, top = 0, right = 0, bottom = 0, factor] = this.#gauges.flatMap((gauge) => {
      const style = styleOf(gauge);
      return [parseFloat(style.width) || 0, parseFloat(style.height) || 0];
    });
    const visible = visibleRect(view);
    const { x: movedX, y: movedY, scale: fitScale } = keeper.fit?.mapping ?? IDENTITY;
    const fromScreen = (x: number, y: number): Point | undefined =>
      toLocal(
        (visible.x + x / scale - movedX) / fitScale,
        (visible.y + y / scale - movedY) / fitScale,
      );
    const clear = boundsIn(
      {
        left,
        top,
        right: viewport.width * scale - right,
        bottom: viewport.height * scale - bottom,
      },
      (x, y) => (this.#placement.coversViewport ? [x, y] : fromScreen(x, y)),
    );
    const x = clamp(clear.left, 0, width);
    const y = clamp(clear.top, 0, height);
    const safe = {
      x,
      y,
      width: clamp(clear.right, x, width) - x,
      height: clamp(clear.bottom, y, height) - y,
    };
    const drawn = keeper.pictureFor(this.#overlay);
    const picture = drawn && {
      x: (drawn.x - visible.x) * scale,
      y: (drawn.y - visible.y) * scale,
      width: drawn.width * scale,
      height: drawn.height * scale,
    };
    return { width, height, safe, scale: factor! / SCALE_GAUGE || 1, picture };
  }
}
