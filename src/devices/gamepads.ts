import { FrameLoop } from '../core/frame-loop.js';
import {
  ANALOGUE_STICKS,
  hardwareOf,
  isInUse,
  newlyUsed,
  PAD_AT_REST,
  PAD_BUTTONS,
  PAD_PRESSABLES,
} from '../controls/pad.js';
import type { PadState } from '../controls/pad.js';
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { isolate } from '../core/isolate.js';
import { focusedIn } from '../platform/tree.js';
import { padFilter } from './pad-quirks.js';

/** Marks the gamepad that an overlay emits, which must drive no control of ours. */
export const EMITTED_PAD = Symbol.for('rg-controls emitted');

/** Every real button and stick. */
const HARDWARE: readonly string[] = [...PAD_BUTTONS, ...ANALOGUE_STICKS];

/** A connected gamepad. */
/** A pad that is listed as at rest, for a game that must get no input, has the real one under this key. */
export const REAL_PAD = Symbol.for('rg-controls real pad');
type ListedPad = (Gamepad & { [REAL_PAD]?: Gamepad }) | null;

export interface Pad {
  readonly id: string;
  /** Its player's number from 1, which it takes at its first use. Until then it is 0. */
  player: number;
  /** Its last two readings. An input starts something only as it goes from rest to in use. */
  before: PadState;
  now: PadState;
  /** The buttons and sticks that a watcher claims on this frame. They start no action. */
  claimed: ReadonlySet<string>;
  /** Those that were used while they were claimed. They drive no action until they are released. */
  readonly taken: Set<string>;
  /** Absent in Firefox, and for many pads. */
  motor?: GamepadHapticActuator | null;
}

export interface PadWatcher {
  /**
   * What it takes of a pad for itself, as a rebind or a menu does: all of it, or the buttons and
   * sticks that it names. It is asked once on each frame, before any watcher reads the pad.
   */
  claims?(pad: Pad): boolean | readonly string[];
  /** Whether the player has just used a pad. By default that is a press, or a stick that is pushed far. */
  isUsed?(pad: Pad): boolean;
  /** Whether it is the actions of the player with this number. */
  isPlayer?(player: number): boolean;
  /** Called on each frame for each pad. */
  read(pad: Pad): void;
  /** The pad was unplugged, or the page has lost focus: whatever it holds must be cancelled. */
  lost?(pad: Pad, reason: 'pointer' | 'blur'): void;
}

const stateOf = ({ axes, buttons }: Gamepad): PadState => ({
  axes: axes.map((axis) => axis || 0),
  buttons: buttons.map(({ pressed, value }) => ({ pressed, value: value || +pressed })),
});

/** A stick is taken by a new direction too, since a player can steer a menu without letting go of it. */
function noteTaken(pad: Pad): void {
  const { taken, claimed, now } = pad;
  for (const name of taken) if (!isInUse(now, name)) taken.delete(name);
  for (const name of claimed.size ? [...PAD_PRESSABLES, ...ANALOGUE_STICKS] : []) {
    const [hardware = ''] = hardwareOf(name);
    if (claimed.has(hardware) && newlyUsed(pad, [name])) taken.add(hardware);
  }
}

/** The one poller of a document's gamepads. It runs only while one is connected and watched. */
export class Gamepads {
  readonly #view: Window;
  readonly #watchers = new Set<PadWatcher>();
  /** By the browser's index. */
  readonly #connected = new Map<number, { pad: Pad; clean: ReturnType<typeof padFilter> }>();
  /** The numbers that pads with each `id` have had. */
  readonly #formerPlayers = new Map<string, Set<number>>();
  readonly #frames = new FrameLoop(() => this.#poll());
  #hadFocus = false;
  #blurred = false;

