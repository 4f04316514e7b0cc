import type { ActionKind } from './declaration.js';
import { AT_REST, Merge } from './merge.js';
import type { Reading } from './merge.js';

export interface ButtonState {
  held: boolean;
  /** From 0 to 1. It follows an analogue trigger, and is otherwise 1 while held. */
  value: number;
  /** Since the last poll, like the other counts. */
  presses: number;
  releases: number;
  /** The releases that the player meant. A loss of control, such as a blur, is a release but no click. */
  clicks: number;
  /** The presses that came within 300 ms of the one before. A third press starts a new pair. */
  doublePresses: number;
  /** How many ms the press has lasted, or in the poll that counts its release had lasted. Otherwise 0. */
  heldFor: number;
}

/** From -1 to 1, with y up. */
export interface StickState {
  x: number;
  y: number;
}

/** A button that is dragged to aim. The poll that counts its release still has the last aim. */
export interface AimState extends ButtonState, StickState {}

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
  aim: AimState;
}

export type PolledState = StateOfKind[ActionKind];

/** One movement of a drag or a pinch. */
export interface Step extends DragState, PinchState {}

export interface Change {
  /** In ms. */
  time: number;
  /** Whether the player holds the declaration, though turbo may have it up. */
  isHeld: boolean;
  isCancel: boolean;
  /** Whether it is a click, if it ends the player's press. */
  mayClick: boolean;
}

/** In ms. */
const DOUBLE_PRESS_TIME = 300;

const noStep = (): Step => ({ deltaX: 0, deltaY: 0, scale: 1 });
const noCounts = () => ({ presses: 0, releases: 0, clicks: 0, doublePresses: 0 });

const sumOf = (a: Step, b: Step): Step => ({
  deltaX: a.deltaX + b.deltaX,
  deltaY: a.deltaY + b.deltaY,
  scale: a.scale * b.scale,
});

const furtherOf = (a: Reading, b: Reading): Reading => (b.magnitude > a.magnitude ? b : a);

/** What the declarations of one action have done since a game last asked. Edges are counted. */
export class ActionState {
  readonly #declarations = new Merge();
  /** The declarations that the player holds. */
  readonly #holders = new Set<object>();
  #reading = AT_REST;
  #counts = noCounts();
  /** The counts before the last press, until the game has seen that press. */
  #countsBeforePress: ReturnType<typeof noCounts> | undefined;
  #pressTime = 0;
  /** When the player last pressed, unless that was the second press of a pair. */
  #firstPressTime = -Infinity;
  /** The last press that has ended since the last poll. */
  #released: { heldFor: number; aim: Reading } | undefined;
  /** The furthest of the present push, if that began after the last poll. */
  #unseenPush: Reading | undefined;
  /** The furthest of the pushes that have begun and ended since the last poll. */
  #shortPush = AT_REST;
  #moved = noStep();
  #glided = noStep();

  set(declaration: object, reading: Reading | undefined, change: Change): void {
    const before = this.#reading;
    this.#declarations.set(declaration, reading);
    this.#reading = this.#declarations.read();
    this.#countEdges(before, change);
    this.#countPlayersEdges(declaration, change);
    this.#followPush(before, change);
  }

  /** Takes back the last press, which has ended, if the game has not seen it. */
  forgetPress(): void {
    if (!this.#countsBeforePress || this.#holders.size) return;
    this.#counts = this.#countsBeforePress;
    this.#firstPressTime = -Infinity;
    if (!this.#counts.releases) this.#released = undefined;
  }

  /** @param isGlide It is what a held key or stick has moved in a frame. */
  move(step: Step, isGlide: boolean): void {
    if (isGlide) this.#glided = sumOf(this.#glided, step);
    else this.#moved = sumOf(this.#moved, step);
  }

  /** Drops what held keys and sticks have moved since the last poll. */
  forgetGlide(): void {
    this.#glided = noStep();
  }

  /**
   * Reads the state, and starts counting afresh. An action that is `resting` drops what the game
   * has not heard of, but still reports the release of a press that it has.
   */
  take(kind: ActionKind, resting: boolean, time: number): PolledState {
    const reading = this.#reading;
    const { held, magnitude } = reading;
    if (resting && !held) this.#keepOnlySeenRelease();
    const released = this.#released;
    const heldFor = released?.heldFor ?? (held ? time - this.#pressTime : 0);
    const button = { held, value: magnitude, ...this.#counts, heldFor };
    const push = magnitude ? reading : this.#shortPush;
    const aim = released?.aim ?? reading;
    const { deltaX, deltaY, scale } = sumOf(this.#moved, this.#glided);
    const states: StateOfKind = {
      button,
      stick: { x: push.valueX, y: push.valueY },
      drag: { deltaX, deltaY },
      pinch: { scale },
      aim: { ...button, x: aim.valueX, y: aim.valueY },
    };
    this.#restart();
    return states[kind];
  }

  #countEdges(before: Reading, { time, isCancel }: Change): void {
    if (this.#reading.held === before.held) return;
    if (before.held) {
      this.#counts.releases++;
      this.#released = { heldFor: time - this.#pressTime, aim: isCancel ? AT_REST : before };
    } else {
      this.#countsBeforePress = { ...this.#counts };
      this.#counts.presses++;
      this.#pressTime = time;
    }
  }

  /** Turbo's own presses neither click nor double. */
  #countPlayersEdges(declaration: object, { time, isHeld, mayClick }: Change): void {
    const holders = this.#holders;
    const wasHeld = holders.size > 0;
    if (isHeld) holders.add(declaration);
    else holders.delete(declaration);
    if (wasHeld && !holders.size && mayClick) this.#counts.clicks++;
    if (wasHeld || !isHeld) return;
    const isDouble = time - this.#firstPressTime <= DOUBLE_PRESS_TIME;
    if (isDouble) this.#counts.doublePresses++;
    this.#firstPressTime = isDouble ? -Infinity : time;
  }

  #followPush(before: Reading, { isCancel }: Change): void {
    const reading = this.#reading;
    const unseen = before.magnitude ? this.#unseenPush : AT_REST;
    if (!unseen) return;
    this.#unseenPush = isCancel ? reading : furtherOf(unseen, reading);
    if (!reading.magnitude) this.#shortPush = furtherOf(this.#unseenPush, this.#shortPush);
  }

  #keepOnlySeenRelease(): void {
    const { presses, releases, clicks } = this.#counts;
    const released = this.#released;
    this.#restart();
    if (releases === presses) return;
    this.#counts.releases = 1;
    this.#counts.clicks = Math.min(clicks, 1);
    this.#released = released;
  }

  #restart(): void {
    this.#counts = noCounts();
    this.#countsBeforePress = undefined;
    this.#released = undefined;
    this.#unseenPush = undefined;
    this.#shortPush = AT_REST;
    this.#moved = noStep();
    this.forgetGlide();
  }
}
