// The real keyboard, a locked mouse and gamepads, as presses and releases of named codes.
import { readPads } from '../actions/pad.js';
import type { Push } from '../actions/pad.js';
import type { CancelReason } from '../core/contact.js';
import type { Observer } from '../core/router.js';
import type { Hub } from '../coordinator/hub.js';
import { afterDispatch, isInside, isTextField } from '../platform/tree.js';

export type BoundDevice = 'keyboard' | 'gamepad' | 'mouse';

export const MOUSE_BUTTONS = ['left', 'middle', 'right'];

/** A live control. */
export interface Bound {
  /** The codes that drive it on each device. */
  readonly codes: Record<BoundDevice, readonly string[]>;
  /** Whether it can start now. */
  usable(): boolean;
  input(device: BoundDevice, code: string, down: boolean): void;
  /** Called on each frame in which a gamepad is in use. */
  steer(pushes: ReadonlyMap<string, Push>): void;
  /** The locked mouse has moved. */
  aim(deltaX: number, deltaY: number): void;
  /** Cancels what one device holds. */
  drop(device: BoundDevice, reason: CancelReason): void;
}

/** Whether the key works the focused element, where preventing a scroll would prevent that. */
const works = (target: Element, { code, key }: KeyboardEvent): boolean =>
  key === 'Enter' ||
  target.matches(
    code === 'Space' ? 'button,input,select,summary' : 'select,[type=range],[type=radio]',
  );

/**
 * Drives the controls that `live` gives, until `signal` aborts.
 * @param used Told which kind of input was last used: touch, or anything else but a pen.
 * @returns What to call when the live controls or their bindings have changed.
 */
export function bindDevices(
  hub: Hub,
  overlay: Element,
  live: () => readonly Bound[],
  used: (touch: boolean) => void,
  signal: AbortSignal,
): () => void {
  const { view, document, router } = hub;
  const listen = <E extends Event>(type: string, listener: (event: E) => void): void =>
    view.addEventListener(type, listener as EventListener, { capture: true, signal });
  const boundTo = (device: BoundDevice, code = ''): Bound[] =>
    live().filter(({ codes }) => codes[device].includes(code));
  const input = (device: BoundDevice, code: string | undefined, down: boolean): void => {
    for (const control of boundTo(device, code)) control.input(device, code!, down);
  };
  const drop = (device: BoundDevice, reason: CancelReason, controls = live()): void => {
    for (const control of controls) control.drop(device, reason);
  };

  // Keys are acted on after the page's own listeners: Phaser ignores a key that has been prevented,
  // and an emitted `keydown` must not be overtaken by the real `keyup` of the same code.
  listen('keydown', (event: KeyboardEvent) => {
    const { code, key } = event;
    const origin = event.composedPath()[0] as HTMLElement;
    const target = origin.nodeType === 1 ? origin : document.documentElement;
    // macOS sends no `keyup` for other keys while Meta is down.
    if (key === 'Meta' && !hub.ownEvents.has(event)) drop('keyboard', 'blur');
    if (hub.ownEvents.has(event) || isTextField(target)) return;
    const onButton = isInside(target, overlay);
    if (event.isTrusted && !onButton) used(false);
    if ((event.ctrlKey && key !== 'Control') || event.metaKey) return;
    if ((onButton && (key === ' ' || key === 'Enter')) || !boundTo('keyboard', code)[0]) return;
    afterDispatch(event, () => {
      // Whoever stopped it on the way has taken the keyboard.
      if (event.currentTarget !== view) return;
      const wanted = boundTo('keyboard', code).some((control) => control.usable());
      if (wanted && !event.altKey && !works(target, event)) event.preventDefault();
      // A key that repeats was cancelled, or was down before its control became live.
      if (!event.repeat) input('keyboard', code, true);
    });
  });
  listen('keyup', (event: KeyboardEvent) => {
    if (hub.ownEvents.has(event) || !boundTo('keyboard', event.code)[0]) return;
    afterDispatch(event, () => input('keyboard', event.code, false));
  });

  listen('pointermove', ({ pointerType, isTrusted, movementX, movementY }: PointerEvent) => {
    if ((pointerType || 'mouse') !== 'mouse') return;
    if (isTrusted) used(false);
    if (!document.pointerLockElement || !(movementX || movementY)) return;
    for (const control of boundTo('mouse', 'move')) control.aim(movementX, movementY);
  });
  listen('pointerlockchange', () => document.pointerLockElement ?? drop('mouse', 'blur'));
  const routed: Observer = (phase, { device, button, lane, virtual }, reason) => {
    // After routing, so that the touch which shows the overlay finds no button yet.
    if (phase === 'down' && device === 'touch') used(true);
    if (phase === 'down' && device === 'mouse' && hub.pointers.event?.isTrusted) used(false);
    if (device !== 'mouse' || virtual || lane) return;
    const code = MOUSE_BUTTONS[button];
    if (reason) drop('mouse', reason, boundTo('mouse', code));
    else if (phase === 'up' || document.pointerLockElement) input('mouse', code, phase === 'down');
  };
  router.observers.add(routed);

  let frame = 0;
  let padCount = 0;
  let active = new Map<string, Push>();
  const connectedPads = (): Gamepad[] => {
    try {
      // A pad that the browser has no mapping for may rest with an axis at its end.
      return [...view.navigator.getGamepads()].filter(
        (pad): pad is Gamepad => !!pad && pad.connected !== false && pad.mapping !== '',
      );
    } catch {
      // Insecure pages, and frames without the permission, have no gamepads.
      return [];
    }
  };
  const wanted = (): boolean => !signal.aborted && live().some(({ codes }) => codes.gamepad[0]);
  /** Reads the pads, and polls them again on the next frame if any is there and wanted. */
  function readAgain(): void {
    const pads = wanted() ? connectedPads() : [];
    view.cancelAnimationFrame(frame);
    frame = (padCount = pads.length) && view.requestAnimationFrame(pollPads);
    active = readPads(pads);
  }
  // What is already down when polling starts is no press, as with a key.
  function watchPads(): void {
    if (!frame || !wanted()) readAgain();
  }
  function pollPads(): void {
    const [before, padsBefore] = [active, padCount];
    readAgain();
    const now = active;
    const unplugged = padCount < padsBefore;
    for (const code of before.keys()) {
      if (now.has(code)) continue;
      if (unplugged) drop('gamepad', 'pointer', boundTo('gamepad', code));
      else input('gamepad', code, false);
    }
    for (const code of now.keys()) {
      if (before.has(code)) continue;
      used(false);
      input('gamepad', code, true);
    }
    if (before.size || now.size) for (const control of live()) control.steer(now);
  }
  listen('gamepadconnected', pollPads);
  listen('gamepaddisconnected', pollPads);

  signal.addEventListener('abort', () => {
    router.observers.delete(routed);
    watchPads();
  });
  return watchPads;
}
