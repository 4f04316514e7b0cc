// A host is `pointer-events: none`, so real input goes through it. This file gives pointer events
// back to what is interactive inside. It works through inherited properties that only a host sets:
//   --_rg-on: auto    in a host
//   --_rg-none: none  in a host
//   --_rg-off: none   in anything translucent, disabled or blocked
import { adoptSheet } from '../../platform/sheets.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import { CONTROLS, hasClickHandler, hitTest, WRAPPERS } from './interactive.js';

const CLEAR = hitTest('translucent');
const SURFACES = ':is(rg-interface-host,rg-world-panel)';
const CLEAR_IN_SURFACE = `:is(${SURFACES}${CLEAR},${SURFACES} ${CLEAR})`;

const SHEET =
  `@layer{:where(${CONTROLS},canvas,${hitTest('hover')},` +
  `:is(${WRAPPERS},[data-rg-onclick]):not(:has(rg-joystick,rg-world)),dialog,[popover])` +
  '{pointer-events:var(--_rg-off,var(--_rg-on,revert-layer))}' +
  `:where(${CLEAR}){--_rg-off:var(--_rg-none);pointer-events:var(--_rg-none,revert-layer)}` +
  // Pages often give every button of a HUD `pointer-events: auto` themselves.
  `${CLEAR_IN_SURFACE},${CLEAR_IN_SURFACE} *{pointer-events:none!important}}`;

const HIT_TESTS = /^\s*(defer|opaque|translucent|hover|)\s*$/i;

const checkedHitTestsOf = sharedPart(
  'checked hit tests',
  () => new WeakMap<Element, string | null>(),
);

/** Keeps everything that is interactive in `host` hittable. Returns what stops it. */
export function passThrough(hub: Hub, host: Element): () => void {
  const { view, document } = hub;
  const watching = new AbortController();
  /** Custom elements that may yet attach a shadow root, which no observer reports. */
  const rootless = new Set<Element>();
  const awaited = new Set<string>();
  /** The components around the host, which can give it content through slots. */
  const components = new Set<Element>();
  /** An element is often visited twice: with its parent, and as it is added to that parent. */
  const checked = checkedHitTestsOf(hub);
  let frame = 0;

  function checkHitTest(element: Element): void {
    const value = element.getAttribute('data-hit-test');
    if (value === (checked.get(element) ?? null)) return;
    checked.set(element, value);
    if (HIT_TESTS.test(value ?? '')) return;
    console.warn(
      `<${element.localName}>: data-hit-test must be defer, opaque, translucent or hover, not "${value}".`,
    );
  }

  function visit(element: Element): void {
    const { shadowRoot, localName } = element;
    checkHitTest(element);
    // A handler set as a property is invisible to selectors.
    if (hasClickHandler(element) && !element.matches(CONTROLS + ',[onclick]')) {
      element.toggleAttribute('data-rg-onclick', true);
    }
    if (localName === 'slot') {
      const component = (element.getRootNode() as ShadowRoot).host;
      if (components.delete(component)) watch(component);
    }
    if (localName.startsWith('rg-') || hub.members.has(element)) return;
    if (shadowRoot) {
      rootless.delete(element);
      adoptSheet(shadowRoot, SHEET);
      watch(shadowRoot);
    } else if (localName.includes('-')) {
      rootless.add(element);
      frame ||= view.requestAnimationFrame(revisit);
      if (awaited.has(localName) || view.customElements.get(localName)) return;
      awaited.add(localName);
      whenDefined(view, localName, new WeakRef(revisit));
    }
  }

  function revisit(): void {
    view.cancelAnimationFrame(frame);
    frame = 0;
    if (watching.signal.aborted) return;
    for (const element of rootless) {
      if (element.shadowRoot) visit(element);
      else if (!element.isConnected) rootless.delete(element);
    }
  }

  function scan(parent: ParentNode): void {
    for (const element of parent.querySelectorAll('*')) visit(element);
  }

  function watch(root: Element | ShadowRoot): void {
    observer.observe(root, { childList: true, subtree: true, attributeFilter: ['data-hit-test'] });
    scan(root);
  }

  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes } of records) {
      if (type === 'attributes') checkHitTest(target as Element);
      if (removedNodes.length && rootless.size) frame ||= view.requestAnimationFrame(revisit);
      for (const node of addedNodes) {
        if (node.nodeType !== 1 || !node.isConnected) continue;
        // A component that renders late may have replaced its root's sheets by now.
        adoptSheet(node.getRootNode() as ShadowRoot, SHEET);
        visit(node as Element);
        scan(node as Element);
      }
    }
  });

  for (let inner: Element | undefined = host; inner;) {
    const root = inner.getRootNode() as ShadowRoot;
    adoptSheet(root, SHEET);
    inner = root.nodeType === 11 ? root.host : undefined;
    if (inner) components.add(inner);
  }
  checkHitTest(host);
  watch(host);
  const options = { signal: watching.signal };
  document.addEventListener('readystatechange', revisit, options);
  return () => {
    watching.abort();
    observer.disconnect();
    view.cancelAnimationFrame(frame);
  };
}

/** Apart from `passThrough`, so that a tag that is never defined does not keep a host alive. */
function whenDefined(view: Window, name: string, then: WeakRef<() => void>): void {
  const call = (): void => then.deref()?.();
  // Names such as SVG's `font-face` are not custom elements, and are refused.
  view.customElements.whenDefined(name).then(call, call);
}
