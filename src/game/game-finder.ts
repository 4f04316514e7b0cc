import { pageIn, viewOf } from '../platform/frames.js';
import { queryNear } from '../emit/hold-keys.js';
import { whenDefined } from '../platform/definitions.js';
import { oncePerFrame } from '../platform/once-per-frame.js';
import { isInside } from '../platform/tree.js';
import { areaOf, boxOf } from '../platform/boxes.js';

/** What a game may be drawn on. */
const SCREENS = ['canvas', 'iframe'];

/** A canvas with no more area than this, in px², is a sprite or an icon. It is the game only if it is named. */
const LARGEST_SPRITE = 40 * 40;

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

/** How large a screen is, or 0 for a sprite. A transform counts only where it enlarges. */
function sizeOf(screen: Element, width: number, height: number): number {
  return width * height > LARGEST_SPRITE ? Math.max(width * height, areaOf(screen)) : 0;
}

/** Whether a screen's own pixels are too few for a game. This measures nothing. */
function hasSpriteBitmap(screen: Element): boolean {
  const { localName, width, height } = screen as HTMLCanvasElement;
  return localName === 'canvas' && width * height <= LARGEST_SPRITE;
}

export interface FoundGame {
  /** What each selector names. Of several screens it is the largest: `canvas` may match an icon too. */
  named: (Element | undefined)[];
  /** The first of those, else the largest canvas or frame of our origin. */
  element: Element | undefined;
  /** The largest such screen in `element`, else that itself. */
  surface: Element | undefined;
  /** The largest screen of all, if that is a frame of another origin. */
  foreignFrame: Element | undefined;
}

/**
 * Keeps track of what could be an overlay's game. It looks only at what is added to the page, and
 * measures only what changes its size, so that its cost does not grow with the page.
 */
export class GameFinder {
  readonly #overlay: Element;
  /** Every canvas and frame, with its size once that is known. */
  readonly #screens = new Map<Element, number | undefined>();
  /** The screens whose size is observed. To observe hundreds of sprites would slow every frame. */
  readonly #observed = new Set<Element>();
  /** Custom elements that may get a shadow root when they are defined. */
  readonly #undefinedElements = new Set<Element>();
  readonly #awaitedTags = new Set<string>();
  readonly #mutations: MutationObserver;
  readonly #sizes: ResizeObserver;
  readonly #changedSoon: () => void;
  readonly #frameLoaded: () => void;
  /** What the last search found. */
  #found = new Set<Element>();
  /** A screen that is smaller than this could not have changed the last search. */
  #leastSize = 0;
  /** The selectors of the last search that matched something, and those that did not. */
  #matched: string[] = [];
  #unmatched: string[] = [];

