import { hubOf, sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { pointersOf } from '../coordinator/pointers/pointer-table.js';
import { patch } from '../platform/patch.js';
import { pathOf } from '../platform/tree.js';
import type { View } from '../platform/frames.js';

/** Games test for these to learn whether the browser has pointer lock. */
const HANDLERS = ['onpointerlockchange', 'onpointerlockerror'];

/** The element itself that the pointer is locked to, rather than the shadow host around it. */
export function lockedIn(root: Document | ShadowRoot | undefined): Element | undefined {
  const locked = root?.pointerLockElement ?? undefined;
  return (locked?.shadowRoot && lockedIn(locked.shadowRoot)) ?? locked;
}

/**
 * Simulates pointer lock in one window. Phones have no lock, or one that is of no use to a finger.
 * A real mouse still gets the real one.
 */
class SimulatedLock {
  /** The browser has no pointer lock of its own, as on an iPhone. */
  readonly isOnlyLock: boolean;
  readonly #hub: Hub;
  #locked: WeakRef<Element> | undefined;
  #users = 0;
  #patches: AbortController | undefined;

  constructor(hub: Hub) {
    this.#hub = hub;
    this.isOnlyLock = !('requestPointerLock' in hub.view.Element.prototype);
  }

  /**
   * Answers the window's requests until `signal` aborts. Overlays share the one lock.
   * @param canvas An Emscripten game would never see the patch, because it copies `requestPointerLock`
   * on to its canvas as it starts. So that copy is patched too.
   */
  use(canvas: Element | undefined, signal: AbortSignal): void {
    this.#users++;
    if (this.#users === 1) this.#start();
    if (canvas && Object.hasOwn(canvas, 'requestPointerLock')) this.#patchRequest(canvas, signal);
    signal.addEventListener('abort', () => {
      this.#users--;
      if (!this.#users) this.#patches!.abort();
    });
  }

  #start(): void {
    const { view, document } = this.#hub;
    const { Element, Document, ShadowRoot } = view;
    this.#patches = new AbortController();
    const { signal } = this.#patches;
    const exit = (_: Document, realExit?: () => unknown): void => {
      this.#lock(undefined);
      realExit?.();
    };
    const readLocked = (root: Node, readReal?: () => unknown): unknown =>
      pathOf(this.#locked?.deref()).find((step) => step.getRootNode() === root) ??
      readReal?.() ??
      null;
    // Many games pause only when the lock ends, which a real Escape brings about.
    const exitOnEscape = ({ code }: KeyboardEvent): void => {
      if (code === 'Escape') this.#lock(undefined);
    };

    this.#patchRequest(Element.prototype, signal);
    patch(document, 'exitPointerLock', 'value', exit, signal);
    for (const { prototype } of [Document, ShadowRoot]) {
      patch(prototype, 'pointerLockElement', 'get', readLocked, signal);
    }
    const missing = HANDLERS.filter((name) => !(name in Document.prototype));
    for (const name of missing) Reflect.set(Document.prototype, name, null);
    const callHandler = (event: Event): void => document.onpointerlockchange?.(event) as void;
    if (missing.length) document.addEventListener('pointerlockchange', callHandler, { signal });
    view.addEventListener('keydown', exitOnEscape, { capture: true, signal });
    signal.addEventListener('abort', () => {
      this.#lock(undefined);
      for (const name of missing) Reflect.deleteProperty(Document.prototype, name);
    });
  }

  #patchRequest(target: Element, signal: AbortSignal): void {
    const request = (
      element: Element,
      realRequest?: (options?: PointerLockOptions) => unknown,
      options?: PointerLockOptions,
    ): unknown => {
      const { last } = pointersOf(this.#hub);
      const byMouse = last?.device === 'mouse' && last.trusted;
      if (realRequest && byMouse && !this.isOnlyLock) return realRequest(options);
      this.#lock(element);
      return new Promise((resolve) => setTimeout(resolve));
    };
    patch(target, 'requestPointerLock', 'value', request, signal);
  }

  #lock(element: Element | undefined): void {
    if (element === this.#locked?.deref()) return;
    const { view, document } = this.#hub;
    this.#locked = element && new WeakRef(element);
    setTimeout(() => {
      document.dispatchEvent(new view.CustomEvent('pointerlockchange', { bubbles: true }));
    });
  }
}

const lockOf = sharedPart('simulated lock', (hub) => new SimulatedLock(hub));

export const simulatedLockOf = (view: View): SimulatedLock => lockOf(hubOf(view.document));