  constructor({ view, listeners }: Hub) {
    this.#view = view;
    listeners.whileActive((listen) => {
      this.#blurred = false;
      listen(view, 'gamepadconnected gamepaddisconnected', () => this.#poll());
      listen(view, 'blur focus', ({ type, target }) => {
        if (target === view) this.#blurred = type === 'blur';
      });
    });
  }

  get pads(): Pad[] {
    return [...this.#connected.values()].map(({ pad }) => pad);
  }

  /** Whether the page has lost focus. A frame that has never had it has not. */
  get isAway(): boolean {
    const { document } = this.#view;
    if (!document.hasFocus()) return this.#hadFocus || this.#blurred;
    this.#hadFocus = true;
    // The window is blurred too while a child frame has focus, which is still on the page.
    return this.#blurred && focusedIn(document)?.localName !== 'iframe';
  }

  watch(watcher: PadWatcher, signal: AbortSignal): void {
    // Nobody hears this first reading, so what is already down is no press, as with a key.
    if (!this.#frames.running) this.#read();
    this.#watchers.add(watcher);
    this.#pace();
    signal.addEventListener('abort', () => {
      this.#watchers.delete(watcher);
      this.#pace();
    });
  }

  #pace(): void {
    if (this.#watchers.size && this.#connected.size) this.#frames.start(this.#view);
    else this.#frames.stop();
  }

  #list(): Map<number, Gamepad> {
    try {
      const isReal = (pad: Gamepad | null): pad is Gamepad =>
        !!pad && pad.connected !== false && !(EMITTED_PAD in pad);
      const listed: ListedPad[] = [...this.#view.navigator.getGamepads()];
      const pads = listed.map((pad) => pad?.[REAL_PAD] ?? pad).filter(isReal);
      return new Map(pads.map((pad) => [pad.index, pad]));
    } catch {
      // The browser throws on an insecure page, and in a frame without the permission. They have no pads.
      return new Map();
    }
  }

  #read(): void {
    const listed = this.#list();
    for (const [index, { pad }] of this.#connected) {
      const gamepad = listed.get(index);
      if (gamepad && gamepad.id === pad.id) continue;
      this.#connected.delete(index);
      this.#tell((watcher) => watcher.lost?.(pad, 'pointer'));
    }
    for (const [index, gamepad] of listed) {
      if (!this.#connected.has(index)) this.#connect(gamepad);
      const { pad, clean } = this.#connected.get(index)!;
      pad.before = pad.now;
      pad.now = clean(stateOf(gamepad), this.#view.performance.now());
      pad.motor = gamepad.vibrationActuator;
    }
  }

  #connect(gamepad: Gamepad): void {
    const { id, index, mapping } = gamepad;
    const readings = { before: PAD_AT_REST, now: PAD_AT_REST };
    const pad: Pad = { id, player: 0, ...readings, claimed: new Set(), taken: new Set() };
    this.#connected.set(index, { pad, clean: padFilter(stateOf(gamepad), mapping === 'standard') });
  }

  /** A pad that wakes from sleep is connected anew, and only its `id` tells whose it was. */
  #number(pad: Pad): void {
    const watchers = [...this.#watchers];
    if (!watchers.some((watcher) => (watcher.isUsed ?? newlyUsed)(pad))) return;
    const former = this.#formerPlayers.get(pad.id) ?? new Set();
    const isFree = (player: number): boolean => this.pads.every((other) => other.player !== player);
    const isAwaited = (player: number): boolean =>
      isFree(player) && watchers.some((watcher) => watcher.isPlayer?.(player));
    const awaited = [...former].filter(isAwaited);
    let player = awaited.length ? Math.min(...awaited) : 1;
    while (!isFree(player)) player++;
    pad.player = player;
    this.#formerPlayers.set(pad.id, former.add(player));
  }

  #claimsOn(pad: Pad): readonly string[] {
    return [...this.#watchers].flatMap((watcher) => {
      const claim = watcher.claims?.(pad);
      return claim === true ? HARDWARE : claim || [];
    });
  }

  #poll(): void {
    this.#read();
    this.#pace();
    const { isAway } = this;
    for (const pad of this.pads) {
      if (!pad.player && !isAway) this.#number(pad);
      pad.claimed = new Set(this.#claimsOn(pad));
      noteTaken(pad);
      this.#tell((watcher) => (isAway ? watcher.lost?.(pad, 'blur') : watcher.read(pad)));
    }
  }

  #tell(tell: (watcher: PadWatcher) => void): void {
    for (const watcher of [...this.#watchers])
      if (this.#watchers.has(watcher)) isolate(tell, watcher);
  }
}

export const gamepadsOf = sharedPart('gamepads', (hub) => new Gamepads(hub));
