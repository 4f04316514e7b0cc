export type ControlKind = 'button' | 'stick' | 'drag' | 'pinch';

export interface ButtonState {
  held: boolean;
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

export type PolledState = ButtonState | StickState | DragState | PinchState;

/** What the controls of one action have done since a game last asked. Edges are counted. */
export class ActionState {
  #holds = 0;
  #presses = 0;
  #releases = 0;
  #deltaX = 0;
  #deltaY = 0;
  #scale = 1;

  /** One more of its buttons is held. */
  press(): void {
    if (!this.#holds++) this.#presses++;
  }

  release(): void {
    if (!--this.#holds) this.#releases++;
  }

  move(deltaX: number, deltaY: number, scale: number): void {
    this.#deltaX += deltaX;
    this.#deltaY += deltaY;
    this.#scale *= scale;
  }

  /**
   * Reads the state, and starts counting afresh. An action that is `resting` drops what the game
   * has not heard of, but still reports the release of a press that it has.
   */
  take(kind: ControlKind, stick: StickState, resting: boolean): PolledState {
    if (resting && !this.#holds) this.#clear(this.#releases - this.#presses);
    const state = {
      button: { held: this.#holds > 0, presses: this.#presses, releases: this.#releases },
      stick,
      drag: { deltaX: this.#deltaX, deltaY: this.#deltaY },
      pinch: { scale: this.#scale },
    }[kind];
    this.#clear(0);
    return state;
  }

  #clear(releases: number): void {
    this.#releases = releases;
    this.#presses = this.#deltaX = this.#deltaY = 0;
    this.#scale = 1;
  }
}
