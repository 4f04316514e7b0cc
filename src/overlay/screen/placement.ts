import { adoptSheet, hostStyle } from '../../platform/sheets.js';
import { isInside, styleOf } from '../../platform/tree.js';
import { ancestorsOf, boxOf } from './box.js';
import { isBuried, isContained, levelFor } from './stacking.js';

/** In the top layer it is a popover, and must not look like the browser's or the page's own. */
const LIFTED =
  ':host([popover]){margin:0!important;border:0!important;padding:0!important;' +
  'background:none!important;box-shadow:none!important;color:inherit}' +
  ':host::backdrop{display:none!important}';

/** Decides what an overlay covers, and keeps it above the game. */
export class Placement {
  /** It covers the visual viewport, and keeps its size on the glass. */
  isOnGlass = false;
  readonly #overlay: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #style: ReturnType<typeof hostStyle>;
  #fullscreen: Element | null = null;

  constructor(overlay: HTMLElement, root: ShadowRoot) {
    this.#overlay = overlay;
    this.#root = root;
    this.#style = hostStyle(root);
  }

  /** This forces layout. Returns the overlay's `z-index`. */
  update(viewport: VisualViewport, game: Element | undefined): number {
    const overlay = this.#overlay;
    const root = overlay.getRootNode() as Document;
    const fullscreen = root.fullscreenElement ?? overlay.ownerDocument.fullscreenElement ?? null;
    const isLeftOut = !!fullscreen && !isInside(overlay, fullscreen);
    const box = isLeftOut ? undefined : boxOf(overlay);
    const lifted = isLeftOut || isContained(overlay, box) || (!!game && isBuried(overlay, game));
    // What enters the top layer later is above.
    if (fullscreen !== this.#fullscreen) this.#lift(false);
    this.#fullscreen = fullscreen;
    this.#lift(lifted);

    const level = levelFor(overlay, game);
    this.isOnGlass = !box;
    if (box && !lifted) this.#style(`z-index:${level}`);
    else if (box) this.#pin(level, box.getBoundingClientRect(), 1);
    else {
      const { offsetLeft: x, offsetTop: y, width, height, scale } = viewport;
      this.#pin(level, { x, y, width, height }, scale);
    }
    return level;
  }

  /** Fixes it over a rectangle of the layout viewport, scaled against the page's zoom. */
  #pin(level: number, rect: Record<'x' | 'y' | 'width' | 'height', number>, scale: number): void {
    const { x, y, width, height } = rect;
    const zooms = ancestorsOf(this.#overlay).map((ancestor) => Number(styleOf(ancestor).zoom) || 1);
    const zoom = zooms.reduce((product, factor) => product * factor, 1);
    this.#style(
      `position:fixed!important;z-index:${level};inset:0 auto auto 0;zoom:${1 / zoom};` +
        `width:${width * scale}px;height:${height * scale}px;` +
        `transform:translate(${x}px,${y}px) scale(${1 / scale})`,
    );
  }

  /** Puts it in the top layer, or takes it out. That is above banners too, so it is a last resort. */
  #lift(lifted: boolean): void {
    const overlay = this.#overlay;
    if (!lifted) overlay.removeAttribute('popover');
    else if (!overlay.matches(':popover-open')) {
      adoptSheet(this.#root, LIFTED);
      overlay.popover = 'manual';
      overlay.showPopover();
    }
  }
}
