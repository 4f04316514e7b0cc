import type { ActionSettings, Origin } from '../../actions/declared-action.js';
import type { Step } from '../../actions/action-state.js';
import type { Reading } from '../../actions/merge.js';
import type { Cause } from '../../controls/report.js';
import type { Hub } from '../../coordinator/hub.js';
import type { PointerFields } from '../../core/events.js';
import { ActionKeys } from '../../emit/action-keys.js';
import type { GameController } from './game-controller.js';

/** What emitting needs of an `<rg-control>`. */
export interface OutputHost extends Element {
  readonly port: { readonly hub: Hub };
  readonly emitTarget: string;
  readonly repeat: number;
}

/** Sends one control's `emit` to the game. */
export class ControlOutput {
  readonly #host: OutputHost;
  readonly #game: GameController;
  readonly #keys = new ActionKeys();
  #emit = '';
  #settings: ActionSettings | undefined;

  constructor(host: OutputHost, game: GameController) {
    this.#host = host;
    this.#game = game;
  }

  /** Whether the game has yet to see something that was emitted. */
  get isBehind(): boolean {
    return this.#keys.isBehind;
  }

  /** Takes the control's settings, and an `emit` that suits its kind. `changed` follows. */
  configure(settings: ActionSettings, emit: string): void {
    this.#settings = settings;
    this.#emit = emit;
  }

  /**
   * A button's or a stick's reading may have changed.
   * @param isReal Whether a real key with this code is holding the control.
   */
  changed(reading: Reading, cause: Cause, isReal: (code: string) => boolean): void {
    const { port, emitTarget, repeat } = this.#host;
    const target = emitTarget || this.#game.emitTarget;
    const whilePaused = this.#settings?.whilePaused;
    const origin = { hub: port.hub, element: this.#host, target, repeat, whilePaused };
    this.#keys.follow(this.#emit, reading, cause, isReal, origin);
  }

  /** A drag has moved: by a finger, if `origin.fields` has one, or else by keys, a pad or a mouse. */
  moved(_step: Step, _origin: Origin): void {}

  /** A finger has begun to drag it, or has stopped. */
  touched(_cause: Exclude<Cause, 'move'>, _fields: PointerFields): void {}
}
