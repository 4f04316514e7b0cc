import { isKey } from '../actions/model/emitted.js';
import { PAD_BUTTONS } from '../controls/pad.js';
import type { PadButton } from '../controls/pad.js';
import type { Hub } from '../coordinator/hub.js';
import { words } from '../core/words.js';
import { SyntheticGamepad } from '../emit/gamepad.js';
import { inputQueueOf } from '../emit/input-queue.js';
import type { SendUp } from '../emit/input-queue.js';
import { pressKey } from '../emit/key-emitter.js';
import type { EmitOrigin } from '../emit/key-emitter.js';
import { SyntheticMouse, MOUSE_BUTTONS } from '../emit/mouse.js';
import { PAD_PREFIX, WHEEL } from '../overlay/control/emit-setting.js';
import type { Game } from './game.js';
import { Lease } from '../platform/lease.js';

let padCount = 0;

/** The keyboard, mouse and gamepad that an overlay's controls play a game with. */
export class GameInput {
  readonly game: Game;
  readonly mouse: SyntheticMouse;
  readonly #hub: Hub;
  readonly #pad = new SyntheticGamepad();
  readonly #padNumber: number;
  readonly #plug: Lease;

  constructor(hub: Hub, game: Game, signal: AbortSignal) {
    padCount++;
    this.#padNumber = padCount;
    this.#hub = hub;
    this.game = game;
    this.mouse = new SyntheticMouse(hub, game);
    this.#plug = new Lease(signal);
  }

  /** Two overlays share the keyboard and the mouse's buttons, but each has a pad of its own. */
  queueCodes(codes: string[]): string[] {
    if (codes.some((code) => code.startsWith(PAD_PREFIX))) this.#plugInPad();
    return codes.map((code) => this.#queueCode(code));
  }

  /** Sends the down of one of `queueCodes`. */
  press(queueCode: string, origin: EmitOrigin): SendUp {
    const code = words(queueCode)[0]!;
    if (isKey(code)) return pressKey(code, origin, this.game.keyTarget(origin));
    if (MOUSE_BUTTONS.includes(code)) return this.mouse.press(MOUSE_BUTTONS.indexOf(code));
    if (WHEEL.includes(code)) {
      this.mouse.turnWheel(code === 'wheel-up' ? -1 : 1);
      return () => {};
    }
    return this.#pad.press(PAD_BUTTONS.indexOf(code.slice(PAD_PREFIX.length) as PadButton));
  }

  pushPad(stick: number, x: number, y: number): void {
    if (x || y) this.#plugInPad();
    this.#pad.push(stick, x, y);
  }

  unplugPad(): void {
    this.#plug.end();
  }

  #queueCode(code: string): string {
    return code.startsWith(PAD_PREFIX) ? `${code} ${this.#padNumber}` : code;
  }

  /** GameMaker would miss the first press, since it compares two samples. So it first gets one at rest. */
  #plugInPad(): void {
    const { view } = this.game;
    this.#plug.renew([view.document], (signal) => {
      const codes = PAD_BUTTONS.map((name) => this.#queueCode(PAD_PREFIX + name));
      inputQueueOf(this.#hub).introduce(codes);
      this.#pad.connect(view, signal);
    });
  }
}
