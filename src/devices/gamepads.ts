import { FrameLoop } from '../core/frame-loop.js';
import { PAD_AT_REST } from '../controls/pad.js';
import type { PadState } from '../controls/pad.js';
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { isolate } from '../core/isolate.js';
import { focusedIn } from '../platform/tree.js';

/** Marks the gamepad that an overlay emits, which must drive no control of ours. */
export const EMITTED_PAD = Symbol.for('rg-controls emitted');

/** An axis or a trigger has moved once it is this far from where it was first seen. */
const LEAST_MOVEMENT = 0.1;

/** A connected gamepad. */
export interface Pad {
  readonly id: string;
  /** The lowest number from 1 that was free when it connected. */
  readonly player: number;
  /** Its last two readings. An input starts something only as it goes from rest to in use. */
  before: PadState;
  now: PadState;
  /** A rebind is listening to it on this frame, so it starts nothing. */
  claimed: boolean;
}

export interface PadWatcher {
  /** Whether it is listening to this pad for a rebind. */
  claims?(pad: Pad): boolean;
  /** Called on each frame for each pad. */
  read(pad: Pad): void;
  /** The pad was unplugged, or the page has lost focus: whatever it holds must be cancelled. */
  lost?(pad: Pad, reason: 'pointer' | 'blur'): void;
}

const stateOf = ({ axes, buttons }: Gamepad): PadState => ({
  axes: axes.map((axis) => axis || 0),
  buttons: buttons.map(({ pressed, value }) => ({ pressed, value: value || +pressed })),
});

/**
 * A pad that the browser has no mapping for may rest with an axis at its end or a button down. So
 * each reads as at rest until it first moves.
 */
function unmappedReader(first: PadState): (state: PadState) => PadState {
  const moved = new Set<string>();
  const hasMoved = (name: string, value: number, initial = 0): boolean => {
    if (Math.abs(value - initial) > LEAST_MOVEMENT) moved.add(name);
    return moved.has(name);
  };
  return ({ axes, buttons }) => ({
    axes: axes.map((axis, i) => (hasMoved(`axis ${i}`, axis, first.axes[i]) ? axis : 0)),
    buttons: buttons.map((button, i) =>
      hasMoved(`button ${i}`, button.value, first.buttons[i]?.value)
        ? button
        : { pressed: false, value: 0 },
    ),
  });
}

/** The one poller of a document's gamepads. It runs only while one is connected and watched. */
export class Gamepads {
  readonly #view: Window;
  readonly #watchers = new Set<PadWatcher>();
  /** By the browser's index. */
  readonly #connected = new Map<number, { pad: Pad; adjust?: (state: PadState) => PadState }>();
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
      const pads = [...this.#view.navigator.getGamepads()].filter(isReal);
      return new Map(pads.map((pad) => [pad.index, pad]));
    } catch {
      // Insecure pages, and frames without the permission, have no gamepads.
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
      const { pad, adjust } = this.#connected.get(index)!;
      const state = stateOf(gamepad);
      pad.before = pad.now;
      pad.now = adjust?.(state) ?? state;
    }
  }

  #connect(gamepad: Gamepad): void {
    const taken = this.pads.map(({ player }) => player);
    let player = 1;
    while (taken.includes(player)) player++;
    const pad = { id: gamepad.id, player, before: PAD_AT_REST, now: PAD_AT_REST, claimed: false };
    const adjust = gamepad.mapping === 'standard' ? undefined : unmappedReader(stateOf(gamepad));
    this.#connected.set(gamepad.index, { pad, adjust });
  }

  #poll(): void {
    this.#read();
    this.#pace();
    const isAway = this.#isAway();
    for (const pad of this.pads) {
      pad.claimed = [...this.#watchers].some((watcher) => watcher.claims?.(pad));
      this.#tell((watcher) => (isAway ? watcher.lost?.(pad, 'blur') : watcher.read(pad)));
    }
  }

  /** Whether the page has lost focus. A frame that has never had it has not. */
  #isAway(): boolean {
    const { document } = this.#view;
    if (!document.hasFocus()) return this.#hadFocus || this.#blurred;
    this.#hadFocus = true;
    // The window is blurred too while a child frame has focus, which is still on the page.
    return this.#blurred && focusedIn(document)?.localName !== 'iframe';
  }

  #tell(tell: (watcher: PadWatcher) => void): void {
    for (const watcher of [...this.#watchers]) isolate(tell, watcher);
  }
}

export const gamepadsOf = sharedPart('gamepads', (hub) => new Gamepads(hub));
