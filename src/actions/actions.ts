import { ActionSet } from './model/action-set.js';
import type { PolledState } from './model/action-state.js';
import { bindingsOn } from './model/bindings.js';
import type { BindableDevice, Binding } from './model/bindings.js';
import { currentContext, isButton } from './model/declaration.js';
import { padNumber } from '../controls/pad-choice.js';
import { readOptions } from '../core/options.js';
import type { PadChoice } from '../controls/pad-choice.js';
import type { DrivenValue } from './model/declaration-types.js';
import type { DeclaredAction } from './model/declared-action.js';
import { conflictsOf, rebindingEdits, resetEdits } from './model/rebinding.js';
import { LARGEST_PROFILE_KB, readProfile } from './profile/profile.js';
import type { Profile, ProfileEdit } from './profile/profile.js';
import { ProfileStore } from './profile/profile-store.js';
import type { ProfileStatus } from './profile/profile-store.js';
import { keysPrompt, padFamilyOf, padPrompt } from './model/prompts.js';
import type { PadFamily } from './model/prompts.js';
import type { Hub } from '../coordinator/hub.js';
import type { Listens } from '../core/events.js';
import { numeric, oneOf, readSetting } from '../core/parsers.js';
import type { Setting } from '../core/parsers.js';
import type { RumbleOptions } from '../devices/motors.js';
import { driveByElement } from './sources/drive-by-element.js';
import { driveByScript } from './sources/drive-by-script.js';
import { PlayerDevices } from './sources/player-devices.js';
import type { DeviceUse, OnScreenControls, PlayerDevice } from './sources/player-devices.js';

export type ActionsEventMap = Record<
  'rg-device' | 'rg-profile' | 'rg-connect' | 'rg-disconnect',
  Event
>;

/** What to do when a new binding is another action's too. */
export type ConflictChoice = 'swap' | 'share' | 'cancel';
type ConflictAnswer = ConflictChoice | null | undefined | void;

export interface RebindOptions<Name = string> {
  /** Ends the wait, which then gives null. */
  signal?: AbortSignal;
  /** Which of the action's `bindings` to replace: the first by default. One past the end adds a binding. */
  index?: number;
  /** Asked with the names of the other actions that have the input. Without it, they `swap`. */
  onConflict?: (names: Name[]) => ConflictAnswer | Promise<ConflictAnswer>;
}

/** One way to drive an action. */
export interface ActionBinding {
  /** As a declaration has it, such as `KeyE`, `r2` or `l1+r1`. The mouse's are like `mouse-left` and `wheel-up`. */
  input: string;
  /** What to show the player, such as `E` or `RT`. */
  text: string;
}

const REBIND_OPTIONS = {
  signal: {
    initial: undefined,
    allowed: 'an AbortSignal',
    parse: (input) => ('aborted' in (input as object) ? input : undefined),
  },
  index: numeric(0, 'a whole number, 0 or more', (n) => Number.isInteger(n) && n >= 0),
  onConflict: {
    initial: undefined,
    allowed: 'a function',
    parse: (input) => (typeof input === 'function' ? input : undefined),
  },
} satisfies Record<keyof RebindOptions, Setting>;
const STRENGTH = numeric(1, 'a number from 0 to 1', (n) => n >= 0 && n <= 1);
const RUMBLE_OPTIONS = {
  strong: STRENGTH,
  weak: STRENGTH,
  duration: numeric(100, 'a number of milliseconds, 0 or more', (n) => n >= 0),
};
const STEP = { ...numeric(0, 'a finite number, 0 or more', (n) => n >= 0), initial: undefined };
const CONFLICT_CHOICE = oneOf<ConflictChoice>('swap', 'share', 'cancel');
const BINDABLE_DEVICE = oneOf<BindableDevice>('keyboard', 'gamepad');
const ANY_DEVICE = oneOf<PlayerDevice>('touch', 'keyboard', 'gamepad');

/** The value that `input` means, or after a warning undefined. */
function readProperty<T>(name: string, setting: Setting<T>, input: unknown): T | undefined {
  const { value, fault } = readSetting(name, setting, input);
  if (fault) console.warn(`Actions: ${fault}`);
  return value;
}

