// A host is `pointer-events: none`, so real input goes through it. This file gives pointer events
// back to what is interactive inside. It works through inherited properties that only a host sets:
//   --_rg-on: auto    in a host
//   --_rg-none: none  in a host
//   --_rg-off: none   in anything translucent, disabled or blocked
import { whenDefined } from '../../platform/definitions.js';
import { adoptDefaults } from '../../platform/layers.js';
import { oncePerFrame } from '../../platform/once-per-frame.js';
import { hostOf, isInside } from '../../platform/tree.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import { CONTROLS, DRAG_MARK, hitTest, WRAPPERS } from './interactive.js';
import { CLICK_MARK, DragMarks, markClickHandler } from './marks.js';

const CLEAR = hitTest('translucent');
const SURFACES = ':is(rg-interface-host,rg-world-panel)';
const CLEAR_IN_SURFACE = `:is(${SURFACES}${CLEAR},${SURFACES} ${CLEAR})`;

const RULES =
  `:where(${CONTROLS},canvas,${hitTest('hover')},[${DRAG_MARK}],` +
  `:is(${WRAPPERS},[${CLICK_MARK}]):not(:has(rg-joystick,rg-world)),dialog,[popover])` +
  ':where(:not(rg-touch-controls))' +
  '{pointer-events:var(--_rg-off,var(--_rg-on,revert-layer))}' +
  `:where(${CLEAR}){--_rg-off:var(--_rg-none);pointer-events:var(--_rg-none,revert-layer)}` +
  // Pages often give every button of a HUD `pointer-events: auto` themselves.
  `${CLEAR_IN_SURFACE},${CLEAR_IN_SURFACE} *{pointer-events:none!important}`;

const HIT_TESTS = /^\s*(defer|opaque|translucent|hover|)\s*$/i;

/** An element is often visited twice: with its parent, and as it is added to that parent. */
const checkedHitTestsOf = sharedPart(
  'checked hit tests',
  () => new WeakMap<Element, string | null>(),
);

