import type { CancelReason } from '../core/contact.js';
import { Router } from '../core/router.js';
import { VERSION } from '../core/version.js';
import { isInside } from '../platform/tree.js';
import { HitTester } from './lanes/hit-tester.js';
import type { Probe } from './lanes/probe.js';
import { Members } from './members.js';
import type { Member } from './members.js';
import { NativeListeners } from './native-listeners.js';
import { PointerTable } from './pointers/pointer-table.js';

/**
 * Holds the parts of a document's coordinator. Every copy of this version of the library finds the
 * same one, so all shared state lives here, and none in modules. It listens only while it is used.
 */
export class Hub {
  readonly document: Document;
  readonly view: Window & typeof globalThis;
  readonly router = new Router<Probe>();
  readonly members = new Members();
  readonly pointers = new PointerTable();
  /** Events that we made ourselves. They are not input. */
  readonly ownEvents = new WeakSet<Event>();
  readonly listeners = new NativeListeners(this.ownEvents);
  readonly hitTester: HitTester;
  /** See `sharedPart`. */
  readonly parts = new Map<string, unknown>();
  #retainers = 0;

  constructor(document: Document) {
    this.document = document;
    this.view = document.defaultView!;
    const page = { document, members: this.members };
    this.hitTester = new HitTester(page, this.router, this.pointers);
  }

  join(element: Element, member: Member): void {
    this.members.add(element, member);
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
    if (this.members.size || this.#retainers || this.pointers.inUse) return;
    if (this.router.contacts.some(({ ours }) => ours)) return;
    this.listeners.stop();
    this.pointers.clear();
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
