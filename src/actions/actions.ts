import { ActionSet } from './model/action-set.js';
import type { PolledState } from './model/action-state.js';
import type { BindableDevice } from './model/bindings.js';
import { currentContext, padNumber, readOptions } from './model/declaration.js';
import type { DeclaredAction } from './model/declared-action.js';
import { LARGEST_PROFILE_KB, readProfile } from './profile/profile.js';
import type { Profile, ProfileEdit } from './profile/profile.js';
import { ProfileStore } from './profile/profile-store.js';
import type { ProfileStatus } from './profile/profile-store.js';
import { keysPrompt, mousePrompt, padPrompt } from './model/prompts.js';
import type { Hub } from '../coordinator/hub.js';
import type { Listens } from '../core/events.js';
import { oneOf, readSetting } from '../core/parsers.js';
import type { Setting } from '../core/parsers.js';
import { driveByElement } from './sources/drive-by-element.js';
import { PlayerDevices } from './sources/player-devices.js';
import type { DeviceUse, OnScreenControls, PlayerDevice } from './sources/player-devices.js';

export type ActionsEventMap = Record<'rg-device' | 'rg-profile', Event>;

export interface RebindOptions {
  /** Ends the wait, which then gives null. */
  signal?: AbortSignal;
}

const BINDABLE_DEVICE = oneOf<BindableDevice>('keyboard', 'gamepad');
const ANY_DEVICE = oneOf<PlayerDevice>('touch', 'keyboard', 'gamepad');

