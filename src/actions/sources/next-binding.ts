import type { BindableDevice, Binding } from '../model/bindings.js';
import { newlyUsed, PAD_BUTTONS, PAD_STICKS } from '../../controls/pad.js';
import { findKey } from '../../controls/key-codes.js';
import type { Gamepads, Pad } from '../../devices/gamepads.js';
import type { Keyboard, KeyWatcher } from '../../devices/keyboard.js';

const KEYS_OF_A_STICK = 4;

export interface BindingRequest {
  device: BindableDevice;
  /** It is for a button, and not for something that is pushed in a direction. */
  forButton: boolean;
  isPlayers: (pad: Pad) => boolean;
  signal: AbortSignal;
}

/**
 * Waits for the player to choose a binding, and keeps what it listens to from the page and from
 * every action. Escape or the signal gives null.
 */
export function nextBinding(
  keyboard: Keyboard,
  gamepads: Gamepads,
  { device, forButton, isPlayers, signal }: BindingRequest,
): Promise<Binding | null> {
  if (signal.aborted) return Promise.resolve(null);
  return new Promise((resolve) => {
    const listening = new AbortController();
    const codes = new Set<string>();

    function finish(binding: Binding | null): void {
      listening.abort();
      keyboard.watchers.delete(keys);
      resolve(binding);
    }

    const claims = ({ key }: KeyboardEvent): boolean => device === 'keyboard' || key === 'Escape';
    const keys: KeyWatcher = {
      claims,
      down(event) {
        const { code, key, repeat } = event;
        if (!claims(event)) return;
        event.stopPropagation();
        event.preventDefault();
        if (repeat) return;
        if (key === 'Escape') return finish(null);
        if (findKey(code)) codes.add(code);
        if (codes.size === (forButton ? 1 : KEYS_OF_A_STICK)) finish([...codes]);
      },
    };

    function read(pad: Pad): void {
      const input = isPlayers(pad) && newlyUsed(pad, forButton ? PAD_BUTTONS : PAD_STICKS);
      if (input) finish([input]);
    }

    keyboard.watchers.add(keys);
    if (device === 'gamepad') gamepads.watch({ claims: isPlayers, read }, listening.signal);
    signal.addEventListener('abort', () => finish(null), { signal: listening.signal });
  });
}