  /** @param changed Called when the game may have come, gone, loaded or changed its size. */
  constructor(overlay: Element, changed: () => void, signal: AbortSignal) {
    const view = viewOf(overlay);
    const { documentElement } = view.document;
    this.#overlay = overlay;
    // What follows may resize something. Inside an observer's callback, that makes the browser report
    // a "ResizeObserver loop" error to the page. So it waits for the next frame.
    this.#changedSoon = oncePerFrame(view, changed, signal);
    this.#frameLoaded = changed;
    this.#sizes = new view.ResizeObserver((entries) => {
      for (const entry of entries) this.#resized(entry);
    });
    const retrySelectors = oncePerFrame(
      view,
      () => this.#unmatched.some((selector) => queryNear(overlay, selector)) && changed(),
      signal,
    );
    this.#mutations = new view.MutationObserver((records) => {
      this.#mutated(records);
      if (this.#unmatched.length) retrySelectors();
    });
    view.addEventListener('load', changed, { signal });
    signal.addEventListener('abort', () => {
      for (const screen of this.#screens.keys()) this.#forget(screen);
      this.#undefinedElements.clear();
      this.#mutations.disconnect();
      this.#sizes.disconnect();
    });
    // The page's height changes when something above the game moves it.
    this.#sizes.observe(documentElement);
    this.#watch(documentElement);
    this.#scan(documentElement);
  }

  find(selectors: string[]): FoundGame {
    const ranked = this.#rankScreens();
    // On a page with several games, an overlay that has a box is for the one in that box.
    const box = boxOf(this.#overlay);
    const winningSizes: number[] = [];
    const largest = (isWanted: (screen: Element) => boolean): Element | undefined => {
      const winner = ranked.find(
        (screen) => isWanted(screen) && isOnPage(screen) && (!box || overlap(screen, box)),
      );
      winningSizes.push(winner ? this.#screens.get(winner)! : 0);
      return winner;
    };

    const named = selectors.map((selector) => {
      if (!selector) return undefined;
      const screen = largest((candidate) => candidate.matches(selector));
      return screen ?? queryNear(this.#overlay, selector) ?? undefined;
    });
    const chosen = named.find(Boolean);
    const screen = largest((one) => !isForeign(one) && (!chosen || isInside(one, chosen)));
    const largestOfAll = largest(() => true);

    this.#matched = selectors.filter((_, index) => named[index]);
    this.#unmatched = selectors.filter((selector, index) => selector && !named[index]);
    this.#leastSize = Math.min(...winningSizes);
    this.#follow(new Set([...named, screen, largestOfAll].flatMap((element) => element ?? [])));
    return {
      named,
      element: chosen ?? screen,
      surface: screen ?? chosen,
      foreignFrame: largestOfAll && isForeign(largestOfAll) ? largestOfAll : undefined,
    };
  }

  /** Whether a selector of the last search matched anything. */
  hasMatched(selector: string): boolean {
    return this.#matched.includes(selector);
  }

  /** The screens that could be a game, largest first. */
  #rankScreens(): Element[] {
    const screens = this.#screens;
    for (const [screen, size] of screens) {
      if (size !== undefined) continue;
      const { clientWidth, clientHeight } = screen;
      screens.set(screen, sizeOf(screen, clientWidth, clientHeight));
      if (screens.get(screen)) this.#observe(screen);
    }
    const large = [...screens.keys()].filter((screen) => screens.get(screen) && screen.isConnected);
    return large.sort((a, b) => screens.get(b)! - screens.get(a)!);
  }

  /** Observes the size of what was found, and no longer that of what was found before. */
  #follow(found: Set<Element>): void {
    const isExtra = (element: Element): boolean =>
      !this.#observed.has(element) && !element.matches(':root');
    for (const element of this.#found) {
      if (!found.has(element) && isExtra(element)) this.#sizes.unobserve(element);
    }
    for (const element of found) {
      if (!this.#found.has(element) && isExtra(element)) this.#sizes.observe(element);
    }
    this.#found = found;
  }

  #resized({ target, contentRect }: ResizeObserverEntry): void {
    if (!this.#observed.has(target)) return this.#changedSoon();
    const size = sizeOf(target, contentRect.width, contentRect.height);
    this.#screens.set(target, size);
    if (this.#found.has(target) || (size && size >= this.#leastSize)) this.#changedSoon();
  }

  #mutated(records: MutationRecord[]): void {
    if (records.some(({ removedNodes }) => removedNodes.length)) this.#forgetRemoved();
    for (const record of records) {
      if (record.attributeName) this.#bitmapChanged(record.target as Element);
      else record.addedNodes.forEach(this.#added);
    }
  }

  readonly #added = (node: Node): void => {
    if ('matches' in node && node.isConnected) this.#scan(node as Element);
  };

  #bitmapChanged(element: Element): void {
    if (this.#screens.has(element) && !hasSpriteBitmap(element)) this.#observe(element);
  }

  #forgetRemoved(): void {
    for (const screen of this.#screens.keys()) if (!screen.isConnected) this.#forget(screen);
    for (const element of this.#undefinedElements) {
      if (!element.isConnected) this.#undefinedElements.delete(element);
    }
    for (const element of this.#found) if (!element.isConnected) this.#changedSoon();
  }

  #forget(screen: Element): void {
    this.#screens.delete(screen);
    if (!this.#observed.delete(screen)) return;
    this.#sizes.unobserve(screen);
    screen.removeEventListener('load', this.#frameLoaded);
  }

  #watch(root: Node): void {
    this.#mutations.observe(root, {
      childList: true,
      subtree: true,
      attributeFilter: ['width', 'height'],
    });
  }

  #scan(element: Element): void {
    const { shadowRoot, localName } = element;
    if (SCREENS.includes(localName)) this.#addScreen(element);
    else if (shadowRoot && !localName.startsWith('rg-')) {
      this.#watch(shadowRoot);
      this.#scanChildren(shadowRoot);
    } else if (localName.includes('-') && !element.matches(':defined')) this.#awaitRoot(element);
    this.#scanChildren(element);
  }

  #scanChildren(parent: ParentNode): void {
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      this.#scan(child);
    }
  }

  #addScreen(screen: Element): void {
    if (this.#overlay.contains(screen)) return;
    // It has been moved, perhaps into the overlay's box or out of it.
    if (this.#screens.get(screen)) this.#changedSoon();
    if (this.#screens.has(screen)) return;
    this.#screens.set(screen, undefined);
    if (!hasSpriteBitmap(screen)) this.#observe(screen);
  }

  #observe(screen: Element): void {
    if (this.#observed.has(screen)) return;
    this.#observed.add(screen);
    this.#sizes.observe(screen);
    if (screen.localName === 'iframe') screen.addEventListener('load', this.#frameLoaded);
  }

  /** A player's element gets its shadow root once its script has loaded. */
  #awaitRoot(element: Element): void {
    const { localName } = element;
    this.#undefinedElements.add(element);
    if (this.#awaitedTags.has(localName)) return;
    this.#awaitedTags.add(localName);
    whenDefined(viewOf(element), localName, new WeakRef(this.#scanDefined));
  }

  readonly #scanDefined = (): void => {
    for (const element of this.#undefinedElements) {
      if (!element.matches(':defined')) continue;
      this.#undefinedElements.delete(element);
      this.#scan(element);
    }
  };
}
