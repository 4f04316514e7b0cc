// What a page does as it loads that cannot be seen afterwards: what it listens to, and what it loads.
import type { View } from '../../platform/frames.js';
import { patch } from '../../platform/patch.js';

export interface Listener {
  type: string;
  /** The listener's own code. The function is not kept, since it may keep much else alive. */
  source: string;
  /** The same for every listener that is the same function. */
  id: number;
  /** An element, a document or a window. */
  target: WeakRef<EventTarget>;
}

export const INPUT_EVENTS = (
  'keydown keyup keypress click mousedown mousemove mouseup pointerdown pointermove pointerup ' +
  'touchstart touchmove touchend'
).split(' ');

/** Of each type. A page may give a listener to each of a thousand tiles. */
const MOST_LISTENERS = 50;
const MOST_ADDRESSES = 2000;
/** Scripts and engines' data. Pictures and sounds say nothing of keys. */
const READABLE = /\.(m?js|json|pck|gz|wasm|unityweb)(\?|#|$)/;

// eslint-disable-next-line @typescript-eslint/unbound-method -- taken before a game can replace it
const { toString } = Function.prototype;

export const sourceOf = (listener: unknown): string =>
  typeof listener === 'function' ? toString.call(listener) : '';

/** The library's own listeners on the page end by a signal, or watch a modifier from the window. */
function isOurs(type: string, options: boolean | AddEventListenerOptions | undefined): boolean {
  if (typeof options !== 'object') return !!options && /^(mouse|pointer)move/.test(type);
  return !!options?.signal && (!!options.capture || type === 'touchmove');
}

export class Notes {
  readonly view: View;
  /** Scripts ran before the notes began, so listeners may be missing from them. */
  readonly isLate: boolean;
  /** What has been loaded, with its size in bytes, or 0 if that is not known. */
  readonly addresses = new Map<string, number>();
  /** Those of them that were loaded as scripts. */
  readonly scripts = new Set<string>();
  readonly #listeners = new Map<string, Listener[]>(INPUT_EVENTS.map((type) => [type, []]));
  readonly #ids = new WeakMap<object, number>();
  #lastId = 0;

  /** @param changed Called when there is something new. */
  constructor(view: View, changed: () => void, signal: AbortSignal) {
    const { scripts, currentScript } = view.document;
    this.view = view;
    this.isLate = !currentScript || scripts[0] !== currentScript;
    const addEventListener = (
      target: EventTarget | undefined,
      original: ((...args: unknown[]) => unknown) | undefined,
      ...args: Parameters<EventTarget['addEventListener']>
    ): void => {
      const [type, listener, options] = args;
      original!(...args);
      const list = this.#listeners.get(type);
      if (!list || !listener || list.length >= MOST_LISTENERS || isOurs(type, options)) return;
      list.push(this.describe(target ?? view, type, listener));
      changed();
    };
    patch(view.EventTarget.prototype, 'addEventListener', 'value', addEventListener, signal);

    const loads = new view.PerformanceObserver((entries) => {
      const count = this.addresses.size;
      for (const entry of entries.getEntries()) this.#loaded(entry as PerformanceResourceTiming);
      if (this.addresses.size > count) changed();
    });
    loads.observe({ type: 'resource', buffered: true });
    signal.addEventListener('abort', () => loads.disconnect());
  }

  get listeners(): Listener[] {
    return [...this.#listeners.values()].flat();
  }

  describe(target: EventTarget, type: string, listener: object): Listener {
    if (!this.#ids.has(listener)) {
      this.#lastId++;
      this.#ids.set(listener, this.#lastId);
    }
    const id = this.#ids.get(listener)!;
    return { type, source: sourceOf(listener), id, target: new WeakRef(target) };
  }

  #loaded({ name, initiatorType, decodedBodySize }: PerformanceResourceTiming): void {
    const isScript = initiatorType === 'script' && !/\.json(\?|$)/.test(name);
    const isNew = !this.addresses.has(name) && this.addresses.size < MOST_ADDRESSES;
    if (!isNew || !(isScript || READABLE.test(name))) return;
    this.addresses.set(name, decodedBodySize);
    if (isScript || /\.m?js(\?|$)/.test(name)) this.scripts.add(name);
  }
}
