import type { Hub } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import type { Contact } from '../../core/contact.js';
import type { Answer, Hit, Lane } from '../../core/lane.js';
import type { Observer } from '../../core/router.js';
import { lengthOf } from '../../core/space.js';

/** A tap within this many ms and px of the one before is the second of a double tap. */
const [DOUBLE_TAP_TIME, DOUBLE_TAP_DISTANCE] = [500, 40];

/** Swallows the second tap of a double tap whose first has changed the view: in the editor, or in the game. */
export class DoubleTaps {
  /** The last pointer to have gone down, and when it last went down or up. */
  #last: { contact: Contact; time: number } | undefined;
  #ignored: { x: number; y: number; until: number } | undefined;

  /** Works until `signal` aborts. @param owner What the inspector says has taken such a tap. */
  connect({ router }: Hub, owner: Element, signal: AbortSignal): void {
    const observe: Observer = (_, contact) => {
      if (!contact.virtual && contact.owner !== owner) {
        this.#last = { contact, time: performance.now() };
      }
    };
    // A busy page hears of a tap late, so it is the tap's own time that counts.
    const offer = ({ downTime }: Contact): Answer => {
      if (downTime <= this.#ignored!.until) return 'consume';
      this.#ignored = undefined;
      return 'pass';
    };
    const hits = ({ pointer, purpose }: Probe): Hit<Probe>[] => {
      const { x = NaN, y = NaN } = this.#ignored ?? {};
      const away = lengthOf(pointer.clientX - x, pointer.clientY - y) * router.magnification;
      return purpose === 'down' && away <= DOUBLE_TAP_DISTANCE
        ? [{ owner, target: { offer } }]
        : [];
    };
    const lane: Lane<Probe> = { name: 'screen', hits };
    const removeLane = router.addLane(lane);
    router.observers.add(observe);
    signal.addEventListener('abort', () => {
      removeLane();
      router.observers.delete(observe);
      this.#last = undefined;
    });
  }

  /** A view is opening or closing. If a tap has done that, another in the same place does nothing. */
  ignoreNext(): void {
    const now = performance.now();
    if (!this.#last || now - this.#last.time > DOUBLE_TAP_TIME) return;
    const { clientX: x, clientY: y } = this.#last.contact;
    this.#ignored = { x, y, until: now + DOUBLE_TAP_TIME };
  }
}