/** The value that a method's argument means. A bad one throws a `TypeError` that names it. */
const readArgument = <T>(method: string, name: string, setting: Setting<T>, input: unknown): T =>
  readOptions<Record<string, T>>(`${method}: `, { [name]: setting }, { [name]: input })[name]!;

const whenAborted = (signal: AbortSignal): Promise<null> =>
  new Promise((resolve) => signal.addEventListener('abort', () => resolve(null)));

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- It must repeat the class's parameter.
export interface Actions<States> {
  addEventListener: Listens<ActionsEventMap>;
  removeEventListener: Listens<ActionsEventMap>;
}

/**
 * The actions of one player, such as moving and jumping. `createActions` and an overlay's `declare`
 * return this object. It is also the overlay's `actions` property.
 *
 * @fires {Event} rg-device - `device` or `padFamily` has changed.
 * @fires {Event} rg-connect - `connected` has become true, because the player has used a gamepad.
 * @fires {Event} rg-disconnect - `connected` has become false, because the player's last gamepad was disconnected.
 * @fires {Event} rg-profile - `profile` has changed, in this tab or in another one.
 */
export class Actions<States = Record<string, PolledState>> extends EventTarget {
  /** @internal */
  readonly set = new ActionSet();
  /** @internal Gives the element in which the buttons and the wheel of an unlocked mouse work. */
  findMouseArea = (): Element | null | undefined => undefined;
  readonly #store = new ProfileStore(() => {
    this.set.useProfile(this.#store.profile);
    if (this.#store.profile.vibration === false) this.#devices?.motors.stop();
    this.dispatchEvent(new Event('rg-profile'));
  });
  readonly #life = new AbortController();
  #devices: PlayerDevices | undefined;
  #device: PlayerDevice | undefined;
  #pad: PadChoice = 'any';
  #padFamily: PadFamily = 'generic';
  #connected = false;
  /** The source that `drive` is, for each name. */
  readonly #scripts = new Map<string, object>();
  #storageKey = '';
  #rebinding: AbortController | undefined;

  /** The current context. An action works only while its own `context` list has this name. */
  get context(): string {
    return this.set.context;
  }

  set context(value: string) {
    this.set.context = readProperty('context', currentContext, value) ?? this.context;
  }

  /** Which gamepad controls these actions: `any`, `none`, or a player's number from 1. */
  get pad(): PadChoice {
    return this.#pad;
  }

