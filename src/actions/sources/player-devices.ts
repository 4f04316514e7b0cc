import type { Actions } from '../actions.js';
import type { BindableDevice, Binding } from '../model/bindings.js';
import type { KeyboardLayout } from '../model/prompts.js';
import type { Hub } from '../../coordinator/hub.js';
import { watchForLoss } from '../../coordinator/loss.js';
import { keyDriver } from './drive-by-keys.js';
import { driveByMouse } from './drive-by-mouse.js';
import { padDriver } from './drive-by-pads.js';
import { gamepadsOf } from '../../devices/gamepads.js';
import type { Pad } from '../../devices/gamepads.js';
import { keyboardOf } from '../../devices/keyboard.js';
import { nextBinding } from './next-binding.js';

/** What a player is playing with. The mouse counts as `keyboard`. */
export type PlayerDevice = 'touch' | 'keyboard' | 'gamepad';

export interface DeviceUse {
  device: PlayerDevice;
  /** False for another player's gamepad. */
  isPlayers: boolean;
  /** The key's or the pointer's event. */
  event?: Event;
}

/** All that actions know of an overlay that shows them. */
export interface OnScreenControls {
  used(use: DeviceUse): void;
  /** Whether a key is working one of its own buttons, by focus. */
  isOwnKey(event: KeyboardEvent): boolean;
}

/** Only Chromium has this. */
interface LayoutNavigator {
  keyboard?: { getLayoutMap?(): Promise<KeyboardLayout> };
}

/** Connects one player's actions to the keyboard, mouse and gamepads of a document. */
export class PlayerDevices {
  /** Aborts when the connection ends. */
  readonly signal: AbortSignal;
  keyboardLayout: KeyboardLayout | undefined;
  readonly #hub: Hub;
  readonly #actions: Actions<unknown>;
  readonly #used: (use: DeviceUse) => void;
  #lastPad: Pad | undefined;

  constructor(
    actions: Actions<unknown>,
    hub: Hub,
    used: (use: DeviceUse) => void,
    overlay: OnScreenControls | undefined,
    signal: AbortSignal,
  ) {
    const { set } = actions;
    const { view, router } = hub;
    this.signal = signal;
    this.#hub = hub;
    this.#actions = actions;
    this.#used = used;
    const keyboard = keyboardOf(hub);
    const keys = keyDriver(
      set,
      hub,
      (event) => !!overlay?.isOwnKey(event),
      (event) => used({ device: 'keyboard', isPlayers: true, event }),
    );
    signal.addEventListener('abort', () => {
      keyboard.watchers.delete(keys);
      for (const action of [...set.declared]) action.letGo('removed');
      set.connection = undefined;
    });
    set.connection = { router, clock: view };
    watchForLoss(hub);
    // The coordinator's listeners go first, so that a touch is routed before it counts as use.
    hub.retain(signal);
    keyboard.watchers.add(keys);
    gamepadsOf(hub).watch(padDriver(set, this.#isPlayers, this.#padUsed), signal);
    driveByMouse(set, hub, !overlay, signal);
    for (const type of ['pointerdown', 'pointermove'] as const) {
      view.addEventListener(type, this.#pointerUsed, { capture: true, passive: true, signal });
    }
    (view.navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then(
      (layout) => {
        this.keyboardLayout = layout;
      },
      // A frame without the permission has the names of a US keyboard.
      () => {},
    );
  }

  /** What a player is taken to be using before any input. */
  get likelyDevice(): PlayerDevice {
    const wasTouched = this.#hub.lastPointerDevice === 'touch';
    return wasTouched || this.#hub.view.matchMedia('(pointer:coarse)').matches
      ? 'touch'
      : 'keyboard';
  }

  /** The `id` of the pad that the player last used, or else of one that is theirs. */
  get padId(): string {
    return (this.#lastPad ?? gamepadsOf(this.#hub).pads.find(this.#isPlayers))?.id ?? '';
  }

  nextBinding(
    device: BindableDevice,
    forButton: boolean,
    signal: AbortSignal,
  ): Promise<Binding | null> {
    const request = { device, forButton, isPlayers: this.#isPlayers, signal };
    return nextBinding(keyboardOf(this.#hub), gamepadsOf(this.#hub), request);
  }

  readonly #isPlayers = ({ player }: Pad): boolean => ['any', player].includes(this.#actions.pad);

  readonly #padUsed = (pad: Pad): void => {
    const isPlayers = this.#isPlayers(pad);
    if (isPlayers) this.#lastPad = pad;
    this.#used({ device: 'gamepad', isPlayers });
  };

  readonly #pointerUsed = (event: PointerEvent): void => {
    const { type, pointerType, isTrusted } = event;
    if (this.#hub.ownEvents.has(event)) return;
    if (pointerType === 'touch' && type === 'pointerdown') {
      this.#used({ device: 'touch', isPlayers: true, event });
    }
    // Not a mouse's Down: a phone's screen reader activates things with one, and no move before it.
    if (pointerType === 'mouse' && type === 'pointermove' && isTrusted) {
      this.#used({ device: 'keyboard', isPlayers: true, event });
    }
  };
}
