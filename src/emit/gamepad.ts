import { PAD_BUTTONS } from '../controls/pad.js';
import { EMITTED_PAD } from '../devices/gamepads.js';
import { patch } from '../platform/patch.js';
import type { View } from '../platform/frames.js';
import type { SendUp } from './input-queue.js';

/** The standard mapping ends with a home button, which has no name here. */
const BUTTON_COUNT = PAD_BUTTONS.length + 1;

/** A gamepad in the standard mapping, which a window lists beside its real ones. */
export class SyntheticGamepad {
  readonly #pressed = new Set<number>();
  /** With y down, as the Gamepad API has it. */
  readonly #axes = [0, 0, 0, 0];

  /** @param stick 0 for the left one, 1 for the right. `y` is up. */
  push(stick: number, x: number, y: number): void {
    this.#axes.splice(2 * stick, 2, x, -y || 0);
  }

  press(button: number): SendUp {
    this.#pressed.add(button);
    return () => this.#pressed.delete(button);
  }

  /** Plugs it in, until `signal` aborts. */
  connect(view: View, signal: AbortSignal): void {
    const { navigator } = view;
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
    // Firefox has no `getGamepads` on an insecure page.
    const listPads = (_: Navigator, listOthers?: () => unknown): unknown[] => {
      const pads = [...((listOthers?.() as unknown[] | undefined) ?? [])];
      // It keeps its place, unless a real pad has taken that.
      while (pads[index]) index++;
      pads[index] = read();
      return pads;
    };
    const announce = (type: string): void => {
      view.dispatchEvent(Object.assign(new view.CustomEvent(type), { gamepad: read() }));
    };
    patch(navigator, 'getGamepads', 'value', listPads, signal);
    signal.addEventListener('abort', () => announce('gamepaddisconnected'));
    // That settles its index.
    navigator.getGamepads();
    announce('gamepadconnected');
  }
}
