import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';

/** Hears real keys from a capturing listener on the window, so the page cannot keep them from it. */
export interface KeyWatcher {
  /** A key has gone down, or repeats. */
  down?(event: KeyboardEvent): void;
  /** A key is up. There is no `event` for a modifier whose `keyup` never came. */
  up?(code: string, event?: KeyboardEvent): void;
  /** A key's `keyup` will not come, so whatever it holds must be cancelled. */
  lost?(code: string): void;
}

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** What a key is known by. An event that a test has dispatched may have no `code`. */
export const codeOf = ({ code, key }: KeyboardEvent): string => code || key;

/** The one record of which real keys are down in a document. */
export class Keyboard {
  /** The `keydown` of each key that is down, by its code. */
  readonly down = new Map<string, KeyboardEvent>();
  readonly watchers = new Set<KeyWatcher>();

  constructor({ view, listeners }: Pick<Hub, 'view' | 'listeners'>) {
    listeners.whileActive((listen) => {
      this.down.clear();
      listen(view, 'keydown', (event: KeyboardEvent) => this.#keyDown(event));
      listen(view, 'keyup', (event: KeyboardEvent) => this.#keyUp(event));
      listen(view, 'pointerdown pointermove', (event: PointerEvent) => {
        if (this.down.size && event.pointerType === 'mouse') this.#releaseModifiers(event);
      });
      listen(view, 'blur', ({ target }) => {
        if (target === view) this.#loseAll();
      });
    });
  }

  #keyDown(event: KeyboardEvent): void {
    // Chromium's autofill dispatches a `keydown` that is no keyboard event.
    if (!codeOf(event)) return;
    this.#releaseModifiers(event);
    // macOS sends no `keyup` for other keys while Meta is down.
    if (event.key === 'Meta') this.#loseAll();
    if (!this.down.has(codeOf(event))) this.down.set(codeOf(event), event);
    for (const watcher of [...this.watchers]) watcher.down?.(event);
  }

  #keyUp(event: KeyboardEvent): void {
    if (!codeOf(event)) return;
    this.#release(codeOf(event), event);
    this.#releaseModifiers(event);
    // Likewise for the keys that went down after it.
    if (event.key === 'Meta') this.#loseAll(({ metaKey }) => metaKey);
  }

  /** Windows sends one `keyup` for two Shifts, and a system shortcut may swallow any modifier's. */
  #releaseModifiers(later: KeyboardEvent | PointerEvent): void {
    for (const [code, keydown] of this.down) {
      const { key } = keydown;
      const wasReported = MODIFIERS.includes(key) && keydown.getModifierState(key);
      if (wasReported && !later.getModifierState(key)) this.#release(code);
    }
  }

  #release(code: string, event?: KeyboardEvent): void {
    this.down.delete(code);
    for (const watcher of [...this.watchers]) watcher.up?.(code, event);
  }

  #loseAll(which?: (keydown: KeyboardEvent) => boolean): void {
    for (const [code, keydown] of this.down) {
      if (which && !which(keydown)) continue;
      this.down.delete(code);
      for (const watcher of [...this.watchers]) watcher.lost?.(code);
    }
  }
}

/** Ask for it when an element connects: it knows only of the keys that go down after that. */
export const keyboardOf = sharedPart('keyboard', (hub) => new Keyboard(hub));
