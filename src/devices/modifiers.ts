// A modifier can stay down for ever, because Windows sends one `keyup` for two Shifts, and a system
// shortcut may swallow any modifier's. So later events are asked whether it is still down.
import { sharedPart } from '../coordinator/hub.js';
import { keyboardOf } from './keyboard.js';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];
const MOUSE_EVENTS = ['pointerdown', 'pointermove'] as const;

/** Call it before adding a watcher that modifier keys can drive. */
export const releaseStuckModifiers = sharedPart('stuck modifiers', (hub) => {
  const { view, ownEvents, listeners } = hub;
  const keyboard = keyboardOf(hub);

  function check(later: KeyboardEvent | PointerEvent): void {
    for (const [code, { key, keydown }] of keyboard.down) {
      const wasReported = MODIFIERS.includes(key) && keydown.getModifierState(key);
      if (wasReported && !later.getModifierState(key)) keyboard.release(code);
    }
  }

  function checkMouse(event: PointerEvent): void {
    if (!keyboard.down.size) stopCheckingMouse();
    else if (event.pointerType === 'mouse' && !ownEvents.has(event)) check(event);
  }

  function stopCheckingMouse(): void {
    for (const type of MOUSE_EVENTS) view.removeEventListener(type, checkMouse, true);
  }

  listeners.whileActive((_, signal) => signal.addEventListener('abort', stopCheckingMouse));
  keyboard.watchers.add({
    down(event) {
      check(event);
      // A listener costs time on every move, so there is none until a modifier is down.
      if (!MODIFIERS.includes(event.key)) return;
      for (const type of MOUSE_EVENTS) view.addEventListener(type, checkMouse, true);
    },
    up(_, event) {
      if (event) check(event);
    },
  });
});
