import type { Hub } from '../coordinator/hub.js';
import { noteOutcome } from '../coordinator/outcomes.js';
import type { RgPointerEvent } from '../core/events.js';
import type { Point } from '../core/space.js';
import { MOUSE_BUTTONS } from '../emit/mouse.js';
import { sendTap } from '../emit/tap.js';
import { Game } from './game.js';
import { GameInput } from './game-input.js';
import { GameWatch } from './game-watch.js';
import type { GameHost, GameControl } from './game-watch.js';

/** What the game's side needs of the overlay's controls. */
export interface GameControls {
  readonly all: readonly GameControl[];
  /** Each is told when the overlay's settings, or its live controls, may have changed. */
  readonly watchers: Set<() => void>;
  /** Decides again which are live. */
  resolveAll(): void;
}

/** Why a zone's tap must not reach the game, if it must not. */
function reasonToKeep(tap: RgPointerEvent, game: Game): string | undefined {
  const { kind, mode, emit } = tap.control as GameControl;
  if (tap.defaultPrevented) return 'rg-tap was prevented';
  if (kind === 'stick' && mode === 'fixed') return 'it was on a fixed stick';
  if (kind === 'drag' && MOUSE_BUTTONS.some((button) => emit.includes(button))) {
    return 'it emitted a mouse button';
  }
  return game.lockedElement() && 'the pointer is locked';
}

/** All that an overlay does to the game beneath it. */
export class GameController {
  /** Each is told when the game may have changed. */
  readonly watchers = new Set<() => void>();
  readonly #host: GameHost;
  readonly #controls: GameControls;
  readonly #usedDesktop: () => void;
  #connection: { hub: Hub; input: GameInput; watch: GameWatch } | undefined;

  /** @param usedDesktop Called for a real key or mouse in the game's frame. */
  constructor(host: GameHost, controls: GameControls, usedDesktop: () => void) {
    this.#host = host;
    this.#controls = controls;
    this.#usedDesktop = usedDesktop;
    controls.watchers.add(() => this.invalidate());
  }

  get emitTarget(): string {
    return this.#host.emitTarget;
  }

  /** The game is scrolled off screen, so no control is live. */
  get isAway(): boolean {
    return !!this.#connection?.watch.isAway;
  }

  /** Absent while the overlay is in no document. */
  get input(): GameInput | undefined {
    return this.#connection?.input;
  }

  get surface(): Element | undefined {
    return this.input?.game.surface;
  }

  /** Works until `signal` aborts. */
  connect(hub: Hub, signal: AbortSignal): void {
    const input = new GameInput(hub, new Game(hub, this.#host), signal);
    const watch = new GameWatch(hub, this.#host, input, signal, {
      controls: () => this.#controls.all,
      awayChanged: () => this.#controls.resolveAll(),
      gameChanged: () => this.watchers.forEach((watcher) => watcher()),
      usedDesktop: this.#usedDesktop,
    });
    this.#connection = { hub, input, watch };
    signal.addEventListener('abort', () => {
      // A listener of what the removal has cancelled may have put the overlay back.
      if (this.input === input) this.#connection = undefined;
    });
    watch.invalidate();
  }

  /** Follows the overlay's settings, before the next paint. */
  invalidate(): void {
    this.#connection?.watch.invalidate();
  }

  /** A zone's `rg-tap` has been through its listeners, and goes on to what is beneath. */
  tapped(tap: RgPointerEvent): void {
    if (!this.#connection) return;
    const { hub, input } = this.#connection;
    const { game, mouse } = input;
    const point: Point = [tap.clientX, tap.clientY];
    const contact = hub.pointers.find(tap)?.lead;
    const reason = reasonToKeep(tap, game);
    const outcome = reason ? `the tap was kept: ${reason}` : 'the tap was passed on to';
    if (contact) noteOutcome(hub, contact, outcome, reason ? undefined : game.elementAt(point));
    if (reason) return;
    // The tap's own `mouseup` would tell the game that a button which is still held is up.
    const clicksOnly = mouse.pressed;
    if (!clicksOnly) mouse.place(point);
    sendTap(hub, tap, () => game.elementAt(point), clicksOnly);
  }
}
