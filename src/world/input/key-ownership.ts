import type { Hub } from '../../coordinator/hub.js';
import { hiddenKeysOf } from '../../devices/hidden-keys.js';
import { codeOf, keyboardOf } from '../../devices/keyboard.js';
import type { Keyboard } from '../../devices/keyboard.js';
import { bubblePath, dispatchAlong, focusedIn, isTextField, pathOf } from '../../platform/tree.js';
import type { RgWorld } from '../world.js';

/** Keeps the keyboard from the game while a panel's text field, or an exclusive world, has it. */
export class KeyOwnership {
  readonly #document: Document;
  readonly #keyboard: Keyboard;
  readonly #hidden: ReadonlySet<string>;
  readonly #worlds: ReadonlySet<RgWorld>;
  /** Where the game heard each `keydown`, and so expects the `keyup`. */
  readonly #paths = new WeakMap<KeyboardEvent, EventTarget[]>();
  /** The keys that are down without the game's knowledge: never told, or told that they are up. */
  readonly #silent = new Map<string, 'typed' | 'released'>();
  /** The `keyup`s that we sent. */
  readonly #releases = new WeakSet<Event>();
  /** A game's canvas that had focus, and gets it back. */
  #canvas: WeakRef<HTMLElement> | undefined;

  constructor(hub: Hub, worlds: ReadonlySet<RgWorld>) {
    const { view, document, listeners } = hub;
    this.#document = document;
    this.#worlds = worlds;
    this.#keyboard = keyboardOf(hub);
    this.#hidden = hiddenKeysOf(hub);
    listeners.whileActive((listen) => {
      this.#silent.clear();
      listen(view, 'keypress', (event: KeyboardEvent) => this.#withhold(event));
      listen(view, 'focusin', (event: FocusEvent) => this.focusEntered(event));
      listen(document, 'pointerlockchange', () => {
        if (!document.pointerLockElement) this.#leaveField();
      });
    });
  }

  claims(): boolean {
    return this.#owned;
  }

  down(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (!event.repeat) this.#silent.delete(code);
    if (!this.#owned) {
      this.#paths.set(event, bubblePath(event.composedPath()[0] as Node));
      return this.#withhold(event);
    }
    if (!event.repeat) this.#silent.set(code, 'typed');
    // Focus may have moved within a component, where nobody outside hears of it.
    this.update();
    // A key that was walking must not fill the field with its repeats.
    if (this.#silent.get(code) === 'released') event.preventDefault();
    this.#withhold(event);
    if (event.key === 'Escape' && !event.isComposing) this.#leaveField();
  }

  up(code: string, event?: KeyboardEvent): void {
    if (event && this.#releases.has(event)) return;
    if (event && this.#silent.has(code)) this.#withhold(event);
    this.#silent.delete(code);
  }

  lost(code: string): void {
    this.#silent.delete(code);
  }

  focusEntered({ relatedTarget }: FocusEvent): void {
    const before = relatedTarget as HTMLElement | null;
    if (before?.localName === 'canvas' && this.#field) this.#canvas = new WeakRef(before);
    this.update();
  }

  focusLeft(): void {
    // Where focus goes is known only once the browser has finished moving it.
    if (this.#canvas) setTimeout(() => this.update());
  }

  /** Call when the keyboard may have changed hands. */
  update(): void {
    const focused = focusedIn(this.#document);
    if (!this.#owned) {
      if (focused === this.#document.body) this.#canvas?.deref()?.focus({ preventScroll: true });
      this.#canvas = undefined;
      return;
    }
    // A game that listens on its canvas would hear keys before the body could stop them.
    if (focused?.matches('canvas')) {
      this.#canvas = new WeakRef(focused);
      focused.blur();
    }
    for (const [code, { keydown }] of this.#keyboard.down) {
      if (this.#silent.has(code)) continue;
      this.#silent.set(code, 'released');
      if (this.#hidden.has(code)) this.#keyboard.lose(code);
      else this.#tellGameOfRelease(keydown);
    }
  }

  /** The focused text field, if it is in a panel of a world that does not share its keys. */
  get #field(): HTMLElement | undefined {
    for (const world of this.#worlds) {
      const focused = focusedIn(world.getRootNode() as Document) ?? focusedIn(this.#document);
      const typing = !world.shareKeys && isTextField(focused);
      if (typing && world.panels.placementOn(pathOf(focused))) return focused!;
    }
    return undefined;
  }

  get #owned(): boolean {
    return !!this.#field || [...this.#worlds].some((world) => world.exclusive);
  }

  #leaveField(): void {
    const field = this.#field;
    field?.blur();
    if (field) this.update();
  }

  #tellGameOfRelease(keydown: KeyboardEvent): void {
    const { code, key, keyCode, which, location } = keydown;
    const init = { code, key, keyCode, which, location };
    const propagation = { bubbles: true, cancelable: true, composed: true };
    dispatchAlong(this.#paths.get(keydown) ?? bubblePath(this.#document.body), () => {
      const { KeyboardEvent } = this.#document.defaultView!;
      const release = new KeyboardEvent('keyup', { ...init, ...propagation });
      this.#releases.add(release);
      return release;
    });
  }

  /** Keeps an event from the game, if the keyboard is owned or its key is silent. */
  #withhold(event: KeyboardEvent): void {
    if (this.#owned) this.#stopAtBody(event);
    else if (this.#silent.has(codeOf(event))) event.stopPropagation();
  }

  /** The page's own framework, whose root is in the body, still gets the event. */
  #stopAtBody(event: Event): void {
    const { body } = this.#document;
    if (!event.composedPath().includes(body)) return event.stopPropagation();
    const stop = (heard: Event): void => {
      if (heard === event) heard.stopPropagation();
    };
    body.addEventListener(event.type, stop);
    setTimeout(() => body.removeEventListener(event.type, stop));
  }
}
