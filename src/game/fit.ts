import type { Hub } from '../coordinator/hub.js';
import { clamp } from '../core/space.js';
import type { View } from '../platform/frames.js';
import { oncePerFrame } from '../platform/once-per-frame.js';
import { focusedIn, isInside, isTextField, targetOf } from '../platform/tree.js';

/** The scales that browsers allow a page. */
const [LEAST_SCALE, GREATEST_SCALE] = [0.1, 10];
/** A change of scale smaller than this part of it is rounding. */
const TOLERANCE = 0.004;
/** A gap of up to this many px at the page's edge is only its margin. */
const PAGE_MARGIN = 16;

/** The viewport metas that fits have made, which another overlay must not take for the page's. */
const ourMetas = new WeakSet<Element>();

/**
 * Whether a game reads the mouse rightly wherever it is put. One that the page centres moves with
 * the window's width anyway. One at the page's edge may take itself to be there.
 */
function mayMove(element: Element): boolean {
  const page = element.ownerDocument.documentElement.getBoundingClientRect();
  const { left, right } = element.getBoundingClientRect();
  const [before, after] = [left - page.left, page.right - right];
  return (
    element.matches('iframe') ||
    (Math.min(before, after) > PAGE_MARGIN && Math.abs(before - after) < PAGE_MARGIN)
  );
}

/**
 * Zooms and scrolls a page so that one element fills the screen. It does so through the viewport
 * meta where it can, since under a CSS transform some games misread the mouse's position.
 */
export class Fit {
  readonly #view: View;
  readonly #router: Hub['router'];
  readonly #meta: HTMLMetaElement;
  readonly #sheet: CSSStyleSheet;
  /** What the page's own viewport meta says. */
  readonly #original: string;
  /** The width that the page is laid out in, unless that is the screen's. */
  readonly #pageWidth: number | undefined;
  #element: Element | undefined;
  #scale = 0;
  #rules = '';
  /** How far down the page must reach for the element to be scrolled to the top. */
  #pageEnd = 0;
  /** Keeps an element that is sized by the viewport from growing as the page zooms out. */
  #cap: Animation | undefined;
  /** Scales the element itself, where the page cannot be zoomed. */
  #transform: Animation | undefined;
  #screenWidth = 0;

