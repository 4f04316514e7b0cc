import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';

/** Hears real keys from a capturing listener on the window, so the page cannot keep them from it. */
export interface KeyWatcher {
  /** Whether it takes a key for itself, as a rebind does. The key then drives no action until it is up. */
  claims?(event: KeyboardEvent): boolean;
  /** A key has gone down, or repeats. `isClaimed` was decided before any watcher heard of it. */
  down?(event: KeyboardEvent, isClaimed: boolean): void;
  /** A key is up. There is no `event` for a modifier whose `keyup` never came. */
  up?(code: string, event?: KeyboardEvent): void;
  /** A key's `keyup` will not come, so whatever it holds must be cancelled. */
  lost?(code: string): void;
  /** Every watcher has had this `keydown`, `keypress` or `keyup`, and the page is next. */
  after?(event: KeyboardEvent): void;
}

interface KeyThatIsDown {
  /** Its `KeyboardEvent.key`, which the `keydown` of a hidden key no longer tells. */
  key: string;
  keydown: KeyboardEvent;
}

export const KEYBOARD_EVENTS = 'keydown keypress keyup blur';

/** What a key is known by. An event that a test has dispatched may have no `code`. */
export const codeOf = ({ code, key }: KeyboardEvent): string => code || key;

/** The one record of which real keys are down in a document. */
export class Keyboard {
  /** Each key that is down, by its code. */
  readonly down = new Map<string, KeyThatIsDown>();
  readonly watchers = new Set<KeyWatcher>();

  constructor({ view, listeners }: Hub) {
    listeners.whileActive((listen) => {
      this.down.clear();
      listen(view, KEYBOARD_EVENTS, (event) => this.hear(event));
    });
  }

  /** Takes one of `KEYBOARD_EVENTS` from a capturing listener on its window, or on a game's frame. */
  hear(event: Event): void {
    if (event.type === 'blur') {
      if (event.target === event.currentTarget) this.#loseAll();
      return;
    }
    const keyEvent = event as KeyboardEvent;
    const code = codeOf(keyEvent);
    // Chromium's autofill dispatches a `keydown` that is no keyboard event. It names no key, so we skip it.
    if (!code) return;
    if (event.type === 'keydown') this.#keyDown(keyEvent);
    if (event.type === 'keyup') this.#keyUp(keyEvent);
    for (const watcher of this.watchers) watcher.after?.(keyEvent);
  }

  isClaimed(event: KeyboardEvent): boolean {
    return [...this.watchers].some((watcher) => watcher.claims?.(event));
  }

  /** Cancels whatever a key holds, without waiting for its `keyup`. */
  lose(code: string): void {
    this.down.delete(code);
    for (const watcher of [...this.watchers]) watcher.lost?.(code);
  }

  /** Ends whatever a key holds, as its `keyup` does. */
  release(code: string, event?: KeyboardEvent): void {
    this.down.delete(code);
    for (const watcher of [...this.watchers]) watcher.up?.(code, event);
  }

  #keyDown(event: KeyboardEvent): void {
    const code = codeOf(event);
    // Keys would stay held after a shortcut, because macOS sends no `keyup` for other keys while Meta
    // is down. So Meta cancels every key.
    if (event.key === 'Meta') this.#loseAll();
    if (!this.down.has(code)) this.down.set(code, { key: event.key, keydown: event });
    const isClaimed = this.isClaimed(event);
    for (const watcher of [...this.watchers]) watcher.down?.(event, isClaimed);
  }

  #keyUp(event: KeyboardEvent): void {
    this.release(codeOf(event), event);
    // For the same reason, its release cancels the keys that went down after it.
    if (event.key === 'Meta') this.#loseAll(({ metaKey }) => metaKey);
  }

  #loseAll(which?: (keydown: KeyboardEvent) => boolean): void {
    for (const [code, { keydown }] of this.down) {
      if (!which || which(keydown)) this.lose(code);
    }
  }
}

/** Ask for it when an element connects: it knows only of the keys that go down after that. */
export const keyboardOf = sharedPart('keyboard', (hub) => new Keyboard(hub));
