// What the game's canvas gets of the input that no lane decides: moves without a contact, and wheels.
import type { Hub } from '../../coordinator/hub.js';
import { redirect } from '../../coordinator/pointers/page-guard.js';
import { closest, PANEL, pathOf, targetOf } from '../../platform/tree.js';
import type { PanelRenderer } from '../panels/panel-renderer.js';
import { scrollerOn } from './native-target.js';

export interface CanvasWorld extends Element {
  readonly hub: Hub | undefined;
  readonly renderRoot: ShadowRoot;
  readonly panels: Pick<PanelRenderer, 'placementOn'>;
  readonly canvas: Element | undefined;
  readonly backdrop: Element;
  readonly exclusive: boolean;
  readonly cutout: boolean;
}

/** The first canvas that is not part of some UI. A component may pass it in through a slot. */
export const findCanvas = (world: Element): HTMLCanvasElement | undefined =>
  [...world.querySelectorAll('canvas,slot')]
    .flatMap((found) => (found as HTMLSlotElement).assignedElements?.({ flatten: true }) ?? found)
    .find(
      (found): found is HTMLCanvasElement =>
        found.localName === 'canvas' &&
        closest(found, `${PANEL},rg-interface-host,rg-world`) === world,
    );

/** Keeps moves and wheels from the canvas of an exclusive world, and sends it those that it misses. */
export class CanvasEvents {
  readonly #world: CanvasWorld;

  constructor(world: CanvasWorld) {
    this.#world = world;
    // Being on the element, this tells browsers that a wheel over it may be prevented.
    world.addEventListener('wheel', this.#withhold, { capture: true, passive: false });
    world.renderRoot.addEventListener('wheel', this.#forward, { passive: false });
  }

  /** Call when `exclusive` or `cutout` has changed. Without them, no move is listened for. */
  update(): void {
    const { renderRoot, exclusive, cutout } = this.#world;
    for (const type of ['pointermove', 'mousemove']) {
      if (exclusive) renderRoot.addEventListener(type, this.#withhold, true);
      else renderRoot.removeEventListener(type, this.#withhold, true);
      if (cutout) renderRoot.addEventListener(type, this.#forward);
      else renderRoot.removeEventListener(type, this.#forward);
    }
  }

  /** The panel lane takes the Downs of an exclusive world. This takes the rest. */
  readonly #withhold = (event: Event): void => {
    const world = this.#world;
    if (!world.exclusive) return;
    const target = targetOf(event);
    if (target === world.canvas || target === world.backdrop) event.stopPropagation();
  };

  /** Gives the canvas what would have reached it, but for a cut-out or a panel that does not scroll. */
  readonly #forward = (event: Event): void => {
    const world = this.#world;
    const { hub } = world;
    if (!hub || world.exclusive || hub.ownEvents.has(event)) return;
    const missed = targetOf(event) === world.backdrop || this.#isUnusedWheel(event);
    const canvas = missed && world.canvas;
    if (canvas) redirect(hub, event, canvas);
  };

  #isUnusedWheel(event: Event): boolean {
    if (event.type !== 'wheel' || event.defaultPrevented) return false;
    const path = pathOf(targetOf(event));
    const { deltaX, deltaY } = event as WheelEvent;
    return !!this.#world.panels.placementOn(path) && !scrollerOn(path, deltaX, deltaY);
  }
}
