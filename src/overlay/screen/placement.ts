import { adoptSheet, hostStyle } from '../../platform/sheets.js';
import { isInside, styleOf } from '../../platform/tree.js';
import { ancestorsOf, boxOf } from '../../platform/boxes.js';
import { isBuried, isContained, levelFor } from './stacking.js';

/** In the top layer it is a popover, and must not look like the browser's or the page's own. */
const LIFTED =
  ':host([popover]){margin:0!important;border:0!important;padding:0!important;' +
  'background:none!important;box-shadow:none!important;color:inherit}' +
  ':host::backdrop{display:none!important}';

/** Decides what an overlay covers, and keeps it above the game. */
export class OverlayPlacement {
  /** It covers the visual viewport, and keeps its size on the glass. */
  isOnGlass = false;
  readonly #overlay: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #style: ReturnType<typeof hostStyle>;
  #fullscreen: Element | null = null;
  /** While it is lifted: the `popover` attribute that the page had given it, or null. */
  #ownPopover: string | null | undefined;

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
    // An element that goes fullscreen would cover a lifted overlay, because what enters the top layer
    // later is above. So the overlay leaves the top layer, and enters it again.
    if (fullscreen !== this.#fullscreen) this.#lower();
    this.#fullscreen = fullscreen;
    if (lifted) this.#lift();
    else this.#lower();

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

  /** The overlay has left the page. */
  reset(): void {
    this.#fullscreen = null;
    this.#lower();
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

  /** Puts it in the top layer. That is above banners too, so it is a last resort. */
  #lift(): void {
    const overlay = this.#overlay;
    if (overlay.matches(':popover-open')) return;
    if (this.#ownPopover === undefined) this.#ownPopover = overlay.getAttribute('popover');
    adoptSheet(this.#root, LIFTED);
    overlay.popover = 'manual';
    overlay.showPopover();
  }

  #lower(): void {
    const own = this.#ownPopover;
    if (own === undefined) return;
    this.#ownPopover = undefined;
    this.#overlay.removeAttribute('popover');
    if (own !== null) this.#overlay.setAttribute('popover', own);
  }
}
