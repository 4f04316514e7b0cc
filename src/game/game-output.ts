import type { Step } from '../actions/model/action-state.js';
import type { ActionListener, DeclaredAction, Origin } from '../actions/model/declared-action.js';
import { emittedCodes } from '../actions/model/emitted.js';
import { HELD } from '../actions/model/merge.js';
import { pointersOf } from '../coordinator/pointers/pointer-table.js';
import type { PointerFields } from '../core/events.js';
import type { Point } from '../core/space.js';
import { EMITTED_PAD_STICKS } from '../emit/gamepad.js';
import { holdKeys, pressKey } from '../emit/hold-keys.js';
import type { EmitOrigin } from '../emit/hold-keys.js';
import { inputQueueOf } from '../emit/input-queue.js';
import type { SendUp } from '../emit/input-queue.js';
import { EMITTED_MOUSE_BUTTONS, EMITTED_WHEEL } from '../emit/mouse.js';
import type { Game } from './game.js';

/** The finger that drags a control. */
interface Finger {
  /** Its fields, which are also what the action knows it by. */
  source: PointerFields;
  landed: Point;
  latest: Point;
}

const ANALOGUE_STICKS = EMITTED_PAD_STICKS.slice(0, 2);

/** Listens to one declaration of an action, and sends its `emit` to a game. */
export class GameOutput implements ActionListener {
  /** Whether it has emitted a mouse button since a source last started. */
  hasClicked = false;
  readonly #action: DeclaredAction;
  readonly #game: Game;
  readonly #originOfKeys: () => EmitOrigin;
  #finger: Finger | undefined;
  /** The pad's sticks that it has pushed, by their index. */
  readonly #pushed = new Set<number>();
  /** Its stick has moved the cursor from the game's centre. */
  #hasLooked = false;
  #mouseButtonsDown = 0;

  constructor(action: DeclaredAction, game: Game, originOfKeys: () => EmitOrigin) {
    this.#action = action;
    this.#game = game;
    this.#originOfKeys = originOfKeys;
  }

  get isBehind(): boolean {
    return inputQueueOf(this.#game.hub).isWaiting(this);
  }

  changed(origin: Origin): void {
    const { kind, emit } = this.#action.settings;
    if (origin.cause === 'start') this.hasClicked = false;
    // A key, a pad or a screen reader leaves the focus where it is.
    const isPointerDown = pointersOf(this.#game.hub).event?.type === 'pointerdown';
    if (emit && origin.cause === 'start' && isPointerDown) this.#game.focus();
    // The game's listeners of each of these steps may change the action, so each reads it afresh.
    if (kind === 'drag') this.#followFinger(origin);
    if (kind === 'stick') this.#aim();
    this.#pushPad();
    this.#holdButtons(origin);
    this.#recentreIfResting();
  }

  /** A drag has moved, or a stick that looks around has been held for a frame. */
  moved({ deltaX, deltaY }: Step, { fields, device }: Origin): void {
    const { mouse } = this.#game;
    const finger = this.#finger;
    const isStick = this.#action.settings.kind === 'stick';
    // The game already has the moves of a real mouse that is locked.
    if (!this.#movesCursor || (device === 'mouse' && !fields && !isStick)) return;
    this.#hasLooked = isStick;
    if (this.#emits('mouse-look') || !finger) mouse.moveBy(deltaX, deltaY);
    else if (fields === finger.source) {
      finger.latest = [fields.clientX, fields.clientY];
      if (!this.isBehind) mouse.moveTo(finger.latest);
    }
  }

  #emits(word: string): boolean {
    return this.#action.settings.emit.includes(word);
  }

  get #movesCursor(): boolean {
    return this.#emits('mouse-look') || this.#emits('mouse-point');
  }

  /** The first finger on a drag holds its buttons, and is where `mouse-point` points. */
  #followFinger({ fields }: Origin): void {
    if (this.#finger && !this.#action.hasSource(this.#finger.source)) this.#finger = undefined;
    if (this.#finger || !fields || !this.#action.hasSource(fields)) return;
    const landed: Point = [fields.clientX, fields.clientY];
    this.#finger = { source: fields, landed, latest: landed };
    if (this.#emits('mouse-point') && !this.isBehind) this.#game.mouse.moveTo(landed);
  }

  #aim(): void {
    const { magnitude, valueX, valueY } = this.#action.reading;
    if (magnitude && this.#emits('mouse-aim')) this.#game.mouse.aim(valueX, valueY);
  }

  #pushPad(): void {
    const { pad } = this.#game;
    for (const [stick, name] of ANALOGUE_STICKS.entries()) {
      const pushes = (): boolean => this.#action.reading.magnitude > 0 && this.#emits(name);
      if (pushes()) pad.plugInto(this.#game.view);
      if (pushes()) {
        this.#pushed.add(stick);
        pad.push(stick, this.#action.reading.valueX, this.#action.reading.valueY);
      } else if (this.#pushed.delete(stick)) pad.push(stick, 0, 0);
    }
  }

  #holdButtons({ cause }: Origin): void {
    const action = this.#action;
    const { pad } = this.#game;
    const wanted = (): string[] =>
      emittedCodes(action.settings, this.#finger ? HELD : action.reading);
    if (wanted().some((word) => pad.codeOf(word))) pad.plugInto(this.#game.view);
    const codes = wanted().map((word) => pad.codeOf(word) ?? word);
    const { whilePaused } = action.settings;
    const origin = { ...this.#originOfKeys(), whilePaused, realKeys: action.reading.realKeys };
    const finger = this.#finger;
    this.hasClicked ||= codes.some((code) => EMITTED_MOUSE_BUTTONS.includes(code));
    holdKeys(this, codes, cause, origin, (code) => this.#sendDown(code, origin, finger));
  }

  #sendDown(code: string, origin: EmitOrigin, finger: Finger | undefined): SendUp {
    const game = this.#game;
    if (code.startsWith('pad-')) return game.pad.press(code);
    if (EMITTED_MOUSE_BUTTONS.includes(code)) return this.#pressMouse(code, finger);
    if (!EMITTED_WHEEL.includes(code)) return pressKey(code, origin, game.keyTarget(origin));
    game.mouse.turnWheel(code === 'wheel-up' ? -1 : 1);
    return () => {};
  }

  /** A down may be sent after its finger has moved on, or has lifted and landed somewhere else. */
  #pressMouse(code: string, finger: Finger | undefined): SendUp {
    const { mouse } = this.#game;
    const pointing = this.#emits('mouse-point') ? finger : undefined;
    if (pointing) mouse.moveTo(pointing.landed);
    // A game that is turned by dragging needs room to drag in.
    else if (finger && this.#movesCursor && !this.#game.lockedElement()) mouse.place(finger.landed);
    this.#mouseButtonsDown++;
    const sendUp = mouse.press(EMITTED_MOUSE_BUTTONS.indexOf(code));
    if (pointing) mouse.moveTo(pointing.latest);
    return (canceled) => {
      this.#mouseButtonsDown--;
      if (pointing && !canceled) mouse.moveTo(pointing.latest);
      sendUp(canceled);
      this.#recentreIfResting();
    };
  }

  /** A game that steers towards the cursor must stop with the stick. One that is dragged is let go first. */
  #recentreIfResting(): void {
    if (!this.#hasLooked || this.#action.reading.magnitude || this.#mouseButtonsDown) return;
    this.#hasLooked = false;
    this.#game.mouse.recentre();
  }
}
