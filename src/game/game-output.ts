import type { Step } from '../actions/model/action-state.js';
import type { ActionSettings, Origin } from '../actions/model/declared-action.js';
import { FrameLoop } from '../core/frame-loop.js';
import { AT_REST, HELD } from '../actions/model/merge.js';
import type { Reading } from '../actions/model/merge.js';
import { emittedCodes } from '../actions/model/emitted.js';
import type { Cause } from '../controls/report.js';
import type { Hub } from '../coordinator/hub.js';
import type { PointerFields } from '../core/events.js';
import type { Point } from '../core/space.js';
import { words } from '../core/words.js';
import { ActionKeys } from '../emit/action-keys.js';
import type { SendDown } from '../emit/input-queue.js';
import type { EmitOrigin } from '../emit/key-emitter.js';
import type { GameController } from './game-controller.js';
import type { GameInput } from './game-input.js';

/** What emitting needs of an `<rg-control>`. */
export interface OutputHost extends Element {
  readonly port: { readonly hub: Hub };
  readonly emitTarget: string;
  readonly repeat: number;
}

/** The finger that drags a control. */
interface Finger {
  pointerId: number;
  landed: Point;
  latest: Point;
}

const PAD_STICKS = ['pad-left-stick', 'pad-right-stick'];
/** After a stall, a held stick turns the view no further than in this many ms. */
const LONGEST_FRAME = 250;

/** Sends one control's `emit` to the game. */
export class ControlOutput {
  readonly #host: OutputHost;
  readonly #game: Pick<GameController, 'input' | 'emitTarget'>;
  readonly #keys = new ActionKeys();
  readonly #looking = new FrameLoop((elapsed) => this.#look(elapsed));
  #settings!: ActionSettings;
  /** The words of its `emit`. */
  #moves: string[] = [];
  #isHolding = false;
  /** Its stick has moved the cursor from the centre. */
  #hasLooked = false;
  #mouseButtonsDown = 0;
  #reading = AT_REST;
  #finger: Finger | undefined;

  constructor(host: OutputHost, game: Pick<GameController, 'input' | 'emitTarget'>) {
    this.#host = host;
    this.#game = game;
  }

  /** Whether the game has yet to see something that was emitted. */
  get isBehind(): boolean {
    return this.#keys.isBehind;
  }

