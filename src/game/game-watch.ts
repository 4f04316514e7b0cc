import { hubOf } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { hideRawUpdates } from '../coordinator/pointers/page-guard.js';
import type { Observer } from '../core/router.js';
import { queryNear } from '../emit/key-emitter.js';
import { simulatedLockOf } from '../emit/pointer-lock.js';
import { isInside } from '../platform/tree.js';
import { keysIn } from '../actions/model/emitted.js';
import { PAD_PREFIX } from '../overlay/control/emit-setting.js';
import { Fit } from './fit.js';
import { bridgeFrame } from './frame-bridge.js';
import type { FrameOwner } from './frame-bridge.js';
import { GameFinder } from './game-finder.js';
import type { GameInput } from './game-input.js';
import { Lease } from '../platform/lease.js';

/** What the game's side needs of an overlay. */
export interface GameHost extends Element {
  readonly fit: string;
  readonly emitTarget: string;
  readonly shown: boolean;
  readonly playedByTouch: boolean;
  warn(message: string): void;
}

export interface GameControl extends Element {
  readonly name: string;
  readonly kind: string;
  readonly mode: string;
  readonly drag: string;
  readonly emit: string;
  readonly live: boolean;
}

export interface WatchOwner extends FrameOwner {
  controls(): readonly GameControl[];
  awayChanged(): void;
  gameChanged(): void;
}

/** Follows an overlay's game through a page's changes, and does to the page only what is needed now. */
export class GameWatch {
  /** The game is wholly scrolled off screen. */
  isAway = false;
  readonly #hub: Hub;
  readonly #host: GameHost;
  readonly #input: GameInput;
  readonly #signal: AbortSignal;
  readonly #owner: WatchOwner;
  readonly #finder: GameFinder;
  readonly #leases: Record<'frame' | 'lock' | 'rawUpdates' | 'fit' | 'sight', Lease>;
  readonly #warnings = new Set<string>();
  #fit: Fit | undefined;
  #isStale = false;

