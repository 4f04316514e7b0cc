import { findKey } from '../controls/key-codes.js';
import type { Cause } from '../controls/report.js';
import { sampleOf, STILL } from '../core/contact.js';
import type { Contact } from '../core/contact.js';
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { bubblePath, dispatchAlong, focusedIn, isTextField } from '../platform/tree.js';

/** Where emitted keys come from, and how they are sent. */
export interface EmitOrigin {
  hub: Hub;
  /** The element whose tree `target` is looked for in. */
  element: Element;
  /** A selector for the element that gets the keys, or `''`. */
  target: string;
  /** The time between repeats of a held key, in ms. 0 is never. */
  repeat?: number;
}

/** A key that the page believes is down. */
interface Emitted {
  holders: Set<KeyEmitter>;
  /** Where its `keydown` went. */
  path: EventTarget[];
  /** The page has had time to see it. */
  seen?: boolean;
  /** After its last holder's release, the hold that keeps it down until it has been seen. */
  lingering?: Contact;
  lastHolder?: KeyEmitter;
  stopWaiting(): void;
}

/** A game that polls sees a key only if it stays down this many ms, and then over a frame. */
const LEAST_TIME = 50;

const keysOf = sharedPart('emitted keys', () => new Map<string, Emitted>());

function keyEvent(hub: Hub, type: string, code: string): KeyboardEvent {
  const key = findKey(code)!;
  const held = (name: string): boolean => [...keysOf(hub).keys()].join().includes(name);
  const event = new hub.view.KeyboardEvent(type, {
    ...key,
    which: key.keyCode,
    shiftKey: held('Shift'),
    ctrlKey: held('Control'),
    altKey: held('Alt'),
    metaKey: held('Meta'),
    view: hub.view,
    bubbles: true,
    cancelable: true,
    composed: true,
  });
  hub.ownEvents.add(event);
  return event;
}

function targetFor(hub: Hub, source: Element, selector: string): Element {
  const { document } = hub;
  const root = source.getRootNode() as ParentNode;
  const find = (query: string): Element | null =>
    root.querySelector(query) ?? document.querySelector(query);
  const focused = focusedIn(document, hub.members.closedRoots);
  return (
    (selector && find(selector)) ||
    (focused !== document.body && !isTextField(focused) && focused) ||
    (find('canvas') ?? document.body)
  );
}

/** Sends `keydown` and `keyup` for one control. Controls that hold the same key share it. */
export class KeyEmitter {
  #codes: readonly string[] = [];
  #hub: Hub | undefined;

  /** Makes `codes` the keys that this control holds. */
  hold(codes: readonly string[], cause: Cause, origin: EmitOrigin): void {
    const { element: source, target: selector } = origin;
    // Keys go up in the document where they went down, even if the control has been moved since.
    if (!this.#codes[0]) this.#hub = origin.hub;
    const hub = this.#hub!;
    if (hub.router.paused) codes = [];
    if (codes.length === this.#codes.length && codes.every((code, i) => code === this.#codes[i]))
      return;
    const keys = keysOf(hub);
    const old = this.#codes;
    this.#codes = codes;

    const up = (code: string, key: Emitted): void => {
      if (keys.get(code) !== key) return;
      keys.delete(code);
      key.stopWaiting();
      if (key.lingering) hub.router.release(key.lingering);
      dispatchAlong(key.path, () => keyEvent(hub, 'keyup', code));
    };

    for (const code of old) {
      const key = keys.get(code);
      if (codes.includes(code) || !key?.holders.delete(this) || key.holders.size) continue;
      const now = (): void => up(code, key);
      if (cause !== 'end' || key.seen) now();
      else {
        key.lastHolder = this;
        const grip = { ...STILL, end: now, cancel: now };
        key.lingering = hub.router.hold(sampleOf('automation'), grip);
      }
    }
    for (const [code, key] of [...keys]) {
      if (key.lingering && (codes.includes(code) || (codes[0] && key.lastHolder === this))) {
        up(code, key);
      }
    }
    for (const code of codes) {
      if (keys.get(code)?.holders.add(this)) continue;
      const { view } = hub;
      const target = targetFor(hub, source, selector);
      let frame = 0;
      const timer = setTimeout(() => {
        // The second frame's callback runs after every poll of the first.
        frame = view.requestAnimationFrame(() => {
          frame = view.requestAnimationFrame(() => {
            key.seen = true;
            if (key.lingering) up(code, key);
          });
        });
      }, LEAST_TIME);
      const key: Emitted = {
        holders: new Set([this]),
        path: bubblePath(target),
        stopWaiting() {
          clearTimeout(timer);
          view.cancelAnimationFrame(frame);
        },
      };
      keys.set(code, key);
      target.dispatchEvent(keyEvent(hub, 'keydown', code));
    }
  }
}
