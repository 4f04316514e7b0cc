// Walks through slots and shadow roots. Nothing here uses `instanceof`, which fails on the nodes
// of an iframe.
import { lastModal } from './dialogs.js';

export const PANEL = 'rg-world-panel';

/** Not `Node.ELEMENT_NODE`, since old games have a `Node` of their own. */
const ELEMENT_NODE = 1;

/** The host of a node that is a shadow root. */
export const hostOf = (node: Node | null): Element | undefined =>
  node && node.nodeType === node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : undefined;

/** The parent in the tree that is rendered. */
export const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? hostOf(element.parentNode);

/** An element and its rendered ancestors, innermost first. */
export function pathOf(element: Element | null | undefined): Element[] {
  const path: Element[] = [];
  for (; element; element = parentOf(element)) path.push(element);
  return path;
}

export const closest = (
  element: Element | null | undefined,
  selector: string,
): Element | undefined => pathOf(element).find((step) => step.matches(selector));

export const isInside = (element: Element | null | undefined, ancestor: object): boolean =>
  pathOf(element).includes(ancestor as Element);

/** The innermost element that an event is aimed at, if any. */
export const targetOf = (event: Event): Element | undefined =>
  event.composedPath().find((node) => (node as Node).nodeType === ELEMENT_NODE) as
    Element | undefined;

export const isPage = (element: Element): boolean => element.matches('body,html');

export const styleOf = (element: Element): CSSStyleDeclaration => getComputedStyle(element);

/** The focused element itself, rather than the shadow host around it. */
export function focusedIn(
  root: DocumentOrShadowRoot,
  closedRoots?: WeakMap<Element, ShadowRoot>,
): HTMLElement | null {
  const focused = root.activeElement as HTMLElement | null;
  const inner = focused && (focused.shadowRoot ?? closedRoots?.get(focused));
  return (inner && focusedIn(inner, closedRoots)) ?? focused;
}

/** Whether keys typed on it are text. */
export const isTextField = (element: HTMLElement | null | undefined): boolean =>
  !!element &&
  (element.isContentEditable ||
    (element.matches('textarea,input') &&
      !/box|radio|range|color|file|button|submit|reset|image/.test(
        (element as HTMLInputElement).type,
      )));

export const semanticId = (element: Element): string =>
  (element as { automationId?: string }).automationId ||
  element.getAttribute('automation-id') ||
  element.id;

const frames = new WeakMap<Window, Element | null>();

/**
 * A window's frame, if its parent is of the same origin. Under another origin the console would fill
 * with errors, because WebKit logs one for each read of `frameElement`. So it is read only once.
 */
export function frameOf(view: Window): Element | null {
  if (!frames.has(view)) frames.set(view, view.frameElement);
  return frames.get(view)!;
}

/** The outermost window of the same origin. */
export function outermost(view: Window): Window {
  const parent = frameOf(view)?.ownerDocument.defaultView;
  return parent ? outermost(parent) : view;
}

/** Whether it is drawn, and neither inert nor behind a modal dialog; and likewise its frame. */
export function isReachable(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  const document = element.ownerDocument;
  const frame = document.defaultView && frameOf(document.defaultView);
  if (frame && !isReachable(frame)) return false;
  // A modal dialog takes focus, which is the only way to find one in a shadow root.
  const modal =
    closest(
      focusedIn(element.getRootNode() as ShadowRoot) ?? focusedIn(document),
      'dialog:modal',
    ) ?? lastModal(document);
  for (const step of pathOf(element)) {
    if (step.hasAttribute('inert')) return false;
    if (step === modal) return true;
  }
  return !modal;
}

/** Everything that a composed event on `node` bubbles through. */
export function bubblePath(node: Node): EventTarget[] {
  const next = (node as Element).assignedSlot ?? node.parentNode ?? hostOf(node);
  const view = (node as Partial<Document>).defaultView;
  return [node, ...(next ? bubblePath(next) : view ? [view] : [])];
}

/**
 * Dispatches on a node that may have been removed or moved, so that what was around it before
 * (`former`) still hears the event, once.
 */
export function dispatchAlong(
  former: readonly EventTarget[],
  create: () => Event,
  first = create(),
): void {
  const reached = new Set<EventTarget>();
  for (const node of former) {
    if (reached.has(node)) continue;
    const fresh = bubblePath(node as Node).filter((step) => !reached.has(step));
    const event = reached.size ? create() : first;
    const last = fresh.at(-1)!;
    const stop = (heard: Event): void => {
      if (heard === event) event.stopPropagation();
    };
    for (const step of fresh) reached.add(step);
    last.addEventListener(event.type, stop);
    node.dispatchEvent(event);
    last.removeEventListener(event.type, stop);
  }
}

/**
 * Runs `action` once the page's listeners have had `event`: still inside it, unless it is cut off.
 * @param last Where on its way up to stop waiting, if not at the end.
 */
export function afterDispatch(event: Event, action: () => void, last?: EventTarget): void {
  const waiting = new AbortController();
  const path = event.composedPath();
  const run = (): void => {
    waiting.abort();
    clearTimeout(timer);
    action();
  };
  const timer = setTimeout(run);
  for (const node of path) {
    const listener = (heard: Event): void => {
      const isLast = node === last || node === path.at(-1);
      if (heard === event && (event.cancelBubble || !event.bubbles || isLast)) run();
    };
    node.addEventListener(event.type, listener, { signal: waiting.signal });
  }
}

/** Sorts nodes as they are written. The constant is read from a node, since a page may have its own `Node`. */
export const byDocumentOrder = (a: Node, b: Node): number =>
  a.compareDocumentPosition(b) & a.DOCUMENT_POSITION_PRECEDING ? 1 : -1;
