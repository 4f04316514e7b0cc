import { samePointer } from '../core/contact.js';
import type { CancelReason, Sample } from '../core/contact.js';
import type { Hit, Target } from '../core/lane.js';
import { Router } from '../core/router.js';
import type { Space } from '../geometry/space.js';
import { capturePointers } from './capture.js';
import { watchForLoss } from './loss.js';
import { guardPage } from './page-guard.js';
import { listenToPointers } from './pointer-input.js';
import type { Pointer } from './pointer.js';
import { pathAt } from './probe.js';
import type { Probe } from './probe.js';
import { screenLane } from './screen-lane.js';
import { guardTouches } from './touch-guard.js';
import { isInside, pathOf, semanticId } from './tree.js';

/** A host or panel: what `x` and `y` are measured in. */
export interface Surface {
  /** From client coordinates. A panel's space keeps up as the panel moves. */
  space(): Space;
  /** Runs a measurement of something inside, with the space that the result is to be read in. */
  measure?<T>(read: (space: Space) => T): T | undefined;
  /** Called each frame while something inside is held. Says whether the space may have moved. */
  track?(): boolean;
  /** Lets hit tests find its bare parts, or stops that. */
  expose?(on: boolean): void;
}

/** What a connected element is to the coordinator. */
export interface Member {
  /** For a control: what answers when it is hit, or nothing while it is not in the way. */
  control?(): Target<Probe> | undefined;
  surface?: Surface;
  /** A `tabindex` or `onclick` around it belongs to the page's wrapper, not to a control. */
  wrappable?: boolean;
  /** A touch on a canvas under this element must not pan. */
  steadies?(): Element | undefined;
}

export type Listen = <E extends Event>(
  target: EventTarget,
  types: string,
  listener: (event: E) => void,
) => void;

/**
 * The working part of a document's coordinator. Every copy of the library finds the same one, so
 * all shared state lives here, and none in modules. It listens only while it has members.
 */
export class Hub {
  readonly router = new Router<Probe>();
  readonly members = new Map<Element, Member>();
  readonly document: Document;
  readonly view: Window & typeof globalThis;
  /** Shadow roots that hold a member, by their host. */
  readonly closedRoots = new WeakMap<Element, ShadowRoot>();
  /** Events that we made ourselves. They are not input. */
  readonly own = new WeakSet<Event>();
  pointers: Pointer[] = [];
  /** The pointer of the last native event, which mouse events and clicks that follow belong to. */
  last: Pointer | undefined;
  /** The native pointer event that is being routed. */
  event: PointerEvent | undefined;
  /** Counts the pointer events that are being routed, or whose mouse events and click may yet come. */
  busy = 0;
  /** Each runs after a pointer is read and before it is routed, but not for a finger's move. */
  readonly beforeRouting: ((pointer: Pointer, event: PointerEvent) => void)[] = [];
  /** Told of each move of a pointer that has no contact. */
  onHover: ((pointer: Sample) => void) | undefined;
  readonly #services = new Map<unknown, unknown>();
  readonly #setups: ((listen: Listen) => void)[] = [];
  #listening: AbortController | undefined;

  constructor(document: Document) {
    this.document = document;
    this.view = document.defaultView!;
    this.router.addLane(screenLane(this));
    const parts = [listenToPointers, capturePointers, guardPage, guardTouches, watchForLoss];
    for (const part of parts) part(this);
  }

  /** The document's one instance of something. */
  service<T>(key: unknown, create: () => T): T {
    if (!this.#services.has(key)) this.#services.set(key, create());
    return this.#services.get(key) as T;
  }

  /** Has `setup` add capturing listeners whenever the hub starts to listen. */
  whileListening(setup: (listen: Listen) => void): void {
    this.#setups.push(setup);
    if (this.#listening) setup(this.#listen);
  }

  readonly #listen: Listen = (target, types, listener) => {
    const options = { capture: true, passive: false, signal: this.#listening!.signal };
    const heard = (event: Event): void => void (this.own.has(event) || listener(event as never));
    for (const type of types.split(' ')) target.addEventListener(type, heard, options);
  };

  join(element: Element, member: Member): void {
    this.members.set(element, member);
    let root = element.getRootNode() as ShadowRoot;
    for (; root.nodeType === 11; root = root.host.getRootNode() as ShadowRoot) {
      this.closedRoots.set(root.host, root);
    }
    if (this.#listening) return;
    this.#listening = new AbortController();
    for (const setup of this.#setups) setup(this.#listen);
  }

  leave(element: Element): void {
    this.members.delete(element);
    this.router.cancel('removed', (contact) => contact.anchor === element);
    this.settle();
  }

  /** Stops listening once the last member has left, and no finger of ours has yet to lift. */
  settle(): void {
    if (this.members.size || this.busy) return;
    if (this.router.contacts.some((c) => c.ours) || this.pointers.some((p) => p.copyTo)) return;
    this.#listening?.abort();
    this.#listening = this.last = undefined;
    this.router.contacts = this.pointers = [];
  }

  /** Adds a style sheet to a root, once. A constructed sheet needs no inline-style permission. */
  adopt(root: DocumentOrShadowRoot, cssText: string): void {
    const sheet = this.service(cssText, () => {
      const created = new this.view.CSSStyleSheet();
      created.replaceSync(cssText);
      return created;
    });
    const sheets = root.adoptedStyleSheets;
    if (!sheets.includes(sheet)) root.adoptedStyleSheets = [...sheets, sheet];
  }

  /** Cancels what is held by an element or by anything inside it. */
  cancelInside(element: Element, reason: CancelReason): void {
    this.router.cancel(reason, ({ anchor }) => isInside(anchor as Element, element));
  }

  /** Dispatches an event of our own making. */
  dispatch(target: EventTarget, event: Event): boolean {
    this.own.add(event);
    return target.dispatchEvent(event);
  }

  /** The host or panel that an element is in. */
  surfaceOf(element: Element | null | undefined): Element | undefined {
    return pathOf(element).find((step) => this.members.get(step)?.surface);
  }

  probe(sample: Sample, purpose: Probe['purpose']): Probe {
    const { element, aimed } = this.pointers.find((p) => samePointer(p, sample)) ?? {};
    const path = element ? pathOf(element) : pathAt(this, sample.clientX, sample.clientY);
    return { pointer: sample, purpose, path, aimed };
  }

  /** The first thing at a probe that could take input, short of the deferred lane. */
  firstHit(probe: Probe): Hit<Probe> | undefined {
    for (const [, hit] of this.router.hits(probe)) if (hit.target) return hit;
    return undefined;
  }

  /** What would take a Down where a pointer is now. */
  ownerAt(pointer: Sample): object | undefined {
    return this.firstHit(this.probe(pointer, 'look'))?.owner;
  }

  readonly idAt = (clientX: number, clientY: number): string => {
    const sample = { clientX, clientY } as Sample;
    const owner = this.firstHit(this.probe(sample, 'element'))?.owner as Element | undefined;
    return owner?.nodeType ? semanticId(owner) : '';
  };
}

const KEY = Symbol.for('rg-controls');

export const hubOf = (document: Document & { [KEY]?: Hub }): Hub =>
  (document[KEY] ??= new Hub(document));
