import type { ActionSet } from '../actions/model/action-set.js';
import { keysIn } from '../actions/model/emitted.js';
import { hubOf } from '../coordinator/hub.js';
import { hideRawUpdates } from '../coordinator/pointers/page-guard.js';
import type { Observer } from '../core/router.js';
import { queryNear } from '../emit/hold-keys.js';
import { simulatedLockOf } from '../emit/pointer-lock.js';
import { Lease } from '../platform/lease.js';
import { isInside } from '../platform/tree.js';
import { fitKeeperOf } from './fit-keeper.js';
import { bridgeFrame } from './frame-bridge.js';
import { GameFinder } from './game-finder.js';
import type { Game } from './game.js';

/** All that this folder knows of an overlay. */
export interface GameOverlay extends Element {
  readonly fit: string;
  readonly emitTarget: string;
  readonly shown: boolean;
  readonly playedByTouch: boolean;
  warn(message: string): void;
  /** The game has been scrolled off screen, or back. */
  gameSightChanged(): void;
  /** A real mouse has moved in the game's frame. */
  usedMouseInFrame(): void;
}

/** Follows an overlay's game through a page's changes, and does to the page only what is needed now. */
export class GameWatch {
  readonly #game: Game;
  readonly #overlay: GameOverlay;
  readonly #actions: ActionSet;
  readonly #signal: AbortSignal;
  readonly #finder: GameFinder;
  readonly #leases: Record<'frame' | 'lock' | 'rawUpdates' | 'sight', Lease>;
  readonly #warnings = new Set<string>();
  #isStale = false;

  /** Works until `signal` aborts. */
  constructor(game: Game, overlay: GameOverlay, actions: ActionSet, signal: AbortSignal) {
    const { observers } = game.hub.router;
    const lease = (): Lease => new Lease(signal);
    this.#game = game;
    this.#overlay = overlay;
    this.#actions = actions;
    this.#signal = signal;
    this.#leases = {
      frame: lease(),
      lock: lease(),
      rawUpdates: lease(),
      sight: lease(),
    };
    this.#finder = new GameFinder(overlay, () => this.invalidate(), signal);
    observers.add(this.#checkSelectorsAtPress);
    signal.addEventListener('abort', () => {
      observers.delete(this.#checkSelectorsAtPress);
      this.#followFit(undefined);
    });
  }

  /** Looks again, before the next paint. */
  invalidate(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      if (!this.#signal.aborted) this.#update();
    });
  }

  /** The `emit` of each control, or of each live one, together. */
  #emitted(onlyLive = false): string {
    const actions = [...this.#actions.declared].filter(({ live }) => live || !onlyLive);
    return actions
      .map(({ settings }) => settings.emit)
      .join(' ')
      .trim();
  }

  #update(): void {
    const game = this.#game;
    const { fit, emitTarget, shown, playedByTouch } = this.#overlay;
    const { named, element, surface, foreignFrame } = this.#finder.find([emitTarget, fit]);
    const [target, fitted] = named;
    const emitted = this.#emitted();
    game.element = element;
    game.surface = surface;

    if (!emitted.includes('pad-')) game.pad.unplug();
    this.#followFrame();
    this.#followLock();
    this.#followRawUpdates(emitted.includes('mouse-'));
    this.#followFit(shown || playedByTouch ? fitted : undefined);
    this.#followSight(element);
    for (const watcher of game.watchers) watcher();

    const chosen = target ?? fitted;
    if (emitted && foreignFrame && (!chosen || isInside(foreignFrame, chosen))) {
      this.#warnOnce(
        "the game is in a frame of another origin, which no script can reach. Paste these tags into the frame's own page.",
      );
    }
  }

  /** A game may make its canvas long after the page has loaded, so only a press shows that a name is wrong. */
  readonly #checkSelectorsAtPress: Observer = (phase, { anchor }) => {
    if (phase !== 'down' || !isInside(anchor as Element | undefined, this.#overlay)) return;
    const { fit, emitTarget } = this.#overlay;
    const unmatched = [fit, emitTarget].filter((one) => one && !this.#finder.hasMatched(one));
    // What a selector names may have come, or have been given its id, since the last search.
    if (unmatched.length) this.invalidate();
    const isMissing = (selector: string): boolean =>
      unmatched.includes(selector) && !queryNear(this.#overlay, selector);
    if (isMissing(fit)) {
      this.#warnOnce(`fit must be a selector that matches the game, such as canvas, not "${fit}".`);
    }
    // An emitted key looks for its own target, and warns of it.
    if (!isMissing(emitTarget) || keysIn(this.#emitted())) return;
    if (!this.#game.page?.querySelector(emitTarget)) {
      this.#warnOnce(`emit-target must match an element, not "${emitTarget}".`);
    }
  };

  #followFrame(): void {
    const { hub, page, surface } = this.#game;
    this.#leases.frame.renew([page?.documentElement], (signal) => {
      if (page) bridgeFrame(hub, surface!, () => this.#overlay.usedMouseInFrame(), signal);
    });
  }

  /** Where the browser has no lock, a game that tests for one must find it whenever it looks. */
  #followLock(): void {
    const { shown, playedByTouch } = this.#overlay;
    const lock = simulatedLockOf(this.#game.view);
    const looks = this.#emitted(!lock.isOnlyLock).includes('mouse-look');
    const isWanted = looks && (lock.isOnlyLock || shown || playedByTouch);
    this.#leases.lock.renew([isWanted, lock], (signal) => {
      if (isWanted) lock.use(this.#game.canvas, signal);
    });
  }

  /** A game that hears the emitted mouse by its raw updates must not hear the fingers by theirs. */
  #followRawUpdates(emitsMouse: boolean): void {
    const { document } = this.#game.view;
    this.#leases.rawUpdates.renew([emitsMouse, document], (signal) => {
      if (!emitsMouse) return;
      for (const hub of new Set([this.#game.hub, hubOf(document)])) hideRawUpdates(hub, signal);
    });
  }

  #followFit(element: Element | undefined): void {
    const { hub } = this.#game;
    const isTouchScreen = !!element && hub.view.matchMedia('(pointer:coarse)').matches;
    fitKeeperOf(hub).ask(this.#overlay, isTouchScreen ? element : undefined);
  }

  #followSight(element: Element | undefined): void {
    this.#leases.sight.renew([element], (signal) => {
      if (!element) return this.#setAway(false);
      const observer = new this.#game.hub.view.IntersectionObserver((entries) => {
        const { isIntersecting, boundingClientRect } = entries.at(-1)!;
        // One with no area is hidden, as behind a menu, and not scrolled away.
        this.#setAway(!isIntersecting && boundingClientRect.width * boundingClientRect.height > 0);
      });
      observer.observe(element);
      signal.addEventListener('abort', () => observer.disconnect());
    });
  }

  #setAway(isAway: boolean): void {
    if (isAway === this.#game.isAway) return;
    this.#game.isAway = isAway;
    this.#overlay.gameSightChanged();
  }

  #warnOnce(message: string): void {
    if (!this.#warnings.has(message)) this.#overlay.warn(message);
    this.#warnings.add(message);
  }
}