  /** Takes the control's settings. `changed` follows. */
  configure(settings: ActionSettings): void {
    if (settings.emit !== this.#settings?.emit) this.#steer(AT_REST);
    this.#settings = settings;
    this.#moves = words(settings.emit);
  }

  /** Its action's reading may have changed. */
  changed(reading: Reading, cause: Cause): void {
    if (!this.#emits && !this.#isHolding) return;
    if (cause === 'start') this.#focusOnDown();
    if (this.#settings.kind === 'stick') this.#steer(reading);
    const codes = emittedCodes(this.#settings, this.#finger ? HELD : reading);
    this.#hold(codes, cause, reading.realKeys);
    this.#recentreIfResting();
  }

  /** A drag has moved: by a finger, if `origin.fields` has one, or else by keys, a pad or a mouse. */
  moved({ deltaX, deltaY }: Step, { fields, device }: Origin): void {
    const mouse = this.#game.input?.mouse;
    // The game already has the moves of a real mouse that is locked.
    if (!this.#movesMouse || (device === 'mouse' && !fields)) return;
    const finger = this.#finger;
    if (this.#moves.includes('mouse-look') || !finger) mouse?.moveBy(deltaX, deltaY);
    else if (fields?.pointerId === finger.pointerId) {
      finger.latest = [fields.clientX, fields.clientY];
      if (!this.isBehind) mouse?.moveTo(finger.latest);
    }
  }

  /** A finger has begun to drag it, or has stopped. */
  touched(cause: Exclude<Cause, 'move'>, { pointerId, clientX, clientY }: PointerFields): void {
    if (cause !== 'start') {
      if (pointerId !== this.#finger?.pointerId) return;
      this.#finger = undefined;
      this.#hold([], cause);
    } else if (this.#emits && !this.#finger) {
      const landed: Point = [clientX, clientY];
      this.#finger = { pointerId, landed, latest: landed };
      this.#focusOnDown();
      if (this.#moves.includes('mouse-point') && !this.isBehind) {
        this.#game.input?.mouse.moveTo(landed);
      }
      this.#hold(emittedCodes(this.#settings, HELD), cause);
    }
  }

  get #emits(): boolean {
    return this.#moves.length > 0;
  }

  get #movesMouse(): boolean {
    return this.#moves.includes('mouse-look') || this.#moves.includes('mouse-point');
  }

  /** A game that steers towards the cursor must stop with the stick. One that is dragged is let go first. */
  #recentreIfResting(): void {
    if (!this.#hasLooked || this.#reading.magnitude || this.#mouseButtonsDown) return;
    this.#hasLooked = false;
    this.#game.input?.mouse.recentre();
  }

  /** A key, a pad or a screen reader leaves focus where it is. */
  #focusOnDown(): void {
    if (this.#host.port.hub.pointers.event?.type === 'pointerdown') this.#game.input?.game.focus();
  }

  #hold(codes: string[], cause: Cause, realKeys?: readonly string[]): void {
    const { port, emitTarget, repeat } = this.#host;
    const { input } = this.#game;
    const target = emitTarget || this.#game.emitTarget;
    const { whilePaused } = this.#settings;
    const origin = { hub: port.hub, element: this.#host, target, repeat, whilePaused };
    this.#isHolding = codes.length > 0;
    const press = input && this.#pressWith(input, origin);
    this.#keys.hold(input?.queueCodes(codes) ?? [], cause, realKeys, origin, press);
  }

  /** A down may be sent after its finger has moved on, or has lifted and landed somewhere else. */
  #pressWith(input: GameInput, origin: EmitOrigin): SendDown {
    const finger = this.#finger;
    const points = this.#moves.includes('mouse-point');
    const { mouse, game } = input;
    return (code) => {
      if (!code.startsWith('mouse-')) return input.press(code, origin);
      if (finger && points) mouse.moveTo(finger.landed);
      // A game that is turned by dragging needs room to drag in.
      else if (finger && this.#movesMouse && !game.lockedElement()) mouse.place(finger.landed);
      const release = input.press(code, origin);
      this.#mouseButtonsDown++;
      if (finger && points) mouse.moveTo(finger.latest);
      return (canceled) => {
        if (finger && points && !canceled) mouse.moveTo(finger.latest);
        this.#mouseButtonsDown--;
        release(canceled);
        this.#recentreIfResting();
      };
    };
  }

  /** Has the mouse or the pad's stick follow a stick. */
  #steer(reading: Reading): void {
    const { input } = this.#game;
    const { valueX, valueY, magnitude } = reading;
    if (!magnitude && !this.#reading.magnitude) return;
    this.#reading = reading;
    if (magnitude && this.#moves.includes('mouse-look')) {
      this.#looking.start(this.#host.port.hub.view);
    } else this.#looking.stop();
    if (magnitude && this.#moves.includes('mouse-aim')) input?.mouse.aim(valueX, valueY);
    for (const [stick, name] of PAD_STICKS.entries()) {
      if (this.#moves.includes(name)) input?.pushPad(stick, valueX, valueY);
    }
  }

  #look(elapsed: number): void {
    const { speed, sensitivity } = this.#settings;
    const { valueX, valueY } = this.#reading;
    const distance = (speed * sensitivity * Math.min(elapsed, LONGEST_FRAME)) / 1000;
    this.#hasLooked = true;
    this.#game.input?.mouse.moveBy(valueX * distance, -valueY * distance);
  }
}
