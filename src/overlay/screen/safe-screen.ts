import type { Screen } from '../layout/layout.js';
import { boundsIn, clamp } from '../../core/space.js';
import { hostStyle } from '../../platform/sheets.js';
import type { Hub } from '../../coordinator/hub.js';
import { measure } from '../../platform/measure.js';
import { pathOf, styleOf } from '../../platform/tree.js';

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
  ['calc(var(--rg-controls-scale,1)*1000px)', '0'],
];

const holdsChildren = (element: Element): boolean => {
  const { position, transform, display } = styleOf(element);
  return display !== 'contents' && (position !== 'static' || transform !== 'none');
};

/** Keeps an overlay on the screen, and measures the part of it that a thumb can use. */
export class SafeScreen {
  readonly #overlay: Element;
  readonly #gauges: HTMLElement[];
  readonly #style: ReturnType<typeof hostStyle>;
  /** It has no positioned ancestor, and is fixed to the visual viewport. */
  #fixed = false;

  constructor(overlay: Element, root: ShadowRoot, _game: unknown) {
    this.#overlay = overlay;
    this.#style = hostStyle(root);
    this.#gauges = GAUGES.map(([width, height]) => {
      const gauge = root.appendChild(overlay.ownerDocument.createElement('div'));
      Object.assign(gauge.style, { width, height });
      return gauge;
    });
  }

  /** Calls `changed` whenever a measurement might differ, until `signal` aborts. */
  watch({ view }: Hub, changed: () => void, signal: AbortSignal): void {
    // A measurement may resize the overlay, which inside this callback would be a page error.
    const observer = new view.ResizeObserver(() => view.requestAnimationFrame(changed));
    for (const element of [this.#overlay, ...this.#gauges]) observer.observe(element);
    signal.addEventListener('abort', () => observer.disconnect());
    const options = { signal, capture: true };
    for (const type of ['resize', 'scroll']) {
      view.visualViewport!.addEventListener(type, changed, options);
    }
    view.addEventListener('scroll', () => this.#fixed || changed(), options);
  }

  /** This forces layout. */
  measure(hub: Hub): Screen {
    const overlay = this.#overlay;
    const viewport = hub.view.visualViewport!;
    const { offsetLeft, offsetTop, scale } = viewport;
    const glassWidth = viewport.width * scale;
    const glassHeight = viewport.height * scale;
    const fixed = (this.#fixed = !pathOf(overlay).slice(1).some(holdsChildren));
    // Scaled against the zoom, so that its pixels keep their size on the glass.
    const pinned =
      `position:fixed;z-index:1000;inset:0 auto auto 0;width:${glassWidth}px;height:${glassHeight}px;` +
      `transform:translate(${offsetLeft}px,${offsetTop}px) scale(${1 / scale})`;
    this.#style(fixed ? pinned : '');

    const { width, height, toLocal } = measure(overlay);
    const [left = 0, top = 0, right = 0, bottom = 0, factor] = this.#gauges.flatMap((gauge) => {
      const style = styleOf(gauge);
      return [parseFloat(style.width) || 0, parseFloat(style.height) || 0];
    });
    const clear = boundsIn(
      { left, top, right: glassWidth - right, bottom: glassHeight - bottom },
      (x, y) => (fixed ? [x, y] : toLocal(offsetLeft + x / scale, offsetTop + y / scale)),
    );
    const x = clamp(clear.left, 0, width);
    const y = clamp(clear.top, 0, height);
    const safe = {
      x,
      y,
      width: clamp(clear.right, x, width) - x,
      height: clamp(clear.bottom, y, height) - y,
    };
    return { width, height, safe, scale: factor! / 1000 || 1 };
  }
}
