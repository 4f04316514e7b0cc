import type { CancelReason, Device } from '../core/contact.js';
import { Router } from '../core/router.js';
import { VERSION } from '../core/version.js';
import { isInside } from '../platform/tree.js';
import type { Probe } from './lanes/probe.js';
import { Members } from './members.js';
import type { Member } from './members.js';
import { NativeListeners } from './native-listeners.js';

/**
 * What a document's elements and actions share: what is held, and the listeners on the page. Every
 * copy of this version of the library finds the same one, so no shared state lives in a module.
 */
export class Hub {
  readonly document: Document;
  readonly view: Window & typeof globalThis;
  readonly router = new Router<Probe>();
  readonly members = new Members();
  /** Events that we made ourselves. They are not input. */
  readonly ownEvents = new WeakSet<Event>();
  readonly listeners = new NativeListeners(this.ownEvents);
  /** It goes on listening while one of these says so, though its last user has left. */
  readonly busyChecks: (() => boolean)[] = [];
  /** The kind of pointer that was last routed, if any has been. */
  lastPointerDevice: Device | undefined;
  /** See `sharedPart`. */
  readonly parts = new Map<string, unknown>();
  #retainers = 0;

  constructor(document: Document) {
    this.document = document;
    this.view = document.defaultView!;
  }

  join(element: Element, member: Member): void {
    this.members.set(element, member);
    this.listeners.start();
  }

  leave(element: Element): void {
    this.members.delete(element);
    this.router.cancel('removed', (contact) => contact.anchor === element);
    this.stopIfUnused();
  }

  /** Keeps it listening, for something that has no element, until `signal` aborts. */
  retain(signal: AbortSignal): void {
    this.#retainers++;
    this.listeners.start();
    signal.addEventListener('abort', () => {
      this.#retainers--;
      this.stopIfUnused();
    });
  }

  /** Stops listening once the last user has left, and no finger of ours has yet to lift. */
  stopIfUnused(): void {
    if (this.members.size || this.#retainers || this.busyChecks.some((isBusy) => isBusy())) return;
    if (this.router.contacts.some(({ ours }) => ours)) return;
    this.listeners.stop();
    this.router.clear();
  }

  /** Cancels what is held by an element or by anything inside it. */
  cancelInside(element: Element, reason: CancelReason): void {
    this.router.cancel(reason, ({ anchor }) => isInside(anchor as Element, element));
  }
}

/**
 * Declares a part that a hub has one of, and returns its getter. It is made when it is first asked
 * for, so a bundle has only the parts that it imports. Another copy of the library finds it by `name`.
 */
export function sharedPart<Part>(name: string, create: (hub: Hub) => Part): (hub: Hub) => Part {
  return (hub) => {
    if (!hub.parts.has(name)) hub.parts.set(name, create(hub));
    return hub.parts.get(name) as Part;
  };
}

const HUBS = Symbol.for('rg-controls hubs');

/** A document's hub. To have it route pointers too, use `routingHubOf`. */
export function hubOf(document: Document & { [HUBS]?: Record<string, Hub> }): Hub {
  document[HUBS] ??= {};
  const byVersion = document[HUBS];
  if (!byVersion[VERSION]) {
    for (const other of Object.keys(byVersion)) {
      console.warn(
        `rg-controls ${other} and ${VERSION} are both on this page, and cannot share a coordinator. Load one version.`,
      );
    }
    byVersion[VERSION] = new Hub(document);
  }
  return byVersion[VERSION];
}
