import { copySample, samePointer } from '../../core/contact.js';
import type { Hit, Lane } from '../../core/lane.js';
import { pathOf, targetOf } from '../../platform/tree.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import { probeAt, searchLanes } from '../lanes/hit-tester.js';
import { pathAt } from '../lanes/probe.js';
import type { Probe } from '../lanes/probe.js';
import { isBare, screenLaneOf } from '../lanes/screen-lane.js';
import { pointersOf } from './pointer-table.js';
import type { Pointer } from './pointer.js';

interface Hovered {
  /** The topmost element at the last test, while a move over it needs no new one. */
  top?: Element;
  hit?: Hit<Probe>;
}

/** Pixels for a wheel that counts in lines. */
const LINE_HEIGHT = 16;

const doNothing = (): void => {};

/** What each mouse and pen is over, and where its wheel goes. */
export class Hover {
  /** Told of each hover test, once its result has been acted on. */
  readonly observers = new Set<(probe: Probe) => void>();
  readonly #hub: Hub;
  readonly #states = new Map<Pointer, Hovered>();
  /** The canvas that was last hovered, if it is not interactive: often a world's, move after move. */
  #bareCanvas: WeakRef<Element> | undefined;
  #frame = 0;

  constructor(hub: Hub) {
    this.#hub = hub;
    pointersOf(hub).beforeRouting.push((pointer, event) => this.#track(pointer, event));
    // Browsers learn a frame late where a wheel may be prevented, so our own elements always say so.
    hub.members.observers.add((element) => this.#reserveWheel(element));
    for (const element of hub.members.keys()) this.#reserveWheel(element);
    hub.listeners.whileActive((listen, signal) => {
      listen(hub.view, 'pointerover pointerout', (event: PointerEvent) => this.#crossed(event));
      signal.addEventListener('abort', () => {
        this.#states.clear();
        this.#listenForWheel();
      });
    });
  }

  /** Aims and tests again for every pointer: something has moved, come or gone. */
  refresh(): void {
    const hub = this.#hub;
    for (const pointer of this.#states.keys()) {
      const underCursor = (): Element[] => pathAt(hub, pointer.cursorX, pointer.cursorY);
      pointersOf(hub).aim(pointer, hub.document.pointerLockElement, underCursor);
      this.#test(pointer);
    }
  }

  /** Ends any hover of something that has been removed, or switched off or on, and soon looks again. */
  release(owner: object): void {
    if (this.#states.size && !this.#frame) {
      this.#frame = this.#hub.view.requestAnimationFrame(() => {
        this.#frame = 0;
        this.refresh();
      });
    }
    for (const [pointer, state] of this.#states) {
      state.top = undefined;
      if (state.hit?.owner === owner) this.#enter(pointer, undefined);
    }
  }

  /** The browser sends `pointerover` and `pointerout` also when the page has moved under a still mouse. */
  #crossed(event: PointerEvent): void {
    const { type, pointerId, clientX, clientY, relatedTarget } = event;
    for (const pointer of this.#states.keys()) {
      if (pointer.pointerId !== pointerId) continue;
      const into = type === 'pointerover';
      const leftPage = into ? targetOf(event)?.localName === 'iframe' : !relatedTarget;
      // If it is not still, a move follows with the new position.
      const still = clientX === pointer.clientX && clientY === pointer.clientY;
      if (leftPage) this.#drop(pointer);
      else if (into && still && !pointer.aim) this.#test(pointer);
    }
  }

