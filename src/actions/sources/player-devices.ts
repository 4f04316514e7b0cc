import type { Actions } from '../actions.js';
import { bindingsOn } from '../model/bindings.js';
import type { BindableDevice, Binding } from '../model/bindings.js';
import { isButton } from '../model/declaration.js';
import type { DeclaredAction } from '../model/declared-action.js';
import type { KeyboardLayout } from '../model/prompts.js';
import { declaredBindings } from '../model/rebinding.js';
import type { Hub } from '../../coordinator/hub.js';
import { watchForLoss } from '../../coordinator/loss.js';
import { keyDriver } from './drive-by-keys.js';
import { driveByMouse } from './drive-by-mouse.js';
import { padDriver } from './drive-by-pads.js';
import { gamepadsOf } from '../../devices/gamepads.js';
import type { Pad } from '../../devices/gamepads.js';
import { watchCleanKeys } from '../../devices/key-quirks.js';
import { keyboardOf } from '../../devices/keyboard.js';
import { Motors } from '../../devices/motors.js';
import { nextBinding } from './next-binding.js';
import { resumeWhenLive } from './resume.js';

/** What a player is playing with. The mouse counts as `keyboard`. */
export type PlayerDevice = 'touch' | 'keyboard' | 'gamepad';

export interface DeviceUse {
  device: PlayerDevice;
  /** False for another player's gamepad. */
  isPlayers: boolean;
  pad?: Pad;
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
  readonly motors: Motors;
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
    this.motors = new Motors(hub);
    const keyboard = keyboardOf(hub);
    const gamepads = gamepadsOf(hub);
    const keyboardUsed = (event?: Event): void =>
      used({ device: 'keyboard', isPlayers: true, event });
    const keys = keyDriver(set, hub, (event) => !!overlay?.isOwnKey(event), keyboardUsed);
    const pads = padDriver(set, this.#isPlayers, this.#padUsed);
    signal.addEventListener('abort', () => {
      this.motors.stop();
      set.disconnect();
    });
    set.connection = { router, clock: view };
    watchForLoss(hub);
    // The coordinator's listeners go first, so that a touch is routed before it counts as use.
    hub.retain(signal);
    watchCleanKeys(keyboard, keys, signal);
    gamepads.watch(
      {
        isUsed: pads.isUsed,
        isPlayer: (player) => player === actions.pad,
        read(pad) {
          pads.read(pad);
          if (pad.player) actions.followConnection();
        },
        lost(pad, reason) {
          pads.lost(pad, reason);
          actions.followConnection();
        },
      },
      signal,
    );
    const mouse = {
      dragsAnywhere: !overlay,
      area: () => actions.findMouseArea(),
      used: keyboardUsed,
    };
    driveByMouse(set, hub, mouse, signal);
    const resume = (action: DeclaredAction): void => {
      keys.resume(action);
      for (const pad of gamepads.isAway ? [] : this.#pads) pads.resume(action, pad);
    };
    resumeWhenLive(set, hub, resume, () => keyboard.down.size + this.#pads.length > 0, signal);
    for (const type of ['pointerdown', 'pointermove'] as const) {
      view.addEventListener(type, this.#pointerUsed, { capture: true, passive: true, signal });
    }
    (view.navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then(
      (layout) => {
        this.keyboardLayout = layout;
      },
      // Chromium rejects this in a frame without the permission. Keys then have their US names.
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

  /** The player's pad: the one last used, or else any that has been used. */
  get pad(): Pad | undefined {
    const used = this.#pads.filter(({ player }) => player);
    return used.find((pad) => pad === this.#lastPad) ?? used[0];
  }

  /** The `id` of the pad that the player last used, or else of one that is theirs. */
  get padId(): string {
    return (this.#lastPad ?? this.#pads[0])?.id ?? '';
  }

  nextBinding(
    { declaration }: DeclaredAction,
    device: BindableDevice,
    signal: AbortSignal,
    keyCount?: number,
  ): Promise<Binding | null> {
    const forButton = isButton(declaration.kind);
    const bindsMouse = [...this.#actions.set.declared].some(
      (action) => action.declaration.mouse || action.settings.mouse,
    );
    return nextBinding(this.#hub, {
      device,
      forButton,
      keyCount,
      takesMouse: device === 'keyboard' && forButton && bindsMouse,
      declared: bindingsOn(declaredBindings(declaration), device).flat(),
      isPlayers: this.#isPlayers,
      signal,
      connection: this.signal,
    });
  }

  get #pads(): Pad[] {
    return this.signal.aborted ? [] : gamepadsOf(this.#hub).pads.filter(this.#isPlayers);
  }

  readonly #isPlayers = ({ player }: Pad): boolean => ['any', player].includes(this.#actions.pad);

  readonly #padUsed = (pad: Pad): void => {
    const isPlayers = this.#isPlayers(pad);
    if (isPlayers) this.#lastPad = pad;
    this.#used({ device: 'gamepad', isPlayers, pad });
  };

  readonly #pointerUsed = (event: PointerEvent): void => {
    const { type, pointerType, isTrusted } = event;
    if (this.#hub.ownEvents.has(event)) return;
    if (pointerType === 'touch' && type === 'pointerdown') {
      this.#used({ device: 'touch', isPlayers: true, event });
    }
    // A phone's screen reader would hide the overlay, because it activates things with a mouse's
    // `pointerdown`. It sends no move before that, so only a move counts as a mouse.
    if (pointerType === 'mouse' && type === 'pointermove' && isTrusted) {
      this.#used({ device: 'keyboard', isPlayers: true, event });
    }
  };
}