/** Follows what is in one host or panel, through open shadow roots and slots. */
class ContentWatcher {
  readonly #hub: Hub;
  readonly #host: Element;
  readonly #stopped = new AbortController();
  readonly #mutations = new MutationObserver((records) => {
    if (records.some(({ removedNodes }) => removedNodes.length)) this.#forgetRemoved();
    for (const record of records) this.#changed(record);
  });
  /** The elements that have been changed or are observed, each with what ends that. */
  readonly #touched = new Map<Element, AbortController>();
  /** Custom elements that may yet attach a shadow root, which no observer reports. */
  readonly #rootless = new Set<Element>();
  /** The tags whose definition is awaited. */
  readonly #awaited = new Set<string>();
  /** The components around the host, which can give it content through slots. */
  readonly #components = new Set<Element>();
  /** What is watched as a whole: the host, and those of the components that have a slot in it. */
  readonly #containers: Element[];
  readonly #revisitSoon: () => void;
  /** Only a panel has these. */
  #dragMarks: DragMarks | undefined;

  constructor(hub: Hub, host: Element) {
    const { signal } = this.#stopped;
    this.#hub = hub;
    this.#host = host;
    this.#containers = [host];
    this.#revisitSoon = oncePerFrame(hub.view, this.#revisit, signal);
    for (let inner: Element | undefined = host; inner;) {
      const root = inner.getRootNode() as ShadowRoot;
      adoptDefaults(root, RULES, signal);
      inner = hostOf(root);
      if (inner) this.#components.add(inner);
    }
    this.#checkHitTest(host);
    this.#watch(host);
    hub.document.addEventListener('readystatechange', this.#revisit, { signal });
    // By then it has joined, and said what it is.
    queueMicrotask(() => {
      if (!signal.aborted && hub.members.get(host)?.kind === 'panel') this.#startMarkingDrags();
    });
  }

  stop(): void {
    this.#stopped.abort();
    this.#mutations.disconnect();
    this.#rootless.clear();
    for (const touched of this.#touched.values()) touched.abort();
  }

  readonly #holds = (element: Element): boolean =>
    this.#containers.some((around) => around.contains(element) || isInside(element, around));

  readonly #untilGone = (element: Element): AbortSignal => {
    if (!this.#touched.has(element)) this.#touched.set(element, new AbortController());
    return this.#touched.get(element)!.signal;
  };

  #forgetRemoved(): void {
    for (const element of this.#rootless) if (!this.#holds(element)) this.#rootless.delete(element);
    for (const [element, touched] of this.#touched) {
      if (this.#holds(element)) continue;
      this.#touched.delete(element);
      touched.abort();
    }
  }

  #startMarkingDrags(): void {
    const { view, document } = this.#hub;
    const { signal } = this.#stopped;
    const examineAll = (): void => {
      this.#dragMarks!.examine(this.#host);
      this.#watch(this.#host);
    };
    const onLoad = ({ target }: Event): void => {
      if ((target as Partial<LinkStyle>).sheet) examineAll();
    };
    this.#dragMarks = new DragMarks(view, this.#holds, this.#untilGone, signal);
    document.addEventListener('load', onLoad, { capture: true, signal });
    examineAll();
  }

  #watch(root: Element | ShadowRoot): void {
    const attributeFilter = ['data-hit-test', ...(this.#dragMarks ? ['class', 'style'] : [])];
    this.#mutations.observe(root, { childList: true, subtree: true, attributeFilter });
    this.#visitInside(root);
  }

  #changed({ target, attributeName, addedNodes }: MutationRecord): void {
    const element = target as Element;
    if (attributeName === 'data-hit-test') return this.#checkHitTest(element);
    // Name tags and health bars change their style on every frame.
    const matters = `[${DRAG_MARK}],[style*=overflow],[style*=touch-action]`;
    if (attributeName === 'style' && !element.matches(matters)) return;
    if (element.nodeType === element.ELEMENT_NODE) this.#dragMarks?.examine(element);
    if (attributeName === 'class' && this.#holds(element)) this.#visitInside(element);
    for (const node of addedNodes) {
      // An observer cannot let go of one shadow root, so it still reports those that have left.
      if (node.nodeType !== node.ELEMENT_NODE || !this.#holds(node as Element)) continue;
      // A component that renders late may have replaced its root's sheets by now.
      this.#style(node.getRootNode() as ShadowRoot);
      this.#visit(node as Element);
      this.#visitInside(node as Element);
    }
  }

  #style(root: ShadowRoot): void {
    const isContent = hostOf(root) && this.#holds(root.host);
    adoptDefaults(root, RULES, isContent ? this.#untilGone(root.host) : this.#stopped.signal);
  }

  #visitInside(parent: ParentNode): void {
    for (const element of parent.querySelectorAll('*')) this.#visit(element);
  }

  #visit(element: Element): void {
    const { shadowRoot, localName } = element;
    this.#checkHitTest(element);
    markClickHandler(element, this.#untilGone);
    if (localName === 'slot') {
      const component = (element.getRootNode() as ShadowRoot).host;
      if (this.#components.delete(component)) {
        this.#containers.push(component);
        this.#watch(component);
      }
    }
    // Our own elements join after the host around them, so until then only their tags tell.
    if (localName.startsWith('rg-') || this.#hub.members.has(element)) return;
    this.#dragMarks?.examine(element);
    if (shadowRoot) {
      this.#rootless.delete(element);
      this.#style(shadowRoot);
      this.#watch(shadowRoot);
    } else if (localName.includes('-')) this.#awaitRoot(element);
  }

  #awaitRoot(element: Element): void {
    const { view } = this.#hub;
    const { localName } = element;
    this.#rootless.add(element);
    this.#revisitSoon();
    if (this.#awaited.has(localName) || view.customElements.get(localName)) return;
    this.#awaited.add(localName);
    whenDefined(view, localName, new WeakRef(this.#revisit));
  }

  readonly #revisit = (): void => {
    for (const element of this.#rootless) if (element.shadowRoot) this.#visit(element);
  };

  #checkHitTest(element: Element): void {
    const checked = checkedHitTestsOf(this.#hub);
    const value = element.getAttribute('data-hit-test');
    if (value === (checked.get(element) ?? null)) return;
    checked.set(element, value);
    if (HIT_TESTS.test(value ?? '')) return;
    console.warn(
      `<${element.localName}>: data-hit-test must be defer, opaque, translucent or hover, not "${value}".`,
    );
  }
}

/** Keeps everything that is interactive in `host` hittable. Returns what stops it. */
export function passThrough(hub: Hub, host: Element): () => void {
  const watcher = new ContentWatcher(hub, host);
  return () => watcher.stop();
}