  /** The page is put back when `signal` aborts. */
  constructor({ view, router }: Hub, signal: AbortSignal) {
    const { document } = view;
    const metas = [...document.querySelectorAll<HTMLMetaElement>('meta[name=viewport i]')];
    const own = metas.findLast((meta) => !ourMetas.has(meta));
    const content = own?.content ?? '';
    const followsScreen =
      /device-width|initial-scale/i.test(content) && !/width\s*=\s*\d/i.test(content);
    this.#view = view;
    this.#router = router;
    this.#pageWidth = followsScreen ? undefined : document.documentElement.clientWidth;
    this.#original = content || `width=${this.#pageWidth}`;
    this.#meta = Object.assign(document.createElement('meta'), { name: 'viewport' });
    ourMetas.add(this.#meta);
    this.#sheet = new view.CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#sheet];

    const refit = (): void => this.#refit();
    const refitSoon = oncePerFrame(view, refit, signal);
    // A change may have waited for the fingers to lift, and no event tells of a new transform.
    const refitAfterLift = (): void => {
      if (!this.#isHeld) refitSoon();
    };
    const animated = (event: Event): void => {
      if (isInside(this.#element, targetOf(event)!)) refitAfterLift();
    };
    for (const type of ['resize', 'scroll']) {
      view.visualViewport!.addEventListener(type, refit, { signal });
    }
    for (const type of ['scroll', 'focusout', 'fullscreenchange']) {
      view.addEventListener(type, refitAfterLift, { signal });
    }
    for (const type of ['transitionend', 'animationend']) {
      view.addEventListener(type, animated, { signal });
    }
    router.observers.add(refitAfterLift);
    signal.addEventListener('abort', () => {
      router.observers.delete(refitAfterLift);
      this.#undo();
    });
  }

  /** Call again whenever the element may have moved, or changed its size. */
  show(element: Element): void {
    if (element !== this.#element) this.#releaseElement();
    this.#element = element;
    this.#refit();
  }

  #releaseElement(): void {
    this.#cap?.cancel();
    this.#transform?.cancel();
    this.#cap = undefined;
    this.#transform = undefined;
  }

  /** A value that rests or a key that is held does not count, since it may last for ever. */
  get #isHeld(): boolean {
    return this.#router.contacts.some(({ virtual, anchor }) => !virtual || !anchor);
  }

  /** The size of the screen, at any zoom. */
  get #screen(): { width: number; height: number } {
    const { width, height, scale } = this.#view.visualViewport!;
    return { width: Math.round(width * scale), height: Math.round(height * scale) };
  }

  /** The scale at which the page's whole width is seen. */
  get #plainScale(): number {
    const { width } = this.#screen;
    return width / (this.#pageWidth ?? width);
  }

  #refit(): void {
    // A new scale would cancel a held thumb.
    if (this.#isHeld) return;
    const view = this.#view;
    const element = this.#element!;
    const screen = this.#screen;
    const isUpright = screen.height > screen.width;
    if (Math.abs(screen.width - this.#screenWidth) > 1) {
      this.#screenWidth = screen.width;
      this.#scale = 0;
      this.#cap?.cancel();
    } else if (this.#scale && isTextField(focusedIn(view.document))) {
      // With an on-screen keyboard, it is the field that must stay in view.
      return;
    }
    this.#writeRules();

    this.#transform?.cancel();
    const { width, height } = element.getBoundingClientRect();
    if (!width || !height) return;
    const fitting = Math.min(screen.width / width, screen.height / height);
    const scale = clamp(fitting, LEAST_SCALE, GREATEST_SCALE);
    // A viewport meta counts neither in a frame nor in fullscreen.
    const canZoom = view.parent === view && !view.document.fullscreenElement;
    if (canZoom) this.#zoom(element, scale);
    else if (scale < 1 - TOLERANCE || element.matches('iframe')) {
      this.#transform = element.animate({ scale: [`${scale}`, `${scale}`] }, Infinity);
    }

    const below = isUpright ? screen.height / (canZoom ? scale : 1) : 0;
    this.#pageEnd = Math.round(element.getBoundingClientRect().top + view.scrollY + below);
    this.#writeRules();
    const block = isUpright ? 'start' : 'center';
    element.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
  }

  #writeRules(): void {
    const centred = mayMove(this.#element!) ? 'margin-inline:auto' : '';
    // Zoomed out, the layout would widen, and a canvas of `width: 100%` would never fit.
    const rules =
      `:root{max-width:${this.#pageWidth ?? this.#screenWidth}px;touch-action:none;${centred}}` +
      `:root::after{content:"";position:absolute;top:0;left:0;width:1px;height:${this.#pageEnd}px;visibility:hidden}`;
    if (rules !== this.#rules) this.#sheet.replaceSync(rules);
    this.#rules = rules;
  }

  #zoom(element: Element, scale: number): void {
    if (Math.abs(scale / this.#scale - 1) < TOLERANCE) return;
    const { width, height } = element.getBoundingClientRect();
    this.#scale = scale;
    // In Chromium `innerWidth` follows the minimum, and a game that is sized by it would shrink for ever.
    this.#writeMeta(scale, Math.min(scale, this.#plainScale));
    if (element.getBoundingClientRect().width > width + 1) {
      const size = { maxWidth: `${width}px`, maxHeight: `${height}px` };
      this.#cap?.cancel();
      this.#cap = element.animate([size, size], Infinity);
    }
  }

  #writeMeta(scale: number, minimum: number): void {
    this.#meta.content = [
      `width=${this.#pageWidth ?? 'device-width'}`,
      `initial-scale=${scale},minimum-scale=${minimum}`,
      ...(this.#original.match(/(viewport-fit|interactive-widget)\s*=\s*[\w-]+/gi) ?? []),
    ].join();
    // The last one counts.
    if (!this.#meta.isConnected) this.#view.document.head.append(this.#meta);
  }

  #undo(): void {
    const { document } = this.#view;
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((s) => s !== this.#sheet);
    this.#releaseElement();
    if (!this.#meta.isConnected) return;
    // Chromium keeps the scale that a viewport meta has brought about, and all that it said.
    const scale = this.#plainScale;
    this.#writeMeta(scale, scale);
    document.documentElement.getBoundingClientRect();
    this.#meta.content = this.#original;
    this.#meta.remove();
  }
}
