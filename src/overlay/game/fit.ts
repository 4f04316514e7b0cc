import type { Hub } from '../../coordinator/hub.js';
import { clamp } from '../../core/space.js';
import type { View } from '../../emit/frames.js';
import { focusedIn, isTextField } from '../../platform/tree.js';

/** The scales that browsers allow a page. */
const [LEAST_SCALE, GREATEST_SCALE] = [0.1, 10];
/** A change of scale smaller than this part of it is rounding. */
const TOLERANCE = 0.002;

/**
 * Zooms and scrolls a page so that one element fills the screen. It does so through the viewport
 * meta, since under a CSS transform a game would misread the mouse's position.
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
  /** A change is waiting for the fingers to lift. */
  #isDue = false;
  #scale = 0;
  /** Keeps an element that is sized by the viewport from growing as the page zooms out. */
  #cap: { animation: Animation; screenWidth: number } | undefined;

  /** The page is put back when `signal` aborts. */
  constructor({ view, router }: Pick<Hub, 'view' | 'router'>, signal: AbortSignal) {
    const { document } = view;
    const own = [...document.querySelectorAll<HTMLMetaElement>('meta[name=viewport i]')].at(-1);
    const declared = /width\s*=\s*(\d+)/i.exec(own?.content ?? '')?.[1];
    const followsScreen = /device-width|initial-scale/i.test(own?.content ?? '');
    this.#view = view;
    this.#router = router;
    this.#pageWidth = followsScreen && !declared ? undefined : this.#layoutWidth;
    this.#original = own?.content ?? `width=${this.#pageWidth}`;
    this.#meta = Object.assign(document.createElement('meta'), { name: 'viewport' });
    this.#sheet = new view.CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#sheet];

    const refit = (): void => {
      if (!signal.aborted) this.#refit();
    };
    const refitIfDue = (): void => {
      if (this.#isDue) view.requestAnimationFrame(refit);
    };
    view.visualViewport!.addEventListener('resize', refit, { signal });
    view.visualViewport!.addEventListener('scroll', refit, { signal });
    view.addEventListener('scroll', refit, { signal });
    router.observers.add(refitIfDue);
    signal.addEventListener('abort', () => {
      router.observers.delete(refitIfDue);
      this.#undo();
    });
  }

  get #layoutWidth(): number {
    return this.#view.document.documentElement.clientWidth;
  }

  /** The size of the screen, at any zoom. */
  get #screen(): { width: number; height: number } {
    const { width, height, scale } = this.#view.visualViewport!;
    return { width: Math.round(width * scale), height: Math.round(height * scale) };
  }

  /** Call again whenever the element may have moved, or changed its size. */
  show(element: Element): void {
    this.#element = element;
    this.#refit();
  }

  #refit(): void {
    // A new scale is a new viewport, which would cancel a held thumb.
    this.#isDue = this.#router.contacts.some(({ virtual, anchor }) => !virtual || !anchor);
    // An on-screen keyboard takes part of the screen, and the browser keeps the field in view.
    if (this.#isDue || isTextField(focusedIn(this.#view.document))) return;
    const element = this.#element!;
    const screen = this.#screen;
    const isUpright = screen.height > screen.width;
    // Zoomed out, the layout would widen, and a canvas of `width: 100%` would never fit.
    const rules = `max-width:${this.#pageWidth ?? screen.width}px;touch-action:none`;
    this.#sheet.replaceSync(`:root{${rules}}`);
    if (this.#cap?.screenWidth !== screen.width) this.#uncap();

    const { width, height } = element.getBoundingClientRect();
    if (!width || !height) return;
    const fitting = Math.min(screen.width / width, screen.height / height);
    this.#zoom(clamp(fitting, LEAST_SCALE, GREATEST_SCALE));
    if (element.getBoundingClientRect().width > width + 1) {
      const size = { maxWidth: `${width}px`, maxHeight: `${height}px` };
      const animation = element.animate([size, size], Infinity);
      this.#cap = { animation, screenWidth: screen.width };
    }

    if (isUpright) {
      // A short page could not scroll far enough to bring it to the top.
      const top = element.getBoundingClientRect().top + this.#view.scrollY;
      const end = `top:${top}px;height:${screen.height / this.#scale}px`;
      this.#sheet.insertRule(`:root::after{content:"";position:absolute;width:1px;${end}}`);
    }
    const block = isUpright ? 'start' : 'center';
    element.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
  }

  #undo(): void {
    const { document } = this.#view;
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((s) => s !== this.#sheet);
    this.#uncap();
    // Chromium keeps what a viewport meta said after it has gone.
    const { width } = this.#screen;
    this.#meta.content = `initial-scale=${width / (this.#pageWidth ?? width)},${this.#original}`;
    this.#meta.remove();
  }

  #zoom(scale: number): void {
    if (Math.abs(scale / this.#scale - 1) < TOLERANCE) return;
    const scales = ['initial', 'minimum', 'maximum'].map((name) => `${name}-scale=${scale}`);
    const width = `width=${this.#pageWidth ?? 'device-width'}`;
    const kept = this.#original.match(/(viewport-fit|interactive-widget)\s*=\s*[\w-]+/gi) ?? [];
    this.#scale = scale;
    this.#meta.content = [width, ...scales, ...kept].join();
    // The last one counts.
    if (!this.#meta.isConnected) this.#view.document.head.append(this.#meta);
  }

  #uncap(): void {
    this.#cap?.animation.cancel();
    this.#cap = undefined;
  }
}
