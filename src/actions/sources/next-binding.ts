import { mouseInput } from '../model/bindings.js';
import type { BindableDevice, Binding } from '../model/bindings.js';
import { BINDABLE_MOUSE_BUTTONS } from '../model/declaration.js';
import { CANCEL_INPUTS } from '../model/rebinding.js';
import { newlyUsed, PAD_BUTTONS, PAD_STICKS } from '../../controls/pad.js';
import { findKey } from '../../controls/key-codes.js';
import type { Hub } from '../../coordinator/hub.js';
import { gamepadsOf } from '../../devices/gamepads.js';
import type { Pad } from '../../devices/gamepads.js';
import { ALT_GRAPH_GAP, watchCleanKeys } from '../../devices/key-quirks.js';
import { keyboardOf } from '../../devices/keyboard.js';
import {
  isInteractive,
  isMouse,
  mouseClaimsOf,
  preventButton,
  wheelInput,
  wheelPixels,
} from '../../devices/mouse.js';
import { countNotches } from '../../devices/mouse-quirks.js';
import { rebindsOf } from '../../devices/rebinds.js';
import { pathOf, targetOf } from '../../platform/tree.js';

const KEYS_OF_A_STICK = 4;

export interface BindingRequest {
  device: BindableDevice;
  /** It is for a button, and not for something that is pushed in a direction. */
  forButton: boolean;
  /** How many keys it takes, if not one for a button and otherwise four. */
  keyCount?: number | undefined;
  takesMouse: boolean;
  /** The action's declared inputs on that device. Escape or Start is taken if it is among them. */
  declared: readonly string[];
  isPlayers: (pad: Pad) => boolean;
  /** Ends the wait. */
  signal: AbortSignal;
  /** Aborts when the actions stop listening altogether. */
  connection: AbortSignal;
}

/** One of these listens to each device, until `signal` aborts. Null is for a cancel. */
type Listen = (
  hub: Hub,
  request: BindingRequest,
  finish: (binding: Binding | null) => void,
  signal: AbortSignal,
) => void;

const listenToKeys: Listen = (hub, request, finish, signal) => {
  const { device, forButton, declared, keyCount } = request;
  const codes = new Set<string>();
  const claims = ({ key }: KeyboardEvent): boolean => device === 'keyboard' || key === 'Escape';
  const needed = keyCount ?? (forButton ? 1 : KEYS_OF_A_STICK);

  function finishIfComplete(): void {
    if (codes.size >= needed) finish([...codes].slice(0, needed));
  }

  function down(event: KeyboardEvent): void {
    const { code, key, repeat } = event;
    if (!claims(event)) return;
    event.stopPropagation();
    event.preventDefault();
    if (repeat) return;
    if (key === 'Escape' && !declared.includes(CANCEL_INPUTS.keyboard)) return finish(null);
    if (findKey(code)) codes.add(code);
    // The left Ctrl may turn out to be a part of AltGr, so it counts a moment later, or when it is let go.
    if (code === 'ControlLeft') setTimeout(finishIfComplete, ALT_GRAPH_GAP);
    else finishIfComplete();
  }

  function up(_: string, event?: KeyboardEvent): void {
    if (event) finishIfComplete();
  }

  const retract = (code: string): boolean => codes.delete(code);
  watchCleanKeys(keyboardOf(hub), { claims, down, up, retract }, signal);
};

const listenToPads: Listen = (hub, { device, forButton, declared, isPlayers }, finish, signal) => {
  const start = CANCEL_INPUTS.gamepad;
  const claims = (pad: Pad): boolean | string[] =>
    isPlayers(pad) && (device === 'gamepad' || [start]);

  function read(pad: Pad): void {
    if (!isPlayers(pad)) return;
    if (newlyUsed(pad, [start]) && !declared.includes(start)) return finish(null);
    const input = device === 'gamepad' && newlyUsed(pad, forButton ? PAD_BUTTONS : PAD_STICKS);
    if (input) finish([input]);
  }

  gamepadsOf(hub).watch({ claims, read }, signal);
};

const listenToMouse: Listen = (hub, request, finish, signal) => {
  const { view, ownEvents } = hub;
  const claims = mouseClaimsOf(hub);
  const completesNotch = countNotches();

  function take(event: Event): void {
    event.stopPropagation();
    event.preventDefault();
  }

  function down(event: PointerEvent): void {
    const name = BINDABLE_MOUSE_BUTTONS[event.button];
    if (!name || !isMouse(event) || ownEvents.has(event)) return;
    for (const step of hub.document.pointerLockElement ? [] : pathOf(targetOf(event))) {
      // The question is often asked in a dialog, which then gets every click.
      if (step.matches('dialog,[popover],[role$=dialog]')) break;
      if (isInteractive(hub, step)) return;
    }
    take(event);
    // A zone or an object in the scene may have had this press already.
    hub.router.cancel('replaced', ({ device }) => device === 'mouse');
    preventButton(view, event.button, request.connection, true);
    finish([mouseInput(name)]);
  }

  function turn(event: WheelEvent): void {
    const pixels = wheelPixels(event);
    if (ownEvents.has(event)) return;
    take(event);
    if (completesNotch(pixels)) finish([wheelInput(pixels)]);
  }

  const options = { capture: true, passive: false, signal };
  view.addEventListener('pointerdown', down, options);
  view.addEventListener('wheel', turn, options);
  claims.add(request);
  // Some actions may have yet to hear the event that has ended the wait.
  signal.addEventListener('abort', () => setTimeout(() => claims.delete(request)));
};

/**
 * Waits for the player to choose a binding, and keeps what it listens to from the page and from
 * every action. Escape, Start or the signal gives null.
 */
export function nextBinding(hub: Hub, request: BindingRequest): Promise<Binding | null> {
  const { signal, takesMouse } = request;
  if (signal.aborted) return Promise.resolve(null);
  return new Promise((resolve) => {
    const listening = new AbortController();

    function finish(binding: Binding | null): void {
      listening.abort();
      rebindsOf(hub).delete(request);
      resolve(binding);
    }

    rebindsOf(hub).add(request);
    for (const listen of [listenToKeys, listenToPads, ...(takesMouse ? [listenToMouse] : [])]) {
      listen(hub, request, finish, listening.signal);
    }
    signal.addEventListener('abort', () => finish(null), { signal: listening.signal });
  });
}
