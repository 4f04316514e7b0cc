import { bitOf, MOUSE_BUTTONS } from '../../core/mouse-buttons.js';
import type { ActionSet } from '../model/action-set.js';
import { binds } from '../model/bindings.js';
import type { DeclaredAction } from '../model/declared-action.js';
import { HELD } from '../model/merge.js';
import type { Hub } from '../../coordinator/hub.js';
import { CONTROLS } from '../../coordinator/lanes/interactive.js';
import { SCRIPTED_MOUSE } from '../../core/contact.js';
import type { Observer } from '../../core/router.js';
import { closest, targetOf } from '../../platform/tree.js';

/** Each button is a source. */
const BUTTONS = MOUSE_BUTTONS.map((name, button) => ({ name, bit: bitOf(button) }));
const MAIN = BUTTONS[0]!;

/**
 * Drives a set's actions from the mouse, until `signal` aborts.
 * @param dragsAnywhere Whether `mouse: 'drag'` takes any drag of an unlocked mouse that is on no control.
 */
export function driveByMouse(
  set: ActionSet,
  { view, document, router, ownEvents }: Hub,
  dragsAnywhere: boolean,
  signal: AbortSignal,
): void {
  const boundTo = (input: string): DeclaredAction[] =>
    set.usable(({ bindings }) => binds(bindings.mouse, input));
  /** Where a drag of the unlocked mouse has got to. */
  let dragged: PointerEvent | undefined;
  let buttonsBefore = 0;

  function press(button: number): void {
    const source = BUTTONS[button];
    if (!source || !document.pointerLockElement) return;
    for (const action of boundTo(source.name)) action.drive(source, 'mouse', HELD);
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
    if ((event.pointerType || 'mouse') !== 'mouse' || ownEvents.has(event)) return;
    const { type, buttons } = event;
    const before = buttonsBefore;
    buttonsBefore = buttons;
    BUTTONS.forEach((source, button) => {
      // Where elements are routing pointers, a Down waits for the lanes to decide.
      if (buttons & ~before & source.bit && !router.lanes.length) press(button);
      if (!(before & ~buttons & source.bit)) return;
      for (const action of [...set.declared]) {
        if (event.button === button && type !== 'pointercancel') action.drive(source, 'mouse');
        else action.cancel('pointer', source);
      }
    });
    if (document.pointerLockElement) move('move', event.movementX, event.movementY);
    else if (dragsAnywhere) followDrag(event);
  }

  const routed: Observer = (phase, { device, pointerId, button, lane, virtual }) => {
    if (pointerId === SCRIPTED_MOUSE) return;
    if (phase === 'down' && device === 'mouse' && !virtual && !lane) press(button);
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
  signal.addEventListener('abort', () => router.observers.delete(routed));
}
