// What only actions need to know of real keyboards. It is apart from keyboard.ts, which every stick loads.
import type { Keyboard, KeyWatcher } from './keyboard.js';

/** The two `keydown`s of one AltGr are at most this many ms apart. No hand is as quick by chance. */
export const ALT_GRAPH_GAP = 50;

export interface CleanKeyWatcher extends Omit<KeyWatcher, 'down'> {
  /** @param isTap The key is already up again, and `up` will not say so. The event may be a `keyup`. */
  down(event: KeyboardEvent, isClaimed: boolean, isTap: boolean): void;
  /** The player never pressed this key, whose `down` was the last. */
  retract(code: string): void;
}

/** While AltGr is down, Firefox on Windows may report Ctrl too. That Ctrl makes no shortcut. */
export const isAltGraphDown = ({ down }: Keyboard): boolean =>
  [...down.values()].some(({ key }) => key === 'AltGraph');

/**
 * Caps Lock on a Mac would be held for as long as its light is on. The cause is that macOS reports
 * the light: a `keydown` when it goes on, and a `keyup` (in Firefox, another `keydown`) when it goes
 * off. So each of those events is a whole tap.
 */
const isCapsLockOnMac = ({ code }: KeyboardEvent): boolean =>
  code === 'CapsLock' && /Mac/.test(navigator.platform + navigator.userAgent);

/** Tells a watcher of the keys that the player really pressed, until `signal` aborts. */
export function watchCleanKeys(
  keyboard: Keyboard,
  watcher: CleanKeyWatcher,
  signal: AbortSignal,
): void {
  let controlTime = -Infinity;
  const raw: KeyWatcher = {
    ...watcher,
    down(event, isClaimed) {
      const { code, key, repeat, timeStamp } = event;
      // On Windows, AltGr would also press whatever is bound to the left Ctrl. The cause is that the
      // system sends a `keydown` of that key just before AltGr's own. So we take that one back.
      if (key === 'AltGraph' && timeStamp - controlTime < ALT_GRAPH_GAP) {
        watcher.retract('ControlLeft');
      }
      controlTime = code === 'ControlLeft' && !repeat ? timeStamp : -Infinity;
      // That Ctrl also repeats for as long as AltGr is down.
      if (code === 'ControlLeft' && isAltGraphDown(keyboard)) return;
      watcher.down(event, isClaimed, isCapsLockOnMac(event));
    },
    up(code, event) {
      if (event && isCapsLockOnMac(event)) watcher.down(event, keyboard.isClaimed(event), true);
      else watcher.up?.(code, event);
    },
  };
  keyboard.watchers.add(raw);
  signal.addEventListener('abort', () => keyboard.watchers.delete(raw));
}
