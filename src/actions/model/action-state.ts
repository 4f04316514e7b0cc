import type { ActionKind } from './declaration.js';
import { AT_REST, Merge } from './merge.js';
import type { Reading } from './merge.js';

export interface ButtonState {
  held: boolean;
  /** From 0 to 1. It follows an analogue trigger, and is otherwise 1 while held. */
  value: number;
  /** Since the last poll, like `releases`. */
  presses: number;
  releases: number;
}

/** From -1 to 1, with y up. */
export interface StickState {
  x: number;
  y: number;
}

/** Pixels since the last poll, with y down. */
export interface DragState {
  deltaX: number;
  deltaY: number;
}

/** The factor by which the fingers have spread since the last poll. */
export interface PinchState {
  scale: number;
}

export interface StateOfKind {
  button: ButtonState;
  stick: StickState;
  drag: DragState;
  pinch: PinchState;
}

export type PolledState = StateOfKind[ActionKind];

/** One movement of a drag or a pinch. */
export interface Step extends DragState, PinchState {}

/** What the declarations of one action have done since a game last asked. Edges are counted. */
export class ActionState {
  readonly #declarations = new Merge();
  #reading = AT_REST;
  #presses = 0;
  #releases = 0;
  #moved: Step = { deltaX: 0, deltaY: 0, scale: 1 };

  set(declaration: object, reading: Reading | undefined): void {
    const wasHeld = this.#reading.held;
    this.#declarations.set(declaration, reading);
    this.#reading = this.#declarations.read();
    if (this.#reading.held && !wasHeld) this.#presses++;
    if (wasHeld && !this.#reading.held) this.#releases++;
  }

  move({ deltaX, deltaY, scale }: Step): void {
    this.#moved.deltaX += deltaX;
    this.#moved.deltaY += deltaY;
    this.#moved.scale *= scale;
  }

  /**
   * Reads the state, and starts counting afresh. An action that is `resting` drops what the game
   * has not heard of, but still reports the release of a press that it has.
   */
  take(kind: ActionKind, resting: boolean): PolledState {
    const { held, magnitude, valueX, valueY } = this.#reading;
    if (resting && !held) this.#restart(this.#releases - this.#presses);
    const { deltaX, deltaY, scale } = this.#moved;
    const states: StateOfKind = {
      button: { held, presses: this.#presses, releases: this.#releases, value: magnitude },
      stick: { x: valueX, y: valueY },
      drag: { deltaX, deltaY },
      pinch: { scale },
    };
    this.#restart(0);
    return states[kind];
  }

  #restart(releases: number): void {
    this.#presses = 0;
    this.#releases = releases;
    this.#moved = { deltaX: 0, deltaY: 0, scale: 1 };
  }
}