  #drop(pointer: Pointer): void {
    this.#enter(pointer, undefined);
    this.#states.delete(pointer);
  }

  #track(pointer: Pointer, event: PointerEvent): void {
    if (event.type !== 'pointermove') this.#bareCanvas = undefined;
    if (pointer.device === 'touch') return;
    if (event.type === 'pointercancel') return this.#drop(pointer);
    const { router, members } = this.#hub;
    const state = this.#states.get(pointer) ?? {};
    this.#states.set(pointer, state);
    const before = state.hit?.owner;
    const top = event.composedPath()[0] as Element;
    // Where the browser has already hit-tested for us, there is no need to do it again.
    const known =
      event.isTrusted &&
      !pointer.aim &&
      top.nodeType === top.ELEMENT_NODE &&
      !top.hasPointerCapture(pointer.pointerId) &&
      !members.closedRoots.has(top);
    const onlyElements = router.lanes.every(({ name }) => name === 'screen' || name === 'deferred');
    if (!known) this.#test(pointer);
    else if (!onlyElements || top !== state.top) {
      this.#test(pointer, { pointer: copySample(pointer), purpose: 'hover', path: pathOf(top) });
      state.top = top;
    }
    const idle = !router.contacts.some((contact) => samePointer(contact, pointer));
    if (event.type === 'pointermove' && idle && before === state.hit?.owner) {
      state.hit?.target!.hover?.('move', pointer);
    }
  }

  #test(pointer: Pointer, probe = probeAt(this.#hub, pointer, 'hover')): void {
    this.#enter(pointer, searchLanes(this.#hub, probe, this.#lanesFor(probe)).hit);
    for (const observer of this.observers) observer(probe);
  }

  /** A bare canvas and its ancestors are not matched against selectors again on each move. */
  #lanesFor(probe: Probe): readonly Lane<Probe>[] {
    const { lanes } = this.#hub.router;
    const [top] = probe.path;
    if (top !== this.#bareCanvas?.deref()) {
      const isBareCanvas = top?.localName === 'canvas' && isBare(this.#hub, probe);
      this.#bareCanvas = isBareCanvas ? new WeakRef(top) : undefined;
    }
    return this.#bareCanvas ? lanes.filter((lane) => lane !== screenLaneOf(this.#hub)) : lanes;
  }

  /** Moves a pointer's hover to a hit, or to nothing. */
  #enter(pointer: Pointer, hit: Hit<Probe> | undefined): void {
    const state = this.#states.get(pointer);
    if (!state) return;
    const old = state.hit;
    state.top = undefined;
    if (hit?.owner === old?.owner && hit?.target === old?.target) return;
    state.hit = undefined;
    old?.target!.hover?.('leave', pointer);
    // A listener of the leave may have removed what was about to be entered.
    const anchor = (hit?.anchor ?? hit?.owner) as Element | undefined;
    if (anchor?.isConnected && !state.hit) {
      state.hit = hit;
      hit!.target!.hover?.('enter', pointer);
    }
    this.#listenForWheel();
  }

  #reserveWheel(element: Element): void {
    const kind = this.#hub.members.get(element)?.kind;
    if (kind === 'control' || kind === 'world' || kind === 'scene') {
      element.addEventListener('wheel', doNothing, { passive: false });
    } else element.removeEventListener('wheel', doNothing);
  }

  /** Scrolling waits for a listener that may prevent it, so there is one only while it has a use. */
  #listenForWheel(): void {
    const root = this.#hub.document.documentElement;
    if ([...this.#states.values()].some(({ hit }) => hit?.target!.wheel)) {
      root.addEventListener('wheel', this.#wheel, { capture: true, passive: false });
    } else root.removeEventListener('wheel', this.#wheel, true);
  }

  readonly #wheel = (event: WheelEvent): void => {
    const { view, ownEvents } = this.#hub;
    // A wheel names no pointer, but turns where the last one to move is.
    const [pointer] = [...this.#states.keys()].sort((a, b) => b.time - a.time);
    if (!pointer || ownEvents.has(event)) return;
    // Firefox would report lines, whose height we can only guess, because it does so for a page that
    // reads `deltaMode` first. So the deltas are read first, and it reports pixels.
    const { deltaX, deltaY, deltaMode } = event;
    const unit = [1, LINE_HEIGHT, view.innerHeight][deltaMode]!;
    const { target } = this.#states.get(pointer)!.hit ?? {};
    if (target?.wheel?.(pointer, deltaX * unit, deltaY * unit) !== false) return;
    event.preventDefault();
    event.stopPropagation();
  };
}

export const hoverOf = sharedPart('hover', (hub) => new Hover(hub));
