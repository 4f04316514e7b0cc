import { hubOf } from '../coordinator/hub.js';
import { pathOf } from '../platform/tree.js';
import type { View } from './frames.js';
import { patch } from './patch.js';

/** The element itself that the pointer is locked to, rather than the shadow host around it. */
export function lockedIn(root: Document | ShadowRoot | undefined): Element | undefined {
  const locked = root?.pointerLockElement ?? undefined;
  return (locked?.shadowRoot && lockedIn(locked.shadowRoot)) ?? locked;
}

/**
 * Grants a window's requests for pointer lock in appearance, until `signal` aborts. Phones have no
 * lock, or one that is of no use to a finger. A real mouse still gets the real one.
 *
 * @param canvas Emscripten copies `requestPointerLock` on to it as the game starts.
 */
export function feignPointerLock(
  view: View,
  canvas: Element | undefined,
  signal: AbortSignal,
): void {
  const { document, Element, Document, ShadowRoot } = view;
  const realRequest = Reflect.get(Element.prototype, 'requestPointerLock') as
    Element['requestPointerLock'] | undefined;
  const realExit = Reflect.get(document, 'exitPointerLock') as (() => void) | undefined;
  let locked: Element | undefined;

  function lock(element: Element | undefined): void {
    if (element === locked) return;
    locked = element;
    setTimeout(() => {
      const event = new view.CustomEvent('pointerlockchange', { bubbles: true });
      document.dispatchEvent(event);
      // To a browser without the API, this is a plain property.
      if (!('onpointerlockchange' in Document.prototype)) document.onpointerlockchange?.(event);
    });
  }

  function requestPointerLock(this: Element, options?: PointerLockOptions): Promise<void> {
    const { last } = hubOf(document).pointers;
    const byMouse = last?.device === 'mouse' && last.trusted;
    if (realRequest && (byMouse || signal.aborted)) return realRequest.call(this, options);
    if (!signal.aborted) lock(this);
    return new Promise((resolve) => setTimeout(resolve));
  }

  function exitPointerLock(): void {
    lock(undefined);
    realExit?.call(document);
  }

  patch(Element.prototype, { requestPointerLock }, signal);
  if (canvas && Object.hasOwn(canvas, 'requestPointerLock'))
    patch(canvas, { requestPointerLock }, signal);
  patch(document, { exitPointerLock }, signal);
  for (const { prototype } of [Document, ShadowRoot]) {
    const real = Object.getOwnPropertyDescriptor(prototype, 'pointerLockElement');
    const getter = {
      get pointerLockElement(): unknown {
        const inRoot = pathOf(locked).find((step) => step.getRootNode() === (this as unknown));
        return inRoot ?? (real?.get?.call(this) as unknown) ?? null;
      },
    };
    patch(prototype, getter, signal);
  }
  // Many games pause only when the lock ends, which a real Escape brings about.
  const exitOnEscape = ({ code }: KeyboardEvent): void => {
    if (code === 'Escape') lock(undefined);
  };
  view.addEventListener('keydown', exitOnEscape, { capture: true, signal });
  signal.addEventListener('abort', () => lock(undefined));
}
