import type { Hub } from '../../coordinator/hub.js';
import type { RgPointerEvent } from '../../core/events.js';

/** What the game's side needs of an overlay. */
export interface GameHost extends Element {
  readonly fit: string;
  readonly emitTarget: string;
  readonly shown: boolean;
  warn(message: string): void;
}

/** What it needs of the overlay's controls. */
export interface GameControls {
  readonly live: readonly (Element & { emit: string })[];
  /** Each is told when the overlay's settings, or its live controls, may have changed. */
  readonly watchers: Set<() => void>;
  /** Decides again which are live. */
  resolveAll(): void;
}

/** All that an overlay does to the game beneath it. */
export class GameController {
  /** The game is off screen, so no control is live. Call `controls.resolveAll()` after a change. */
  isAway = false;
  readonly #host: GameHost;

  constructor(host: GameHost, _controls: GameControls, _usedDesktop: () => void) {
    this.#host = host;
  }

  get emitTarget(): string {
    return this.#host.emitTarget;
  }

  /** Works until `signal` aborts. */
  connect(_hub: Hub, _signal: AbortSignal): void {}

  /** The overlay has been shown or hidden. */
  invalidate(): void {}

  /** A zone's `rg-tap` has been through its listeners. */
  tapped(_tap: RgPointerEvent): void {}
}
