import type { Hub } from '../coordinator/hub.js';
import { findAt } from '../coordinator/lanes/hit-tester.js';
import { sampleOf } from '../core/contact.js';
import type { Bounds, Point } from '../core/space.js';
import { elementAt, outOfFrame, pageIn } from '../platform/frames.js';
import type { View } from '../platform/frames.js';
import { focusTarget, isInControl, keyTarget } from '../emit/hold-keys.js';
import type { EmitOrigin } from '../emit/hold-keys.js';
import { SyntheticGamepad } from '../emit/gamepad.js';
import { SyntheticMouse } from '../emit/mouse.js';
import type { MouseArea } from '../emit/mouse.js';
import { lockedIn } from '../emit/pointer-lock.js';
import { focusAsClick } from '../emit/synthetic-pointer.js';
import { focusedIn, isInside } from '../platform/tree.js';
import { largestOf } from './game-finder.js';

/** Keys that went to one of these would work it, or stop at it. */
const NATIVE_CONTROLS = 'a[href],button,input,select,textarea,summary,[contenteditable]';

/** A page that has only begun to load has no element that could take input. */
function loadedPageIn(frame: Element | undefined): Document | undefined {
  const page = pageIn(frame);
  return page?.documentElement ? page : undefined;
}

/** The game beneath an overlay, as it was last found, and the mouse and the gamepad that play it. */
export class Game implements MouseArea {
  /** What the author has named, else the largest canvas or frame. Without one, the game is the body. */
  element: Element | undefined;
  /** The largest canvas or frame in `element`, else that itself. */
  surface: Element | undefined;
  /** It is wholly scrolled off screen. */
  isAway = false;
  /** Each is told when it may have changed. */
  readonly watchers = new Set<() => void>();
  readonly hub: Hub;
  readonly mouse: SyntheticMouse;
  readonly pad: SyntheticGamepad;
  readonly #overlay: Element;

  /** It is played until `signal` aborts. */
  constructor(hub: Hub, overlay: Element, signal: AbortSignal) {
    this.hub = hub;
    this.#overlay = overlay;
    this.mouse = new SyntheticMouse(hub, this);
    this.pad = new SyntheticGamepad(hub, signal);
  }

  /** The page in the game's frame, if it has one. */
  get page(): Document | undefined {
    return loadedPageIn(this.surface);
  }

  get view(): View {
    return this.page?.defaultView ?? this.hub.view;
  }

  /** The surface, or for a frame the largest canvas in it. */
  get canvas(): Element | undefined {
    const { page } = this;
    return page ? largestOf(page.getElementsByTagName('canvas')) : this.surface;
  }

  bounds(): Bounds {
    const { canvas, surface } = this;
    const rect = (canvas ?? surface ?? this.#overlay).getBoundingClientRect();
    if (!canvas || canvas === surface) return rect;
    const [left, top] = outOfFrame(surface!, [rect.left, rect.top]);
    const [right, bottom] = outOfFrame(surface!, [rect.right, rect.bottom]);
    return { left, top, right, bottom };
  }

  elementAt(point: Point): Element {
    const { document } = this.hub;
    // The browser misses a world's canvas where that has cut-outs, or a mesh covers a panel.
    const { copyTo } = findAt(this.hub, sampleOf('automation', ...point), 'element').probe;
    return copyTo ?? elementAt(document, point, this.#overlay) ?? this.canvas ?? document.body;
  }

  lockedElement(): Element | undefined {
    return lockedIn(this.page) ?? lockedIn(this.hub.document);
  }

  /** Where a control's keys go now. */
  keyTarget(origin: EmitOrigin): Element {
    const inFrame = origin.target && this.page?.querySelector(origin.target);
    if (inFrame) return inFrame;
    const target = keyTarget(origin);
    const page = origin.target ? loadedPageIn(target) : this.page;
    return page ? focusTarget(this.hub, page) : target;
  }

  /** Gives it focus, as a click on it would, unless it has that already. */
  focus(): void {
    const { hub, page } = this;
    const document = page ?? hub.document;
    const inside = (page ? undefined : this.element) ?? document.body ?? document.documentElement;
    const isPlain = (element: Element): boolean =>
      !element.matches(NATIVE_CONTROLS) && !isInControl(hub, element);
    const focused = focusedIn(document, hub.members.closedRoots);
    const hasFocus = document.hasFocus() && focused !== document.body && isInside(focused, inside);
    if (hasFocus && isPlain(focused!)) return;
    const { canvas } = this;
    const { left, top, right, bottom } = this.bounds();
    const centre: Point = [(left + right) / 2, (top + bottom) / 2];
    const clicked = canvas?.matches('canvas') ? canvas : this.elementAt(centre);
    focusAsClick(isInside(clicked, inside) ? clicked : inside, isPlain);
  }
}
