import type { Hub } from '../../dom/hub.js';
import {
  bubblePath,
  closest,
  dispatchAlong,
  focusedIn,
  isTextField,
  PANEL,
} from '../../dom/tree.js';
import type { RgWorldPanel } from '../world-panel/world-panel.js';
import { isLockedTo } from './aim.js';
import type { RgWorld } from './world.js';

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
  #locked = false;

  constructor(hub: Hub, worlds: ReadonlySet<RgWorld>) {
    this.#hub = hub;
    this.#worlds = worlds;
    hub.whileListening((listen) => {
      const { view, document } = hub;
      const forget = (): void => [this.#held, this.#silent].forEach((keys) => keys.clear());
      forget();
      listen(view, 'keydown keyup keypress', (event: KeyboardEvent) => this.#key(event));
      listen(view, 'blur', ({ target }) => target === view && forget());
      listen(view, 'focusin', ({ relatedTarget }: FocusEvent) => {
        const before = relatedTarget as HTMLElement | null;
        if (this.#field)
          this.#canvas = before?.matches('canvas') ? new WeakRef(before) : this.#canvas;
        this.update();
      });
      listen(document, 'pointerlockchange', () => {
        const was = this.#locked;
        this.#locked = [...worlds].some(isLockedTo);
        if (was && !this.#locked) this.#leaveField();
      });
    });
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
    const focused = focusedIn(this.#hub.document);
    if (!isTextField(focused)) return undefined;
    const world =
      (closest(focused, PANEL) as RgWorldPanel | undefined)?.placement &&
      closest(focused, 'rg-world');
    return world && !(world as RgWorld).shareKeys ? focused! : undefined;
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
    if (!this.#worlds.size || this.#releases.has(event)) return;
    const { type, code, repeat } = event;
    const down = type === 'keydown';
    const target = event.composedPath()[0] as Node;
    if (down && !repeat) this.#silent.delete(code);
    if (this.#owned) {
      // A key that was walking must not fill the field with its repeats.
      if (repeat && this.#silent.get(code)) event.preventDefault();
      if (down && !this.#silent.has(code)) this.#silent.set(code, false);
      this.#stopAtBody(event);
      if (down && event.key === 'Escape' && !event.isComposing) this.#leaveField();
    } else if (this.#silent.has(code)) {
      event.stopPropagation();
    } else if (down && target.nodeType) {
      const { key, keyCode, which, location } = event;
      const init = {
        code,
        key,
        keyCode,
        which,
        location,
        bubbles: true,
        cancelable: true,
        composed: true,
      };
      this.#held.set(code, { init, path: bubblePath(target) });
    }
    if (type === 'keyup') for (const keys of [this.#held, this.#silent]) keys.delete(code);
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