/** The value that `input` means, or after a warning undefined. */
function readProperty<T>(name: string, setting: Setting<T>, input: unknown): T | undefined {
  const { value, fault } = readSetting(name, setting, input);
  if (fault) console.warn(`Actions: ${fault}`);
  return value;
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- It must repeat the class's parameter.
export interface Actions<States> {
  addEventListener: Listens<ActionsEventMap>;
  removeEventListener: Listens<ActionsEventMap>;
}

/**
 * What one player can do, apart from any element. Get it from `createActions`, or as an overlay's
 * `actions`.
 *
 * @fires {Event} rg-device - `device` has changed.
 * @fires {Event} rg-profile - `profile` has changed, here or in another tab.
 */
export class Actions<States = Record<string, PolledState>> extends EventTarget {
  /** @internal */
  readonly set = new ActionSet();
  readonly #store = new ProfileStore(() => {
    this.set.useProfile(this.#store.profile);
    this.dispatchEvent(new Event('rg-profile'));
  });
  readonly #life = new AbortController();
  #devices: PlayerDevices | undefined;
  #device: PlayerDevice | undefined;
  #pad: 'any' | number = 'any';
  #storageKey = '';
  #rebinding: AbortController | undefined;

  /** Only the actions that list this context are live. */
  get context(): string {
    return this.set.context;
  }

  set context(value: string) {
    this.set.context = readProperty('context', currentContext, value) ?? this.context;
  }

  /** Whose gamepad drives it: `any`, or a player's number from 1. */
  get pad(): 'any' | number {
    return this.#pad;
  }

  set pad(value: 'any' | number) {
    const pad = readProperty('pad', padNumber, value) ?? this.#pad;
    if (pad === this.#pad) return;
    this.#pad = pad;
    for (const action of [...this.set.declared]) action.cancel('reconfigured', 'gamepad');
  }

  /** What the player last used: `touch`, `keyboard` (the mouse too) or `gamepad`. */
  get device(): PlayerDevice {
    return this.#device ?? 'keyboard';
  }

  /**
   * A copy of all that the player has changed. Set it to a profile or its text, or to null to reset.
   * One that is malformed, over 64 KB or of a later version throws a `TypeError`, and changes nothing.
   */
  get profile(): Profile {
    this.#store.reload();
    return JSON.parse(JSON.stringify(this.#store.profile)) as Profile;
  }

  set profile(value: Profile | string | null) {
    const profile = value === null || value === undefined ? undefined : readProfile(value);
    if (profile) this.set.check(profile);
    this.#store.replace(profile);
  }

  /** `stored` if changes outlast the visit. Otherwise `unstored` (no key), `unavailable` or `refused`. */
  get profileStatus(): ProfileStatus {
    return this.#store.status;
  }

  /**
   * The state of every action: a stick's `{x, y}`, a drag's `{deltaX, deltaY}`, a pinch's `{scale}`
   * and a button's `{held, value, presses, releases}`. Call it once a tick: it counts from the last call.
   */
  poll(): States {
    return this.set.poll() as States;
  }

  /**
   * Makes an `<rg-joystick>` or `<rg-pressable>` one more source of an action.
   * @returns What undoes that.
   */
  attach(name: keyof States & string, element: Element): () => void {
    const { kind } = this.#find('attach', name).settings;
    const tag = kind === 'button' ? 'rg-pressable' : 'rg-joystick';
    if ((element as Element | null)?.localName !== tag) {
      throw new TypeError(`attach: ${name} is a ${kind}, and needs an <${tag}>.`);
    }
    const attached = new AbortController();
    driveByElement(element, () => this.set.find(name), attached.signal);
    this.#life.signal.addEventListener('abort', () => attached.abort(), {
      signal: attached.signal,
    });
    return () => attached.abort();
  }

  /** The text to show for an action on the device in use, or on `device`. It is `''` if there is none. */
  prompt(name: keyof States & string, device: PlayerDevice = this.device): string {
    const { settings, playersBindings: bindings } = this.#find('prompt', name);
    const [[keys], [pad], [mouse]] = [bindings.keyboard, bindings.gamepad, bindings.mouse];
    switch (
      readOptions<{ device: PlayerDevice }>('prompt: ', { device: ANY_DEVICE }, { device }).device
    ) {
      case 'touch':
        return settings.label;
      case 'gamepad':
        return pad ? padPrompt(pad, this.#devices?.padId ?? '') : '';
      default:
        if (keys) return keysPrompt(keys, this.#devices?.keyboardLayout);
        return mouse ? mousePrompt(mouse) : '';
    }
  }

  /**
   * Takes the next key or button in place of an action's first binding on a device: for a stick, one
   * stick or four keys (up, left, down, right). An action that had it gets the old one in exchange.
   * @returns The binding as an attribute would have it, or null after Escape, the signal or another call.
   * It is null too, with a warning, if the profile has no room for the change.
   */
  async rebind(
    name: keyof States & string,
    device: BindableDevice,
    options: RebindOptions = {},
  ): Promise<string | null> {
    const action = this.#find('rebind', name);
    const chosen = BINDABLE_DEVICE.parse(device);
    if (!chosen) throw new RangeError(`rebind: device must be ${BINDABLE_DEVICE.allowed}.`);
    this.#rebinding?.abort();
    this.#rebinding = new AbortController();
    if (!this.#devices) return null;
    const signals = [this.#rebinding.signal, this.#devices.signal, options.signal ?? []].flat();
    const forButton = action.settings.kind === 'button';
    const binding = await this.#devices.nextBinding(chosen, forButton, AbortSignal.any(signals));
    if (!binding) return null;
    // The exchange must be with the bindings as another tab may have left them.
    this.#store.reload();
    if (this.#store.edit(this.set.rebindingEdits(action, chosen, binding))) {
      return binding.join(' ');
    }
    console.warn(`rebind: nothing changed, as the profile would be over ${LARGEST_PROFILE_KB} KB.`);
    return null;
  }

  /** Lets go of everything, and stops listening. Every action then polls as at rest. */
  dispose(): void {
    this.#life.abort();
  }

  /** @internal Changes some fields of the profile, on top of what another tab may have stored. */
  editProfile(...edits: ProfileEdit[]): void {
    this.#store.edit(edits);
  }

  /** @internal Whether the last change was not made, because the profile has no room for it. */
  get isProfileFull(): boolean {
    return this.#store.isFull;
  }

  /** @internal Keeps the profile in `localStorage` under a key, or with `''` nowhere. */
  useStorage(view: Window, key: string): void {
    if (key === this.#storageKey) return this.#store.reload();
    this.#storageKey = key;
    const slot = {
      read: () => view.localStorage.getItem(key),
      write: (text: string) => view.localStorage.setItem(key, text),
    };
    this.#store.open(key ? slot : undefined);
  }

  /** @internal Takes the input of a document, until it is disposed or `until` aborts. */
  connect(hub: Hub, until = this.#life.signal, overlay?: OnScreenControls): void {
    if (this.#life.signal.aborted) return;
    const connected = new AbortController();
    const { signal } = connected;
    for (const end of [until, this.#life.signal]) {
      end.addEventListener('abort', () => connected.abort(), { signal });
    }
    const used = (use: DeviceUse): void => {
      overlay?.used(use);
      this.#used(use);
    };
    this.#devices = new PlayerDevices(this, hub, used, overlay, signal);
    this.#device ??= this.#devices.likelyDevice;
    hub.view.addEventListener('storage', () => this.#store.reload(), { signal });
  }

  #used(use: DeviceUse): void {
    if (!use.isPlayers || use.device === this.#device || !this.#canPlayWith(use.device)) return;
    this.#device = use.device;
    this.dispatchEvent(new Event('rg-device'));
  }

  /** The keyboard is another player's, for one who has a gamepad of their own and no keys. */
  #canPlayWith(device: PlayerDevice): boolean {
    if (device !== 'keyboard' || this.#pad === 'any') return true;
    return [...this.set.declared].some(({ settings }) => settings.keys || settings.mouse);
  }

  #find(method: string, name: string): DeclaredAction {
    const found = this.set.find(name);
    if (found) return found;
    const known = new Set([...this.set.declared].map(({ action }) => action));
    throw new RangeError(`${method}: "${name}" is none of the actions: ${[...known].join(', ')}.`);
  }
}
