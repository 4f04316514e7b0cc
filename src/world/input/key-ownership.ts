import type { Hub } from '../../coordinator/hub.js';
import { bubblePath, dispatchAlong, focusedIn, isTextField, pathOf } from '../../platform/tree.js';
import type { RgWorld } from '../world.js';

interface HeldKey {
  init: KeyboardEventInit;
  /** Where its `keydown` went. */
  path: EventTarget[];
}

const stop = (event: Event): void => event.stopPropagation();

/** Keeps the keyboard from the game while a panel's text field, or an exclusive world, has it. */
export class KeyOwnership {
  readonly #hub: Hub;
  readonly #worlds: ReadonlySet<RgWorld>;
  /** The keys that the game believes are down. */
  readonly #held = new Map<string, HeldKey>();
  /** The keys that are down without the game's knowledge, and whether it once knew of them. */
  readonly #silent = new Map<string, boolean>();
  readonly #releases = new WeakSet<Event>();
  /** A game's canvas that had focus, and gets it back. */
  #canvas: WeakRef<HTMLElement> | undefined;

  constructor(hub: Hub, worlds: ReadonlySet<RgWorld>) {
    this.#hub = hub;
    this.#worlds = worlds;
    hub.listeners.whileActive((listen) => {
      const { view, document } = hub;
      const forget = (): void => [this.#held, this.#silent].forEach((keys) => keys.clear());
      forget();
      listen(view, 'keydown keyup keypress', (event: KeyboardEvent) => this.#key(event));
      listen(view, 'blur', ({ target }) => target === view && forget());
      listen(view, 'focusin', (event: FocusEvent) => this.focusMoved(event));
      listen(
        document,
        'pointerlockchange',
        () => document.pointerLockElement ?? this.#leaveField(),
      );
    });
  }

  focusMoved({ type, relatedTarget }: FocusEvent): void {
    // Where focus goes is known only once the browser has finished moving it.
    if (type === 'focusout') return void (this.#canvas && setTimeout(() => this.update()));
    const before = relatedTarget as HTMLElement | null;
    if (before?.localName === 'canvas' && this.#field) this.#canvas = new WeakRef(before);
    this.update();
  }

  /** Call when the keyboard may have changed hands. */
  update(): void {
    const focused = focusedIn(this.#hub.document);
    if (!this.#owned) {
      if (focused === this.#hub.document.body)
        this.#canvas?.deref()?.focus({ preventScroll: true });
      this.#canvas = undefined;
      return;
    }
    // A game that listens on its canvas would hear keys before the body could stop them.
    if (focused?.matches('canvas')) {
      this.#canvas = new WeakRef(focused);
      focused.blur();
    }
    for (const [code, { init, path }] of this.#held) {
      this.#held.delete(code);
      this.#silent.set(code, true);
      dispatchAlong(path, () => {
        const release = new this.#hub.view.KeyboardEvent('keyup', init);
        this.#releases.add(release);
        return release;
      });
    }
  }

  /** The focused text field, if it is in a panel of a world that does not share its keys. */
  get #field(): HTMLElement | undefined {
    for (const world of this.#worlds) {
      const focused = focusedIn(world.getRootNode() as Document) ?? focusedIn(this.#hub.document);
      const typing = !world.shareKeys && isTextField(focused);
      if (typing && world.stage.placementOn(pathOf(focused))) return focused!;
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

  #key(event: KeyboardEvent): void {
    if (this.#releases.has(event)) return;
    const { type, code, repeat } = event;
    const down = type === 'keydown';
    if (down && !repeat) this.#silent.delete(code);
    if (this.#owned) {
      // It went down before there was a world to see that, so the game believes it held.
      if ((repeat || type === 'keyup') && !this.#silent.has(code) && !this.#held.has(code)) {
        this.#hold(event, this.#hub.document.body);
      }
      // Focus may have moved within a component, where nobody outside hears of it.
      if (this.#held.size) this.update();
      // A key that was walking must not fill the field with its repeats.
      if (repeat && this.#silent.get(code)) event.preventDefault();
      if (down && !this.#silent.has(code)) this.#silent.set(code, false);
      this.#stopAtBody(event);
      if (down && event.key === 'Escape' && !event.isComposing) this.#leaveField();
    } else if (this.#silent.has(code)) {
      event.stopPropagation();
    } else if (down) {
      this.#hold(event, event.composedPath()[0] as Node);
    }
    if (type === 'keyup') for (const keys of [this.#held, this.#silent]) keys.delete(code);
  }

  #hold({ code, key, keyCode, which, location }: KeyboardEvent, target: Node): void {
    const spread = { bubbles: true, cancelable: true, composed: true };
    const init = { code, key, keyCode, which, location, ...spread };
    // A repeat may have another target, but the game heard the key go down at the first.
    if (!this.#held.has(code)) this.#held.set(code, { init, path: bubblePath(target) });
  }

  /** The page's own framework, whose root is in the body, still gets the event. */
  #stopAtBody(event: Event): void {
    const { body } = this.#hub.document;
    if (!event.composedPath().includes(body)) return stop(event);
    const listener = (heard: Event): void => void (heard === event && stop(heard));
    body.addEventListener(event.type, listener);
    setTimeout(() => body.removeEventListener(event.type, listener));
  }
}
