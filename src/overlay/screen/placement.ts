import type { Point } from '../../core/space.js';
import type { FitKeeper } from '../../game/fit-keeper.js';
import { fixedOffset, visibleRect } from '../../game/viewport.js';
import { trueRectOf } from '../../platform/true-rect.js';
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
  /** It covers the visual viewport, and keeps its size on the screen at any zoom. */
  coversViewport = false;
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
  update(view: Window, game: Element | undefined, keeper: FitKeeper): number {
    const overlay = this.#overlay;
    const root = overlay.getRootNode() as Document;
    const fullscreen = root.fullscreenElement ?? overlay.ownerDocument.fullscreenElement ?? null;
    const isLeftOut = !!fullscreen && !isInside(overlay, fullscreen);
    // A fitted game has the whole screen, and so have its controls.
    const box = isLeftOut || keeper.pictureFor(overlay) ? undefined : boxOf(overlay);
    const { fit } = keeper;
    const movedRoot = fit?.isTransformed && fit.stage.matches(':root') ? fit.stage : undefined;
    const lifted =
      isLeftOut || isContained(overlay, box, movedRoot) || (!!game && isBuried(overlay, game));
    // An element that goes fullscreen would cover a lifted overlay, because what enters the top layer
    // later is above. So the overlay leaves the top layer, and enters it again.
    if (fullscreen !== this.#fullscreen) this.#lower();
    this.#fullscreen = fullscreen;
    if (lifted) this.#lift();
    else this.#lower();

    const level = levelFor(overlay, game);
    const rect = box ? trueRectOf(box) : visibleRect(view);
    const scale = box ? 1 : view.visualViewport!.scale;
    const size: Point = [rect.width * scale, rect.height * scale];
    this.coversViewport = !box;
    if (box && !lifted) this.#style(`z-index:${level}`);
    else if (lifted || !movedRoot) this.#pin(level, fixedOffset(view, rect), size, scale);
    else {
      // A transformed root holds what is fixed, and would scale it with the game. So that is undone.
      const { x, y } = trueRectOf(movedRoot);
      const fitScale = fit!.mapping.scale;
      const left = (rect.x - x) / fitScale - movedRoot.clientLeft;
      const top = (rect.y - y) / fitScale - movedRoot.clientTop;
      this.#pin(level, [left, top], size, scale * fitScale);
    }
    return level;
  }

  /** The overlay has left the page. */
  reset(): void {
    this.#fullscreen = null;
    this.#lower();
  }

  /** Fixes it at an offset. `scale` is how much the page is magnified, which it must not be. */
  #pin(level: number, [x, y]: Point, [width, height]: Point, scale: number): void {
    const zooms = ancestorsOf(this.#overlay).map((ancestor) => Number(styleOf(ancestor).zoom) || 1);
    const zoom = zooms.reduce((product, factor) => product * factor, 1);
    this.#style(
      `position:fixed!important;z-index:${level};inset:0 auto auto 0;zoom:${1 / zoom};` +
        `width:${width}px;height:${height}px;` +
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
