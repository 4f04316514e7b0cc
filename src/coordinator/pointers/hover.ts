import { copySample, samePointer } from '../../core/contact.js';
import type { Hit } from '../../core/lane.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import type { Pointer } from './pointer.js';
import { pathAt } from '../lanes/probe.js';
import type { Probe } from '../lanes/probe.js';
import { pathOf } from '../../platform/tree.js';

interface Hovered {
  /** The topmost element at the last test. */
  top?: EventTarget;
  hit?: Hit<Probe>;
}

/** Pixels for a wheel that counts in lines. */
const LINE = 16;

/** What each mouse and pen is over, and where its wheel goes. */
export class Hover {
  /** Told of each hover test, once its result has been acted on. */
  readonly observers = new Set<(probe: Probe) => void>();
  readonly #hub: Hub;
  readonly #states = new Map<Pointer, Hovered>();
  #frame = 0;

  constructor(hub: Hub) {
    this.#hub = hub;
    hub.pointers.beforeRouting.push((pointer, event) => this.#track(pointer, event));
    hub.listeners.whileActive((listen) => {
      this.#states.clear();
      // The browser sends these also when the page has moved under a still mouse.
      listen(hub.view, 'pointerover pointerout', (event: PointerEvent) => {
        for (const pointer of this.#states.keys()) {
          if (pointer.pointerId !== event.pointerId) continue;
          const into = event.type === 'pointerover';
          const frame = into && (event.composedPath()[0] as Element).localName === 'iframe';
          if (frame || (!into && !event.relatedTarget)) this.#drop(pointer);
          else if (into && !pointer.aim) this.#over(pointer, event);
        }
      });
      listen(hub.view, 'wheel', (event: WheelEvent) => this.#wheel(event));
    });
  }

  /** Tests again for every pointer: something has moved, come or gone. */
  refresh(): void {
    const hub = this.#hub;
    for (const pointer of this.#states.keys()) {
      const underCursor = (): Element[] => pathAt(hub, pointer.cursorX, pointer.cursorY);
      if (hub.pointers.findAim)
        hub.pointers.aim(pointer, hub.document.pointerLockElement, underCursor);
      this.#settle(pointer, hub.hitTester.probe(pointer, 'hover'));
    }
  }

  /** Ends any hover of something that has been removed, or switched off or on, and soon looks again. */
  release(owner: object): void {
    if (this.#states.size && !this.#frame) {
      this.#frame = this.#hub.view.requestAnimationFrame(() => {
        this.#frame = 0;
        if (this.#hub.members.size) this.refresh();
      });
    }
    for (const [pointer, state] of this.#states) {
      state.top = undefined;
      if (state.hit?.owner === owner) this.#settle(pointer);
    }
  }

  #drop(pointer: Pointer): void {
    this.#settle(pointer);
    this.#states.delete(pointer);
  }

  /** Only if the pointer is still: otherwise a move follows, with the new position. */
  #over(pointer: Pointer, { clientX, clientY }: PointerEvent): void {
    if (clientX !== pointer.clientX || clientY !== pointer.clientY) return;
    this.#settle(pointer, this.#hub.hitTester.probe(pointer, 'hover'));
  }

  #track(pointer: Pointer, event: PointerEvent): void {
    if (pointer.device === 'touch') return;
    if (event.type === 'pointercancel') return this.#drop(pointer);
    const hub = this.#hub;
    let state = this.#states.get(pointer);
    if (!state) this.#states.set(pointer, (state = {}));
    const top = event.composedPath()[0] as Element;
    // Where the browser has already hit-tested for us, there is no need to do it again.
    const known =
      event.isTrusted &&
      !pointer.aim &&
      top.nodeType === 1 &&
      !top.hasPointerCapture(pointer.pointerId) &&
      !hub.members.closedRoots.has(top);
    const flat = hub.router.lanes.every(({ name }) => name === 'screen' || name === 'deferred');
    const before = state.hit?.owner;
    if (!known) this.#settle(pointer, hub.hitTester.probe(pointer, 'hover'));
    else if (!flat || top !== state.top) {
      this.#settle(pointer, { pointer: copySample(pointer), purpose: 'hover', path: pathOf(top) });
      state.top = top;
    }
    const idle = !hub.router.contacts.some((contact) => samePointer(contact, pointer));
    if (event.type === 'pointermove' && idle && before === state.hit?.owner) {
      state.hit?.target!.hover?.('move', pointer);
    }
  }

  /** Moves a pointer's hover to what is at the probe, or with none to nothing. */
  #settle(pointer: Pointer, probe?: Probe): void {
    const state = this.#states.get(pointer);
    if (!state) return;
    const hit = probe && this.#hub.hitTester.firstHit(probe);
    state.top = undefined;
    this.#enter(pointer, state, hit);
    if (probe) for (const observer of this.observers) observer(probe);
  }

  #enter(pointer: Pointer, state: Hovered, hit: Hit<Probe> | undefined): void {
    const old = state.hit;
    if (hit?.owner === old?.owner && hit?.target === old?.target) return;
    state.hit = undefined;
    old?.target!.hover?.('leave', pointer);
    // A listener of the leave may have removed what was about to be entered.
    const anchor = (hit?.anchor ?? hit?.owner) as Element | undefined;
    if (!anchor?.isConnected || state.hit) return;
    state.hit = hit;
    hit!.target!.hover?.('enter', pointer);
  }

  #wheel(event: WheelEvent): void {
    const hub = this.#hub;
    // A wheel names no pointer, but turns where the last one to move is.
    const [pointer] = [...this.#states.keys()].sort((a, b) => b.time - a.time);
    const target = pointer && this.#states.get(pointer)!.hit?.target;
    // Firefox gives pixels if the deltas are read before the mode.
    const { deltaX, deltaY, deltaMode } = event;
    const unit = [1, LINE, hub.view.innerHeight][deltaMode]!;
    if (target?.wheel?.(pointer!, deltaX * unit, deltaY * unit) !== false) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

export const hoverOf = sharedPart('hover', (hub) => new Hover(hub));
