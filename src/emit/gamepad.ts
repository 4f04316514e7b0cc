import { PAD_BUTTONS, PAD_STICKS } from '../controls/pad.js';
import type { Hub } from '../coordinator/hub.js';
import { EMITTED_PAD } from '../devices/gamepads.js';
import type { View } from '../platform/frames.js';
import { Lease } from '../platform/lease.js';
import { patch } from '../platform/patch.js';
import { inputQueueOf } from './input-queue.js';
import type { SendUp } from './input-queue.js';

/** The words of an `emit` for a pad's buttons and sticks, in the standard mapping's order. */
export const EMITTED_PAD_BUTTONS = PAD_BUTTONS.map((name) => `pad-${name}`);
export const EMITTED_PAD_STICKS = PAD_STICKS.map((name) => `pad-${name}`);

/** The standard mapping ends with a home button, which has no name here. */
const BUTTON_COUNT = PAD_BUTTONS.length + 1;

let padCount = 0;

/** A gamepad in the standard mapping, which a window lists beside its real ones. */
export class SyntheticGamepad {
  readonly #hub: Hub;
  readonly #plug: Lease;
  /** What the queue knows its buttons by. Two overlays share one keyboard, but each has its own pad. */
  readonly #codes: string[];
  readonly #pressed = new Set<number>();
  /** With y down, as the Gamepad API has it. */
  readonly #axes = [0, 0, 0, 0];

  /** Once `signal` aborts, it is unplugged for good. */
  constructor(hub: Hub, signal: AbortSignal) {
    padCount++;
    this.#hub = hub;
    this.#plug = new Lease(signal);
    this.#codes = EMITTED_PAD_BUTTONS.map((name) => `${name} ${padCount}`);
  }

  /** The code in the queue for a word of an `emit`, if that names a pad's button. */
  codeOf(word: string): string | undefined {
    return this.#codes[EMITTED_PAD_BUTTONS.indexOf(word)];
  }

  press(code: string): SendUp {
    const button = this.#codes.indexOf(code);
    this.#pressed.add(button);
    return () => this.#pressed.delete(button);
  }

  /** @param stick 0 for the left one, 1 for the right. `y` is up. */
  push(stick: number, x: number, y: number): void {
    this.#axes.splice(2 * stick, 2, x, -y || 0);
  }

  /** GameMaker would miss the first press, since it compares two samples. So it first gets one at rest. */
  plugInto(view: View): void {
    this.#plug.renew([view.document], (signal) => {
      inputQueueOf(this.#hub).introduce(this.#codes);
      this.#connect(view, signal);
    });
  }

  unplug(): void {
    this.#plug.end();
  }

  #connect(view: View, signal: AbortSignal): void {
    const { navigator, document } = view;
    let index = 0;
    const read = (): object => ({
      [EMITTED_PAD]: true,
      id: 'rg-controls (STANDARD GAMEPAD)',
      index,
      mapping: 'standard',
      connected: !signal.aborted,
      timestamp: view.performance.now(),
      axes: [...this.#axes],
      buttons: Array.from({ length: BUTTON_COUNT }, (_, button) => {
        const pressed = this.#pressed.has(button);
        return { pressed, touched: pressed, value: Number(pressed) };
      }),
    });
    // On an insecure page Firefox has no `getGamepads` to call. This pad is then the only one listed.
    const listPads = (_: Navigator, listOthers?: () => unknown): unknown[] => {
      const pads = [...((listOthers?.() as unknown[] | undefined) ?? [])];
      // It keeps its place, unless a real pad has taken that.
      while (pads[index]) index++;
      pads[index] = read();
      return pads;
    };
    const announce = (type: string): void => {
      // A frame that has loaded another page is the same `view`, but that page never had this pad.
      if (!document.defaultView) return;
      view.dispatchEvent(Object.assign(new view.CustomEvent(type), { gamepad: read() }));
    };
    patch(navigator, 'getGamepads', 'value', listPads, signal);
    signal.addEventListener('abort', () => announce('gamepaddisconnected'));
    // That settles its index.
    navigator.getGamepads();
    announce('gamepadconnected');
  }
}
