// What the game's canvas gets of the input that no lane decides: moves without a contact, the
// pointer's coming and going, and wheels.
import { redirect, sendCopy } from '../../coordinator/pointers/page-guard.js';
import { closest, isInside, PANEL, pathOf, targetOf } from '../../platform/tree.js';
import type { RgWorld } from '../world.js';
import { scrollerOn } from './native-target.js';

const MOVES = ['pointermove', 'mousemove'];
/** These bubble, so the canvas alone gets them. */
const CROSSINGS = ['pointerover', 'pointerout', 'mouseover', 'mouseout'];
/** These do not, so each of its wrappers gets one too. */
const ENTRIES_AND_EXITS = ['pointerenter', 'pointerleave', 'mouseenter', 'mouseleave'];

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
  readonly #world: RgWorld;
  #listening: AbortController | undefined;

  constructor(world: RgWorld) {
    this.#world = world;
    // Being on the element, this tells browsers that a wheel over it may be prevented.
    world.addEventListener('wheel', this.#withhold, { capture: true, passive: false });
    world.renderRoot.addEventListener('wheel', this.#forward, { passive: false });
  }

  /** Call when `exclusive` or `cutout` has changed. Without them, no move is listened for. */
  update(): void {
    const { renderRoot, backdrop, exclusive, cutout } = this.#world;
    this.#listening?.abort();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    for (const type of exclusive ? MOVES : []) {
      renderRoot.addEventListener(type, this.#withhold, { capture: true, signal });
    }
    if (!cutout) return;
    for (const type of [...MOVES, ...CROSSINGS]) {
      renderRoot.addEventListener(type, this.#forward, { signal });
    }
    for (const type of ENTRIES_AND_EXITS) {
      backdrop.addEventListener(type, this.#forwardEntryOrExit, { signal });
      renderRoot.addEventListener(type, this.#withholdFalseCrossing, { capture: true, signal });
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

  /**
   * During a cut-out the browser hits the backdrop, and so never tells the canvas or its wrappers
   * that a pointer has come or gone: an engine's hover would not end. They get what they would have
   * if the backdrop were the canvas.
   */
  readonly #forwardEntryOrExit = (event: Event): void => {
    const { hub } = this.#world;
    const other = (event as MouseEvent).relatedTarget as Element | null;
    const crossed = this.#canvasAndWrappers().filter((element) => !isInside(other, element));
    if (event.type.endsWith('enter')) crossed.reverse();
    if (hub) for (const element of crossed) sendCopy(hub, event, element);
  };

  /** To the browser, a pointer enters a wrapper that captures it, and leaves it again when let go. */
  readonly #withholdFalseCrossing = (event: Event): void => {
    if ((event as MouseEvent).relatedTarget !== this.#world.backdrop) return;
    if (this.#canvasAndWrappers().includes(targetOf(event)!)) event.stopPropagation();
  };

  /** Innermost first. */
  #canvasAndWrappers(): Element[] {
    const path = pathOf(this.#world.canvas);
    return path.slice(0, path.indexOf(this.#world));
  }

  #isUnusedWheel(event: Event): boolean {
    if (event.type !== 'wheel' || event.defaultPrevented) return false;
    const path = pathOf(targetOf(event));
    const { deltaX, deltaY } = event as WheelEvent;
    return !!this.#world.panels.placementOn(path) && !scrollerOn(path, deltaX, deltaY);
  }
}
