import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { Lease } from '../platform/lease.js';
import { oncePerFrame } from '../platform/once-per-frame.js';
import { targetOf } from '../platform/tree.js';
import { isSameRect } from './fit-geometry.js';
import { stageOf } from './fit-stage.js';
import { Fit } from './fit.js';

/** No event tells that a game has been moved, as by an advert above it. So it is looked at every so many ms. */
const LOOK_INTERVAL = 250;

const areSame = (a: DOMRect[], b: DOMRect[]): boolean =>
  a.length === b.length && a.every((rect, index) => isSameRect(rect, b[index]!));

/** Decides when a document's game is fitted again. Of several overlays that ask, the first has its game fitted. */
export class FitKeeper {
  fit: Fit | undefined;
  /** Each is told at once when the fit has changed. */
  readonly watchers = new Set<() => void>();
  readonly #hub: Hub;
  /** The game of each overlay that asks. */
  readonly #games = new Map<Element, Element>();
  readonly #listening = new Lease(new AbortController().signal);
  readonly #fitting = new Lease(new AbortController().signal);
  /** What `Fit.measure` gave after the last update, and at the last look. */
  #fitted: DOMRect[] = [];
  #seen: DOMRect[] = [];

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  /** Asks for an overlay's game to be fitted, or with none no longer. Call again when it may have changed. */
  ask(overlay: Element, game: Element | undefined): void {
    if (game) this.#games.set(overlay, game);
    else if (!this.#games.delete(overlay)) return;
    const isWanted = this.#games.size > 0;
    this.#listening.renew([isWanted], (signal) => {
      if (isWanted) this.#listen(signal);
    });
    this.#refit();
  }

  /** Where an overlay's game is drawn, if it is fitted. */
  pictureFor(overlay: Element): DOMRect | undefined {
    return this.#games.get(overlay) === this.fit?.game ? this.fit?.picture : undefined;
  }

  /** A value that rests or a key that is held does not count, since it may last for ever. */
  get #isHeld(): boolean {
    return this.#hub.router.contacts.some(({ virtual, anchor }) => !virtual || !anchor);
  }

  #listen(signal: AbortSignal): void {
    const { view, router } = this.#hub;
    const refit = (): void => this.#refit();
    const refitSoon = oncePerFrame(view, refit, signal);
    const refitAfterLift = (): void => {
      if (!this.#isHeld) refitSoon();
    };
    const toggled = (event: Event): void => {
      this.fit?.floaters.note(targetOf(event)!);
      refitSoon();
    };
    const options = { signal, capture: true };
    for (const type of ['resize', 'scroll']) {
      view.visualViewport!.addEventListener(type, refit, options);
    }
    for (const type of ['focusin', 'focusout']) view.addEventListener(type, refitSoon, options);
    // A game that measures itself as it goes fullscreen would read through a transform that no longer
    // applies to it, because `resize` comes before `fullscreenchange`. So both are heard, and first.
    for (const type of ['resize', 'fullscreenchange']) view.addEventListener(type, refit, options);
    view.addEventListener('beforetoggle', toggled, options);
    const timer = view.setInterval(() => this.#look(), LOOK_INTERVAL);
    router.observers.add(refitAfterLift);
    signal.addEventListener('abort', () => {
      view.clearInterval(timer);
      router.observers.delete(refitAfterLift);
    });
  }

  /** A game that shakes itself is not followed: only one that has come to rest somewhere else. */
  #look(): void {
    const before = this.#seen;
    this.#seen = this.fit?.measure() ?? [];
    if (areSame(before, this.#seen)) this.#refit(this.#seen);
  }

  #refit(measured?: DOMRect[]): void {
    const [game] = this.#games.values();
    const stage = game?.isConnected ? stageOf(game) : undefined;
    const before = this.fit;
    // The game must not move under a finger. A fit that no longer holds cannot wait for that.
    if (stage && this.#isHeld && (!before || (before.game === game && before.stage === stage)))
      return;
    this.#fitting.renew([game, stage], (signal) => {
      this.fit = stage && new Fit(game!, stage, signal);
    });
    const { fit } = this;
    if (fit === before && (!fit || areSame(measured ?? fit.measure(), this.#fitted))) return;
    fit?.update();
    this.#fitted = fit?.measure() ?? [];
    const { router, view } = this.#hub;
    router.magnification = fit?.picture ? fit.mapping.scale * view.visualViewport!.scale : 1;
    for (const watcher of this.watchers) watcher();
  }
}

export const fitKeeperOf = sharedPart('fit', (hub) => new FitKeeper(hub));
