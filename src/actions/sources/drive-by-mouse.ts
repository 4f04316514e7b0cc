import { bitOf } from '../../core/mouse-buttons.js';
import type { ActionSet } from '../model/action-set.js';
import { binds } from '../model/bindings.js';
import { BINDABLE_MOUSE_BUTTONS } from '../model/declaration.js';
import type { DeclaredAction } from '../model/declared-action.js';
import { HELD } from '../model/merge.js';
import type { Hub } from '../../coordinator/hub.js';
import { CONTROLS } from '../../coordinator/lanes/interactive.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { SCRIPTED_MOUSE } from '../../core/contact.js';
import type { Observer } from '../../core/router.js';
import {
  isInteractive,
  isMouse,
  mouseClaimsOf,
  preventButton,
  wheelInput,
  wheelPixels,
} from '../../devices/mouse.js';
import { countNotches, dropWildJumps } from '../../devices/mouse-quirks.js';
import { scrolls } from '../../platform/scrolling.js';
import { closest, pathOf, targetOf } from '../../platform/tree.js';

/** Each button is a source. */
const BUTTONS = BINDABLE_MOUSE_BUTTONS.map((name, button) => ({ name, bit: bitOf(button) }));
const MAIN = BUTTONS[0]!;
const WHEEL = {};

export interface MouseOptions {
  /** Whether `mouse: 'drag'` takes any drag of an unlocked mouse that is on no control. */
  dragsAnywhere: boolean;
  /** Where the buttons and the wheel of an unlocked mouse work. */
  area: () => Element | null | undefined;
  /** Told when a button or the wheel has pressed an action. */
  used: () => void;
}

const bindsWheel = ({ settings }: DeclaredAction): boolean => settings.mouse.includes('wheel');

/** Drives a set's actions from the mouse, until `signal` aborts. */
export function driveByMouse(
  set: ActionSet,
  hub: Hub,
  { dragsAnywhere, area, used }: MouseOptions,
  signal: AbortSignal,
): void {
  const { view, document, router, ownEvents } = hub;
  const boundTo = (input: string): DeclaredAction[] =>
    set.usable(({ bindings }) => binds(bindings.mouse, input));
  const withoutWildJumps = dropWildJumps();
  const completesNotch = countNotches();
  /** Where a drag of the unlocked mouse has got to. */
  let dragged: PointerEvent | undefined;
  let buttonsBefore = 0;

  function isInArea(path: readonly Element[]): boolean {
    const depth = path.indexOf(area()!);
    const isOwn = (step: Element): boolean => isInteractive(hub, step) || scrolls(step);
    return depth >= 0 && !path.slice(0, depth).some(isOwn);
  }

  /** The actions that a button or the wheel presses, with the mouse on the first element of a path. */
  function pressable(input: string, path: readonly Element[]): DeclaredAction[] {
    const actions = mouseClaimsOf(hub).size ? [] : boundTo(input);
    return actions.length && (document.pointerLockElement || isInArea(path)) ? actions : [];
  }

  function press(button: number, path: readonly Element[]): void {
    const source = BUTTONS[button];
    const actions = source ? pressable(source.name, path) : [];
    if (!actions.length) return;
    if (source !== MAIN) preventButton(view, button, signal);
    used();
    for (const action of actions) action.drive(source!, 'mouse', HELD);
  }

  function move(input: 'move' | 'drag', deltaX: number, deltaY: number): void {
    if (!deltaX && !deltaY) return;
    for (const action of boundTo(input)) {
      action.move({ deltaX, deltaY, scale: 1 }, { source: MAIN, device: 'mouse', cause: 'move' });
    }
  }

  function followDrag(event: PointerEvent): void {
    const from = dragged;
    const starts = event.type === 'pointerdown' && !closest(targetOf(event), CONTROLS);
    dragged = event.buttons & MAIN.bit && (from || starts) ? event : undefined;
    const isTaken = router.contacts.some(({ device, lane }) => device === 'mouse' && lane);
    if (!from || !dragged || isTaken) return;
    move('drag', event.clientX - from.clientX, event.clientY - from.clientY);
  }

  function follow(event: PointerEvent): void {
    if (!isMouse(event) || ownEvents.has(event)) return;
    const { type, buttons, movementX, movementY, timeStamp } = event;
    const before = buttonsBefore;
    buttonsBefore = buttons;
    BUTTONS.forEach((source, button) => {
      const hasChanged = event.button === button && type !== 'pointercancel';
      // Where elements are routing pointers, a Down waits for the lanes to decide.
      if (hasChanged && buttons & source.bit && !router.lanes.length) {
        if (type === 'pointerdown' || !(before & source.bit))
          press(button, pathOf(targetOf(event)));
      }
      if (!(before & ~buttons & source.bit)) return;
      for (const action of [...set.declared]) {
        if (hasChanged) action.drive(source, 'mouse');
        else action.cancel('pointer', source);
      }
    });
    if (document.pointerLockElement) {
      move('move', ...withoutWildJumps(movementX, movementY, timeStamp));
    } else if (dragsAnywhere) followDrag(event);
  }

  function turnWheel(event: Event): void {
    const pixels = wheelPixels(event as WheelEvent);
    if (!pixels || ownEvents.has(event)) return;
    const actions = pressable(wheelInput(pixels), pathOf(targetOf(event)));
    if (!actions.length) return;
    event.preventDefault();
    if (!completesNotch(pixels)) return;
    used();
    for (const action of actions) {
      action.drive(WHEEL, 'mouse', HELD);
      action.drive(WHEEL, 'mouse');
    }
  }

  /** A lane that takes the wheel stops it on its way down, so it counts only once it has arrived. */
  function awaitWheel(event: Event): void {
    if (![...set.declared].some(bindsWheel)) view.removeEventListener('wheel', awaitWheel, true);
    else targetOf(event)?.addEventListener('wheel', turnWheel, { once: true, passive: false });
  }

  /** Scrolling waits for a listener that may prevent it, so there is one only while the wheel is bound. */
  function listenForWheel(action: DeclaredAction): void {
    if (!bindsWheel(action)) return;
    view.addEventListener('wheel', awaitWheel, { capture: true, passive: false, signal });
  }

  const routed: Observer = (phase, { device, pointerId, button, lane, virtual, probe }) => {
    if (phase !== 'down' || device !== 'mouse' || virtual || lane) return;
    if (pointerId !== SCRIPTED_MOUSE) press(button, (probe as Probe).path);
  };
  const cancelUnlocked = (): void => {
    if (document.pointerLockElement) return;
    for (const action of [...set.declared]) action.cancel('blur', 'mouse');
  };

  const options = { capture: true, passive: true, signal };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    view.addEventListener(type, follow, options);
  }
  document.addEventListener('pointerlockchange', cancelUnlocked, options);
  router.observers.add(routed);
  set.settingsWatchers.add(listenForWheel);
  set.declared.forEach(listenForWheel);
  signal.addEventListener('abort', () => {
    router.observers.delete(routed);
    set.settingsWatchers.delete(listenForWheel);
  });
}
