import { viewOf } from '../platform/frames.js';
import { closest, isInside, styleOf } from '../platform/tree.js';
import { trueRectOf } from '../platform/true-rect.js';
import { DIALOGS, hasBackground, levelOf, OVERLAY_LEVEL } from './banners.js';
import { encloses, hasArea, mapRect } from './fit-geometry.js';
import type { Mapping } from './fit-geometry.js';
import { Mover } from './fit-mover.js';
import { TOP_LAYER } from './fit-stage.js';

const mayFloat = (element: Element): boolean =>
  element.matches('dialog,[popover]') || styleOf(element).position === 'fixed';

/** Whether it asks something of the player, unlike a backdrop or a score. */
const mustBeReached = (element: Element): boolean =>
  element.matches(DIALOGS) ||
  (hasBackground(element) &&
    (levelOf(element) > OVERLAY_LEVEL || !!element.querySelector('button,input')));

/**
 * What floats over a fitted page: banners, popovers, and dialogs that are not modal. Each moves with the
 * game if it is then whole on screen, and otherwise keeps its own place there.
 */
export class Floaters {
  readonly #game: Element;
  readonly #stage: Element;
  readonly #movers = new Map<Element, Mover>();
  /** What has been added or has changed its class, and is yet to be searched. */
  readonly #unsearched = new Set<Element>();
  readonly #mutations: MutationObserver;

  /** They are put back when `signal` aborts. */
  constructor(game: Element, stage: Element, signal: AbortSignal) {
    this.#game = game;
    this.#stage = stage;
    this.#mutations = new (viewOf(game).MutationObserver)((records) => {
      for (const { target, attributeName, addedNodes } of records) {
        if (game.contains(target)) continue;
        for (const node of attributeName ? [target] : addedNodes) {
          if ('matches' in node) this.#unsearched.add(node as Element);
        }
      }
    });
    this.#watch(game.ownerDocument);
    this.#unsearched.add(game.ownerDocument.documentElement);
    signal.addEventListener('abort', () => {
      this.#mutations.disconnect();
      this.reset();
    });
  }

  /** Those that are drawn now. */
  find(): Element[] {
    for (const element of this.#unsearched) if (element.isConnected) this.#search(element);
    this.#unsearched.clear();
    for (const [element, mover] of this.#movers) {
      if (element.isConnected) continue;
      mover.reset();
      this.#movers.delete(element);
    }
    return [...this.#movers.keys()].filter((element) => this.#floats(element));
  }

  /** Takes note of an element that has been opened or closed. */
  note(element: Element): void {
    this.#unsearched.add(element);
  }

  reset(): void {
    for (const mover of this.#movers.values()) mover.reset();
  }

  /**
   * Call this with nothing moved, and the result once the stage has been.
   * @param withGame Where the stage is going to take things.
   * @param toScreen From the viewport to the part of it that is seen.
   */
  plan(withGame: Mapping, toScreen: Mapping, screen: DOMRect): () => void {
    const moves = this.find().flatMap((element) => {
      const rect = trueRectOf(element);
      if (!hasArea(rect)) return [];
      const isOnStage = [undefined, this.#stage].includes(closest(element, TOP_LAYER));
      const moved = mapRect(withGame, rect);
      if (!encloses(screen, moved)) return [{ element, target: mapRect(toScreen, rect) }];
      return isOnStage ? [] : [{ element, target: moved }];
    });
    return () => {
      for (const { element, target } of moves) this.#movers.get(element)!.move(element, target);
    };
  }

  #floats(element: Element): boolean {
    if (!element.checkVisibility() || closest(element, 'dialog:modal')) return false;
    if (element.matches(':popover-open')) return true;
    return isInside(element, this.#stage) && mustBeReached(element);
  }

  #watch(root: Node): void {
    this.#mutations.observe(root, { childList: true, subtree: true, attributeFilter: ['class'] });
  }

  #search(element: Element): void {
    if (element === this.#game || element.localName.startsWith('rg-')) return;
    if (!this.#movers.has(element) && mayFloat(element) && !isInside(this.#game, element)) {
      this.#movers.set(element, new Mover(element));
    }
    const { shadowRoot } = element;
    if (shadowRoot) this.#watch(shadowRoot);
    for (const child of [...element.children, ...(shadowRoot?.children ?? [])]) this.#search(child);
  }
}