  /** Works until `signal` aborts. */
  constructor(hub: Hub, host: GameHost, input: GameInput, signal: AbortSignal, owner: WatchOwner) {
    const lease = (): Lease => new Lease(signal);
    this.#hub = hub;
    this.#host = host;
    this.#input = input;
    this.#signal = signal;
    this.#owner = owner;
    this.#leases = {
      frame: lease(),
      lock: lease(),
      rawUpdates: lease(),
      fit: lease(),
      sight: lease(),
    };
    this.#finder = new GameFinder(host, () => this.invalidate(), signal);
    hub.router.observers.add(this.#checkAtPress);
    signal.addEventListener('abort', () => hub.router.observers.delete(this.#checkAtPress));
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

  #update(): void {
    const { fit, emitTarget, shown, playedByTouch } = this.#host;
    const { game } = this.#input;
    const { named, element, surface, foreignFrame } = this.#finder.find([emitTarget, fit]);
    const [target, fitted] = named;
    game.element = element;
    game.surface = surface;

    const controls = this.#owner.controls().filter(({ emit }) => emit);
    const lookers = controls.filter(({ emit }) => emit.includes('mouse-look'));
    if (!controls.some(({ emit }) => emit.includes(PAD_PREFIX))) this.#input.unplugPad();
    this.#followFrame();
    this.#followLock(lookers, shown || playedByTouch);
    this.#followRawUpdates(controls.some(({ emit }) => emit.includes('mouse-')));
    this.#followFit(shown ? fitted : undefined);
    this.#followSight(game.element);
    this.#owner.gameChanged();

    const chosen = target ?? fitted;
    if (controls[0] && foreignFrame && (!chosen || isInside(foreignFrame, chosen))) {
      this.#warnOnce(
        "no script can reach a game in a frame of another origin. Paste this into the frame's own page.",
      );
    }
  }

  /** A game may make its canvas long after the page has loaded, so only a press shows that a name is wrong. */
  readonly #checkAtPress: Observer = (phase, { anchor }) => {
    if (phase !== 'down' || !isInside(anchor as Element | undefined, this.#host)) return;
    const { fit, emitTarget } = this.#host;
    const controls = this.#owner.controls();
    const unmatched = [fit, emitTarget].filter((one) => one && !this.#finder.hasMatched(one));
    // What a selector names may have come, or have been given its id, since the last search.
    if (unmatched.length) this.invalidate();
    const isMissing = (selector: string): boolean =>
      unmatched.includes(selector) && !queryNear(this.#host, selector);
    if (isMissing(fit)) {
      this.#warnOnce(`fit must be a selector that matches the game, such as canvas, not "${fit}".`);
    }
    // An emitted key looks for its own target, and warns of it.
    const emitsKeys = (): boolean => controls.some(({ emit }) => keysIn(emit));
    const isInFrame = (): boolean => !!this.#input.game.page?.querySelector(emitTarget);
    if (isMissing(emitTarget) && !emitsKeys() && !isInFrame()) {
      this.#warnOnce(`emit-target must match an element, not "${emitTarget}".`);
    }
    const pressed = controls.find((control) => control === anchor);
    const aimed = pressed?.kind === 'button' && pressed.drag;
    if (aimed && !controls.some(({ name, kind }) => name === aimed && kind === 'drag')) {
      this.#warnOnce(`drag of "${pressed.name}" must name one drag control, not "${aimed}".`);
    }
  };

  #followFrame(): void {
    const { page, surface } = this.#input.game;
    const root = page?.documentElement;
    this.#leases.frame.renew([root], (signal) => {
      if (root) bridgeFrame(this.#hub, surface!, this.#owner, signal);
    });
  }

  /** Where the browser has no lock, a game that tests for one must find it whenever it looks. */
  #followLock(lookers: GameControl[], isTouched: boolean): void {
    const { game } = this.#input;
    const lock = simulatedLockOf(game.view);
    const isWanted = lookers.some(({ live }) => lock.isOnlyLock || (live && isTouched));
    this.#leases.lock.renew([isWanted, lock], (signal) => {
      if (isWanted) lock.use(game.canvas, signal);
    });
  }

  /** A game that hears the emitted mouse by its raw updates must not hear the fingers by theirs. */
  #followRawUpdates(emitsMouse: boolean): void {
    const { document } = this.#input.game.view;
    this.#leases.rawUpdates.renew([emitsMouse, document], (signal) => {
      if (!emitsMouse) return;
      for (const hub of new Set([this.#hub, hubOf(document)])) hideRawUpdates(hub, signal);
    });
  }

  #followFit(element: Element | undefined): void {
    const isWanted = !!element && this.#hub.view.matchMedia('(pointer:coarse)').matches;
    this.#leases.fit.renew([isWanted], (signal) => {
      this.#fit = isWanted ? new Fit(this.#hub, signal) : undefined;
    });
    this.#fit?.show(element!);
  }

  #followSight(element: Element | undefined): void {
    this.#leases.sight.renew([element], (signal) => {
      if (!element) return this.#setAway(false);
      const observer = new this.#hub.view.IntersectionObserver((entries) => {
        const { isIntersecting, boundingClientRect } = entries.at(-1)!;
        // One with no area is hidden, as behind a menu, and not scrolled away.
        this.#setAway(!isIntersecting && boundingClientRect.width * boundingClientRect.height > 0);
      });
      observer.observe(element);
      signal.addEventListener('abort', () => observer.disconnect());
    });
  }

  #setAway(isAway: boolean): void {
    if (isAway === this.isAway) return;
    this.isAway = isAway;
    this.#owner.awayChanged();
  }

  #warnOnce(message: string): void {
    if (!this.#warnings.has(message)) this.#host.warn(message);
    this.#warnings.add(message);
  }
}