  set pad(value: PadChoice) {
    const pad = readProperty('pad', padNumber, value) ?? this.#pad;
    if (pad === this.#pad) return;
    this.#pad = pad;
    for (const action of [...this.set.declared]) action.cancel('reconfigured', 'gamepad');
    this.followConnection();
  }

  /** Whether the player has a gamepad that is connected and has been used. */
  get connected(): boolean {
    return this.#connected;
  }

  /** The brand of the gamepad that the player used last. It is `generic` at first. */
  get padFamily(): PadFamily {
    return this.#padFamily;
  }

  /** The device that the player used last. The mouse counts as `keyboard`. */
  get device(): PlayerDevice {
    return this.#device ?? 'keyboard';
  }

  /**
   * A copy of the settings that the player has changed. You can assign a profile, its JSON text, or
   * null to reset it. A profile that is malformed, over 64 KB or of a later version throws a
   * `TypeError`, and nothing changes.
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

  /**
   * It is `stored` if changes are saved, and `unstored` if there is no storage key. It is
   * `unavailable` if storage is denied or full, and `refused` if the stored profile is not valid.
   */
  get profileStatus(): ProfileStatus {
    return this.#store.status;
  }

  /**
   * Returns the state of every action, as plain JSON. Call it once in each tick of your game,
   * because it counts from the previous call. With `seconds`, keys and gamepads move a drag or a
   * pinch for exactly that time.
   * @param seconds The length of a fixed step.
   */
  poll(seconds?: number): States {
    const step = seconds === undefined ? seconds : readArgument('poll', 'seconds', STEP, seconds);
    return this.set.poll(step) as States;
  }

  /**
   * Controls an action from a script. It needs no DOM. A button takes `true`, `false` or a number
   * from 0 to 1, and is held above 0. A stick takes `{x, y}`, and an aim takes either form. These
   * values last until the next call or a cancel. A drag takes `{deltaX, deltaY}` and a pinch takes
   * `{scale}`, which move it once.
   */
  drive<Name extends keyof States & string>(name: Name, value: DrivenValue<States[Name]>): void {
    const found = this.#find('drive', name);
    const source = this.#scripts.get(name) ?? {};
    this.#scripts.set(name, source);
    const held = [...this.set.declared].find((action) => action.isHeldBy(source));
    driveByScript(held ?? found, source, value);
  }

  /**
   * Vibrates the device in use, which is the player's gamepad or the phone. It does nothing if the
   * browser cannot vibrate, or if the profile has `vibration: false`. A pause, a loss of focus or
   * another call stops it.
   */
  rumble(options: RumbleOptions = {}): void {
    const effect = readOptions<Required<RumbleOptions>>('rumble: ', RUMBLE_OPTIONS, options);
    const devices = this.#devices;
    if (!devices || devices.signal.aborted || this.#store.profile.vibration === false) return;
    if (this.device === 'touch') devices.motors.shake(undefined, effect);
    else if (this.device === 'gamepad' && devices.pad) devices.motors.shake(devices.pad, effect);
  }

  /**
   * Lets an `<rg-joystick>` or an `<rg-pressable>` control an action too.
   * @returns A function that detaches the element.
   */
  attach(name: keyof States & string, element: Element): () => void {
    const { kind } = this.#find('attach', name).settings;
    const tag = isButton(kind) ? 'rg-pressable' : 'rg-joystick';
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

  /**
   * Lists the bindings of an action on `device`, which by default is the device in use. For
   * `keyboard`, the keys come first and then the mouse inputs. For `touch`, the list is empty.
   */
  bindings(name: keyof States & string, device: PlayerDevice = this.device): ActionBinding[] {
    return this.describe(
      this.#find('bindings', name),
      readArgument('bindings', 'device', ANY_DEVICE, device),
    );
  }

  /**
   * Returns the text to show for an action on `device`, which by default is the device in use. The
   * text is `''` if the action has no binding there.
   */
  prompt(name: keyof States & string, device: PlayerDevice = this.device): string {
    const action = this.#find('prompt', name);
    const chosen = readArgument('prompt', 'device', ANY_DEVICE, device);
    if (chosen === 'touch') return action.settings.label;
    return this.describe(action, chosen)[0]?.text ?? '';
  }

  /**
   * Waits for the next key or button, and replaces one of the action's bindings with it. If another
   * action uses that input, the two actions swap inputs.
   * @returns The new `input`, or null if the change was cancelled. It is also null, with a warning,
   * if the profile would become too large.
   */
  async rebind(
    name: keyof States & string,
    device: BindableDevice,
    options: RebindOptions<keyof States & string> = {},
  ): Promise<string | null> {
    const target = this.#find('rebind', name);
    const chosen = BINDABLE_DEVICE.parse(device);
    if (!chosen) throw new RangeError(`rebind: device must be ${BINDABLE_DEVICE.allowed}.`);
    const read = readOptions<RebindOptions & { index: number }>(
      'rebind: ',
      REBIND_OPTIONS,
      options,
    );
    this.#rebinding?.abort();
    this.#rebinding = new AbortController();
    if (!this.#devices) return null;
    const signal = AbortSignal.any(
      [this.#rebinding.signal, this.#devices.signal, read.signal ?? []].flat(),
    );
    const aborted = whenAborted(signal);
    const taken = await this.#devices.nextBinding(target, chosen, signal);
    if (!taken) return null;
    const rebinding = { target, device: chosen, index: read.index, taken };
    // The exchange must be with the bindings as another tab may have left them.
    this.#store.reload();
    const names = [...new Set(conflictsOf(this.set, rebinding).map(({ action }) => action))];
    const asks = names.length > 0 && read.onConflict;
    const answer = asks ? await Promise.race([read.onConflict!(names), aborted]) : 'swap';
    const choice = readArgument('rebind', 'the answer', CONFLICT_CHOICE, answer);
    if (answer === null || choice === 'cancel') return null;
    this.#store.reload();
    if (this.#store.edit(rebindingEdits(this.set, rebinding, choice === 'swap'))) {
      return taken.join(' ');
    }
    console.warn(`rebind: nothing changed. The profile would be over ${LARGEST_PROFILE_KB} KB.`);
    return null;
  }

  /** Restores the keys, mouse inputs and gamepad inputs that one action was declared with. */
  resetBindings(name: keyof States & string): void {
    this.#find('resetBindings', name);
    this.#store.edit(resetEdits(this.set, name));
  }

  /** Releases everything, and stops listening. After this, `poll()` returns zeros. */
  dispose(): void {
    this.#life.abort();
    this.set.disconnect();
  }

  /** @internal Fires an event if `connected` has changed. */
  followConnection(): void {
    if (this.#connected === !!this.#devices?.pad) return;
    this.#connected = !this.#connected;
    this.dispatchEvent(new Event(this.#connected ? 'rg-connect' : 'rg-disconnect'));
  }

  /** @internal Changes some fields of the profile, on top of what another tab may have stored. */
  editProfile(...edits: ProfileEdit[]): void {
    this.#store.edit(edits);
  }

  /** @internal Present while it takes a document's input. */
  get devices(): PlayerDevices | undefined {
    return this.#devices;
  }

  /** @internal Whether the last change was not made, because the profile has no room for it. */
  get isProfileFull(): boolean {
    return this.#store.isFull;
  }

  /**
   * @internal Keeps the profile in `localStorage` under a key, or with `''` nowhere.
   * @param otherKey Is read while nothing is stored under `key`.
   */
  useStorage(view: Window, key: string, otherKey = key): void {
    if (key === this.#storageKey) return this.#store.reload();
    this.#storageKey = key;
    const slot = {
      read: () => view.localStorage.getItem(key) ?? view.localStorage.getItem(otherKey),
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
    this.#connected = !!this.#devices.pad;
    signal.addEventListener('abort', () => {
      this.#connected = false;
    });
    hub.view.addEventListener('storage', () => this.#store.reload(), { signal });
  }

  /** @internal */
  describe(action: DeclaredAction, device: PlayerDevice): ActionBinding[] {
    const bindings = device === 'touch' ? [] : bindingsOn(action.playersBindings, device);
    const family = padFamilyOf(this.#devices?.padId ?? '');
    // A pinch is bound to a set of four keys, of which only up and down do anything.
    const working = (keys: Binding): Binding =>
      action.settings.kind === 'pinch' ? keys.filter((_, index) => index % 2 === 0) : keys;
    return bindings.map((binding) => ({
      input: binding.join(' '),
      text:
        device === 'gamepad'
          ? padPrompt(binding, family)
          : keysPrompt(working(binding), this.#devices?.keyboardLayout),
    }));
  }

  #used({ device, isPlayers, pad }: DeviceUse): void {
    if (!isPlayers || !this.#canPlayWith(device)) return;
    const family = pad ? padFamilyOf(pad.id) : this.#padFamily;
    const hasChanged = device !== this.#device || family !== this.#padFamily;
    this.#device = device;
    this.#padFamily = family;
    if (pad) this.followConnection();
    if (hasChanged) this.dispatchEvent(new Event('rg-device'));
  }

  /** The keyboard is another player's, for one who has a gamepad of their own and no keys. */
  #canPlayWith(device: PlayerDevice): boolean {
    if (device !== 'keyboard' || typeof this.#pad !== 'number') return true;
    return [...this.set.declared].some(({ settings }) => settings.keys || settings.mouse);
  }

  #find(method: string, name: string): DeclaredAction {
    const found = this.set.find(name);
    if (found) return found;
    const known = new Set([...this.set.declared].map(({ action }) => action));
    throw new RangeError(`${method}: "${name}" is not one of ${[...known].join(', ')}.`);
  }
}
