import { pageIn, viewOf } from '../../emit/frames.js';
import { queryNear } from '../../emit/key-emitter.js';
import { isInside } from '../../platform/tree.js';
import { areaOf, boxOf } from '../screen/box.js';

/** What a game may be drawn on. */
const SCREENS = 'canvas,iframe';

/** The largest of some elements, if any has an area. */
export function largestOf(elements: Iterable<Element>): Element | undefined {
  const sized = [...elements].map((element) => ({ element, area: areaOf(element) }));
  return sized.filter(({ area }) => area).sort((a, b) => b.area - a.area)[0]?.element;
}

const isForeign = (screen: Element): boolean => screen.matches('iframe') && !pageIn(screen);

function overlap(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Some games keep a canvas for their own use far off the page's corner. */
function isOnPage(screen: Element): boolean {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = screen as HTMLElement;
  return offsetLeft + offsetWidth > 0 && offsetTop + offsetHeight > 0;
}

/**
 * Keeps track of what could be an overlay's game. It looks only at what is added to the page, so
 * that finding the game costs the same on a page of any size.
 */
export class GameFinder {
  readonly #overlay: Element;
  readonly #changed: () => void;
  readonly #signal: AbortSignal;
  readonly #screens = new Set<Element>();
  readonly #additions: MutationObserver;
  readonly #sizes: ResizeObserver;
  /** The selectors that last matched nothing. */
  #unmatched: string[] = [];

  /** @param changed Called when something may have appeared, gone, loaded or changed its size. */
  constructor(overlay: Element, changed: () => void, signal: AbortSignal) {
    const view = viewOf(overlay);
    const { documentElement } = view.document;
    this.#overlay = overlay;
    this.#changed = changed;
    this.#signal = signal;
    // What follows may resize something, which inside this callback would be a page error.
    this.#sizes = new view.ResizeObserver(() => view.requestAnimationFrame(changed));
    this.#additions = new view.MutationObserver((records) => {
      for (const { addedNodes } of records) {
        for (const node of addedNodes) if ('matches' in node) this.#scan(node as Element);
      }
      if (this.#unmatched.some((selector) => queryNear(overlay, selector))) changed();
    });
    view.addEventListener('load', changed, { signal });
    signal.addEventListener('abort', () => {
      this.#additions.disconnect();
      this.#sizes.disconnect();
    });
    // The page's height changes when something above the game moves it.
    this.#sizes.observe(documentElement);
    this.#watch(documentElement);
    this.#scan(documentElement);
  }

  /** What each selector names. Of several screens it is the largest: `canvas` may match an icon too. */
  findNamed(selectors: string[]): (Element | undefined)[] {
    const found = selectors.map((selector) => {
      if (!selector) return undefined;
      const screens = this.#inReach().filter((screen) => screen.matches(selector));
      return largestOf(screens) ?? queryNear(this.#overlay, selector) ?? undefined;
    });
    this.#unmatched = selectors.filter((selector, index) => selector && !found[index]);
    for (const element of found) if (element) this.#sizes.observe(element);
    return found;
  }

  /** The largest canvas or frame of our origin, inside an element or anywhere. */
  largestScreen(inside?: Element): Element | undefined {
    const isWanted = (screen: Element): boolean => !inside || isInside(screen, inside);
    return largestOf(this.#inReach().filter((screen) => !isForeign(screen) && isWanted(screen)));
  }

  /** The largest screen of all, if that is a frame of another origin. */
  foreignFrame(): Element | undefined {
    const largest = largestOf(this.#inReach());
    return largest && isForeign(largest) ? largest : undefined;
  }

  /** On a page with several games, an overlay that has a box is for the one in that box. */
  #inReach(): Element[] {
    for (const screen of this.#screens) {
      if (screen.isConnected) continue;
      this.#screens.delete(screen);
      this.#sizes.unobserve(screen);
    }
    const box = boxOf(this.#overlay);
    return [...this.#screens].filter(
      (screen) => isOnPage(screen) && (!box || overlap(screen, box)),
    );
  }

  #watch(root: Node): void {
    this.#additions.observe(root, { childList: true, subtree: true });
  }

  #scan(element: Element): void {
    const { shadowRoot, localName } = element;
    const signal = this.#signal;
    if (signal.aborted) return;
    if (element.matches(SCREENS) && !isInside(element, this.#overlay)) {
      this.#screens.add(element);
      this.#sizes.observe(element);
      element.addEventListener('load', this.#changed, { signal });
    } else if (shadowRoot && !localName.startsWith('rg-')) {
      this.#watch(shadowRoot);
      for (const child of shadowRoot.children) this.#scan(child);
    } else if (localName.includes('-') && !element.matches(':defined')) {
      // A player's element gets its shadow root once its script has loaded.
      const defined = viewOf(element).customElements.whenDefined(localName);
      void defined.then(() => element.shadowRoot && this.#scan(element));
    }
    for (const child of element.children) this.#scan(child);
  }
}
