import { viewOf } from '../platform/frames.js';
import { Lease } from '../platform/lease.js';
import { closest, focusedIn, isTextField } from '../platform/tree.js';
import { trueRectOf } from '../platform/true-rect.js';
import { Floaters } from './fit-floaters.js';
import {
  fitting,
  hasArea,
  IDENTITY,
  isSameRect,
  mappingBetween,
  mapRect,
  union,
} from './fit-geometry.js';
import { Mover } from './fit-mover.js';
import { hideTransform } from './fit-patches.js';
import type { HiddenTransform } from './fit-patches.js';
import { holdStage, TOP_LAYER, unclip } from './fit-stage.js';
import { visibleRect } from './viewport.js';

/** A game that is within this many px of its place is left there. */
const NEAR_ENOUGH = 1;

/**
 * Fits one game to the screen by transforming its stage, and hides that from the page. It does not
 * zoom by the viewport meta, which does nothing in a frame, in fullscreen or for a "desktop site".
 */
export class Fit implements HiddenTransform {
  readonly game: Element;
  readonly stage: Element;
  readonly floaters: Floaters;
  mapping = IDENTITY;
  /** Where the game is drawn, in true client coordinates. */
  picture: DOMRect | undefined;
  readonly #mover: Mover;
  readonly #patches: Lease;
  readonly #signal: AbortSignal;

  /** The page is put back when `signal` aborts. */
  constructor(game: Element, stage: Element, signal: AbortSignal) {
    this.game = game;
    this.stage = stage;
    this.#signal = signal;
    this.#mover = new Mover(stage);
    this.#patches = new Lease(signal);
    this.floaters = new Floaters(game, stage, signal);
    signal.addEventListener('abort', () => this.#mover.reset());
    holdStage(stage, signal);
  }

  get isTransformed(): boolean {
    return this.#mover.isMoved;
  }

  without<Result>(read: () => Result): Result {
    return this.#mover.unmoved(read);
  }

  /** Where everything is that the fit depends on. While this stays the same, so does the fit. */
  measure(): DOMRect[] {
    const elements = [this.game, ...this.#fields(), ...this.floaters.find()];
    return [visibleRect(viewOf(this.game)), ...elements.map(trueRectOf)];
  }

  /** Works the transform out afresh. This forces layout. */
  update(): void {
    const view = viewOf(this.game);
    this.#mover.reset();
    this.floaters.reset();
    unclip(this.game, this.stage, this.#signal);
    const isFitted = this.#moveStage(visibleRect(view));
    const { isTransformed } = this;
    this.picture = isFitted ? trueRectOf(this.game) : undefined;
    if (!isTransformed) this.mapping = IDENTITY;
    this.#patches.renew([isTransformed], (signal) => {
      if (isTransformed) hideTransform(view, this, signal);
    });
  }

  /** A fixed root cannot be scrolled to the field that has the focus, so that is fitted with the game. */
  #fields(): Element[] {
    const focused = focusedIn(this.game.ownerDocument);
    const isOnStage = [undefined, this.stage].includes(closest(focused, TOP_LAYER));
    const isField = isTextField(focused) || !!focused?.matches('select');
    // A game may keep a field out of sight, only to hear keys.
    const isSeen = !!focused?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isField || !isOnStage || !isSeen) return [];
    return this.floaters.find().some((floater) => floater.contains(focused)) ? [] : [focused!];
  }

  /** Says whether the game is now in its place. */
  #moveStage(screen: DOMRect): boolean {
    const rect = trueRectOf(this.game);
    if (!hasArea(rect) || !hasArea(screen)) return false;
    const isOnPage = (field: DOMRect): boolean => field.right > 0 && field.bottom > 0;
    const fields = this.#fields().map(trueRectOf).filter(hasArea).filter(isOnPage);
    const mapping = fitting(fields.reduce(union, rect), screen);
    const target = mapRect(mapping, rect);
    if (isSameRect(rect, target, NEAR_ENOUGH)) return true;

    const viewport = trueRectOf(this.stage);
    const zoomedIn = viewport.width > screen.width + NEAR_ENOUGH;
    const toScreen = zoomedIn ? mappingBetween(viewport, screen) : IDENTITY;
    const moveFloaters = this.floaters.plan(mapping, toScreen, screen);
    this.#mover.move(this.game, target);
    // The page may forbid the transform, or lay the game out otherwise under it. Taps would be misread.
    if (!isSameRect(trueRectOf(this.game), target, NEAR_ENOUGH)) {
      this.#mover.reset();
      return false;
    }
    this.mapping = mapping;
    moveFloaters();
    return true;
  }
}
