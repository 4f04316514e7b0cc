// How a finger aims an `aim` control. It needs no DOM.
import type { Reading } from '../../actions/model/merge.js';
import { aimReading } from '../../actions/model/push-reading.js';
import type { PointerFields } from '../../core/events.js';

/** The aim is 1 at this many pixels from where the finger landed. */
export const AIM_RADIUS = 96;
/** A finger has left the button once it is more than this many pixels outside it. */
const LEAVING_GAP = 12;

type Position = Pick<PointerFields, 'localX' | 'localY'>;

/** One finger on an aim control, in the control's own pixels. */
export class AimingFinger {
  readonly #landing: Position;
  readonly #radius: number;
  #hasLeft = false;
  /** It has left the button and come back, which is how a player calls a skill off. */
  isBack = false;

  /** @param radius That of the button. */
  constructor({ localX, localY }: Position, radius: number) {
    this.#landing = { localX, localY };
    this.#radius = radius;
  }

  /** Follows the finger, and gives its aim. */
  moveTo({ localX, localY }: Position): Reading {
    const radius = this.#radius;
    const gap = Math.hypot(localX - radius, localY - radius) - radius;
    this.#hasLeft ||= gap > LEAVING_GAP;
    this.isBack = this.#hasLeft && gap <= 0;
    const x = (localX - this.#landing.localX) / AIM_RADIUS;
    const y = (this.#landing.localY - localY) / AIM_RADIUS;
    return aimReading(x, y);
  }
}
