// Every way of losing control.
import { getCoordinator } from '../../../src/entries/coordinator.js';
import { afterTest, can, engine, input } from '../../support/index.js';
import type { Subject } from './kind.js';

export interface Held extends Subject {
  cell: HTMLElement;
  /** `mouse`, `touch`, or the name of a holder. */
  by: string;
}

type Undo = (() => unknown) | void;

export interface Cause {
  name: string;
  /** The `reason` of the cancel; any of these, if the browser has a choice. */
  reason: string | string[];
  /** The cancel is over when `apply` returns. Otherwise it may take two frames. */
  atOnce?: boolean;
  /** Whether it can happen to a control that is held in this way. */
  reaches?(by: string): boolean;
  /** It ends the contact itself, so there is nothing to keep from the page afterwards. */
  ends?: boolean;
  /** Returns what makes the controls usable again. */
  apply(held: Held[], document: Document): Undo | Promise<Undo>;
}

const each =
  (apply: (held: Held) => Undo): Cause['apply'] =>
  (held) => {
    const undos = held.map(apply);
    return () => undos.reverse().forEach((undo) => undo?.());
  };

const set = (of: (held: Held) => any, property: string, value: unknown) =>
  each((held) => {
    const old = of(held)[property];
    of(held)[property] = value;
    return () => (of(held)[property] = old);
  });

const remove = (of: (held: Held) => Element) =>
  each((held) => {
    const { parentNode, nextSibling } = of(held);
    of(held).remove();
    return () => parentNode!.insertBefore(of(held), nextSibling);
  });

/** For what no driver can make a browser do. It cannot be prevented: the thing has happened. */
const announce =
  (type: string, target: (document: Document) => EventTarget): Cause['apply'] =>
  (_, document) =>
    void target(document).dispatchEvent(new Event(type, { bubbles: true }));

/** Dispatches an event for each real pointer that is down. */
function forPointers(document: Document, type: string) {
  for (const { device, ...contact } of getCoordinator(document).contacts) {
    const init = { ...contact, pointerType: device, button: -1, buttons: 0, bubbles: true };
    document.body.dispatchEvent(new PointerEvent(type, init));
  }
}

export function add<K extends 'iframe' | 'div'>(document: Document, tag: K) {
  const element = document.body.appendChild(document.createElement(tag));
  element.style.cssText = 'position: fixed; top: 0; width: 1px; height: 1px; border: 0';
  afterTest(() => element.remove());
  return element;
}

/** No driver can turn a screen. This reports an angle as a phone would, for the rest of the test. */
export function turnScreen(view: Window, angle?: number) {
  const { orientation } = view.screen;
  const [holder, property] = orientation ? [orientation, 'angle'] : [view, 'orientation'];
  if (angle !== undefined) {
    Object.defineProperty(holder, property, { value: angle, configurable: true });
    afterTest(() => Reflect.deleteProperty(holder, property));
  }
  holder.dispatchEvent(new Event(orientation ? 'change' : 'orientationchange'));
}

function showModal(parent: Element | ShadowRoot) {
  const dialog = parent.appendChild(parent.ownerDocument.createElement('dialog'));
  dialog.showModal();
  return () => dialog.close();
}

export const CAUSES: Cause[] = [
  {
    name: 'window blur',
    reason: ['blur', 'hidden'],
    // WebKit's driver releases the mouse as it takes focus away.
    reaches: (by) => by !== 'mouse' || engine !== 'webkit',
    apply: async () => void (await input('blurAndRefocus')),
  },
  {
    name: 'focus in a child frame',
    reason: 'blur',
    reaches: (by) => by === 'keyboard',
    apply(_, document) {
      add(document, 'iframe').contentWindow!.focus();
      return () => document.defaultView!.focus();
    },
  },
  {
    name: 'page hidden',
    reason: 'hidden',
    atOnce: true,
    apply: announce('visibilitychange', (document) => document),
  },
  {
    name: 'page unloaded',
    reason: 'hidden',
    atOnce: true,
    apply: announce('pagehide', (document) => document.defaultView!),
  },
  { name: 'resize', reason: 'resize', apply: async () => void (await input('resize', 820, 610)) },
  {
    name: 'orientation',
    reason: 'resize',
    atOnce: true,
    apply: (_, document) => turnScreen(document.defaultView!, 90),
  },
  {
    name: 'pause',
    reason: 'paused',
    atOnce: true,
    apply(_, document) {
      getCoordinator(document).paused = true;
      return () => (getCoordinator(document).paused = false);
    },
  },
  {
    name: 'cancelAll',
    reason: 'requested',
    atOnce: true,
    apply: (_, document) => getCoordinator(document).cancelAll(),
  },
  {
    name: 'pointercancel',
    reason: 'pointer',
    atOnce: true,
    ends: true,
    reaches: (by) => by === 'mouse' || by === 'touch',
    async apply(_, document) {
      if (can.touchCancel) await input('touchCancel');
      forPointers(document, 'pointercancel');
    },
  },
  {
    name: 'lost mouse Up',
    reason: 'pointer',
    atOnce: true,
    ends: true,
    reaches: (by) => by === 'mouse',
    apply: (_, document) => forPointers(document, 'pointermove'),
  },
  { name: 'context menu', reason: 'pointer', apply: announce('contextmenu', ({ body }) => body) },
  { name: 'native drag', reason: 'pointer', apply: announce('dragstart', ({ body }) => body) },
  {
    name: 'disabled',
    reason: 'disabled',
    atOnce: true,
    apply: each(({ disable }) => {
      disable(true);
      return () => disable(false);
    }),
  },
  {
    name: 'host disabled',
    reason: 'disabled',
    atOnce: true,
    apply: set(({ host }) => host, 'disabled', true),
  },
  { name: 'removed', reason: 'removed', atOnce: true, apply: remove(({ element }) => element) },
  { name: 'ancestor removed', reason: 'removed', atOnce: true, apply: remove(({ cell }) => cell) },
  {
    name: 're-inserted',
    reason: 'removed',
    atOnce: true,
    apply: each(({ element }) => element.parentNode!.append(element)),
  },
  {
    name: 'hidden',
    reason: 'hidden',
    atOnce: true,
    apply: set(({ element }) => element, 'hidden', true),
  },
  {
    name: 'display: none',
    reason: 'hidden',
    apply: set(({ cell }) => cell.style, 'display', 'none'),
  },
  {
    name: 'visibility: hidden',
    reason: 'hidden',
    apply: set(({ cell }) => cell.style, 'visibility', 'hidden'),
  },
  { name: 'inert', reason: 'hidden', apply: set(({ cell }) => cell, 'inert', true) },
  {
    name: 'modal dialog',
    reason: 'hidden',
    apply: (_, document) => showModal(add(document, 'div')),
  },
  {
    name: 'modal dialog in a shadow root',
    reason: 'hidden',
    apply: (_, document) => showModal(add(document, 'div').attachShadow({ mode: 'open' })),
  },
];
