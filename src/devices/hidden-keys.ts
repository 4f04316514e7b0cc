import { sharedPart } from '../coordinator/hub.js';
import { withFields } from '../platform/patch.js';
import { codeOf, keyboardOf } from './keyboard.js';

/**
 * Keeps a key's event from the page. An Emscripten game would still act on it, because capturing
 * listeners that the window got after ours run though it is stopped. So to them it names no key.
 */
function conceal(event: KeyboardEvent): void {
  event.stopPropagation();
  withFields(event, { code: '', key: 'Unidentified', keyCode: 0, which: 0, charCode: 0 });
}

/**
 * The codes of the keys that the page hears nothing of, from their `keydown` to their `keyup`. Ask for
 * it before adding a watcher that hides keys.
 */
export const hiddenKeysOf = sharedPart('hidden keys', (hub) => {
  const hidden = new Set<string>();
  hub.listeners.whileActive(() => hidden.clear());
  keyboardOf(hub).watchers.add({
    down(event) {
      if (!event.repeat) hidden.delete(codeOf(event));
    },
    after(event) {
      const code = codeOf(event);
      if (hidden.has(code)) conceal(event);
      if (event.type === 'keyup') hidden.delete(code);
    },
  });
  return hidden;
});
