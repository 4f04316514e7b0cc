import type { SlideButton } from '../controls/slide.js';
import type { Hub } from '../coordinator/hub.js';
import { ownerAt } from '../coordinator/lanes/hit-tester.js';
import type { Probe } from '../coordinator/lanes/probe.js';
import type { Contact, Sample } from '../core/contact.js';
import type { Hit, Lane } from '../core/lane.js';
import { measure } from '../platform/measure.js';
import { isReachable, styleOf } from '../platform/tree.js';
import type { RgControl } from './control/control.js';
import { gapTo } from './layout/geometry.js';
import type { Circle, Rect } from './layout/types.js';
import { coverAt } from './screen/cover.js';
import type { RgTouchControls } from './touch-controls.js';

/** A finger this many pixels outside a button, on nothing interactive, is still that button's. */
const NEAR_MISS = 12;
/** How many `slide` buttons one thumb can hold. */
const MOST_UNDER_A_THUMB = 2;

/** Finds the buttons that an overlay has drawn by their shapes. */
export class DrawnButtons {
  readonly #overlay: RgTouchControls;
  readonly #shapes = new Map<Element, Circle | Rect>();

  constructor(overlay: RgTouchControls) {
    this.#overlay = overlay;
  }

  add(element: Element, shape: Circle | Rect): void {
    this.#shapes.set(element, shape);
  }

  clear(): void {
    this.#shapes.clear();
  }

  /**
   * The browser's own hit test does not find them under a clear layer or beside a fullscreen
   * element, and knows nothing of a near miss.
   */
  laneIn(hub: Hub): Lane<Probe> {
    return { name: 'screen', hits: (probe) => this.#hits(hub, probe) };
  }

  /** A thumb also holds a neighbour that it is near. */
  slidesNear(contact: Contact): SlideButton[] {
    const near = this.#near(contact).map(([element]) => element as Partial<RgControl>);
    return near.flatMap(({ button }) => button?.slideButton ?? []).slice(0, MOST_UNDER_A_THUMB);
  }

  /** Those within a near miss of a pointer, nearest first, each with its distance from the rim. */
  #near({ clientX, clientY }: Sample): [element: Element, gap: number][] {
    const [x = NaN, y = NaN] = measure(this.#overlay).toLocal(clientX, clientY) ?? [];
    return [...this.#shapes]
      .map(([element, shape]): [Element, number] => [element, gapTo(shape, [x, y])])
      .filter(([, gap]) => gap <= NEAR_MISS)
      .sort(([, a], [, b]) => a - b);
  }

  *#hits(hub: Hub, probe: Probe): Generator<Hit<Probe>> {
    const { pointer, purpose, path, aimed } = probe;
    if (purpose === 'hover' || aimed) return;
    this.#overlay.view.flush();
    // One that the browser has hit is the screen lane's, whatever shape the page has given it.
    if (!this.#shapes.size || path.some((step) => this.#shapes.has(step))) return;
    const [owner, gap = 0] = this.#near(pointer)[0] ?? [];
    // A finger that lifts just beside the button that it holds has also lifted on it.
    const mayMiss = (): boolean =>
      purpose === 'down'
        ? [undefined, owner].includes(ownerAt(hub, pointer) as Element)
        : !!(owner as Partial<RgControl>).pressed;
    if (
      !owner ||
      (gap > 0 && !(pointer.device === 'touch' && mayMiss())) ||
      coverAt(hub, this.#overlay, probe)
    )
      return;
    if (!isReachable(owner) || styleOf(owner).pointerEvents === 'none') return;
    const target = hub.members.get(owner)?.control?.();
    if (target) yield { owner, target };
  }
}
