import type { StickValue } from '../../controls/stick-value.js';
import { expectMoves } from '../../platform/moving.js';
import { create } from '../base/rg-element.js';

/** Short numbers in px take Chromium's fast path for parsing. */
const translate = (x: number, y: number): string =>
  `translate(${Math.round(x * 4) / 4}px,${Math.round(y * 4) / 4}px)`;

/** A stick's base and knob. Each is moved by one write, outside Lit's updates. */
export class StickView {
  readonly knob = create('div', { part: 'knob' });
  /** Moves the knob, whose own rich style would otherwise be worked out again for each move. */
  readonly #carrier = create('span', {}, this.knob);
  readonly base = create('div', { part: 'base' }, this.#carrier);
  readonly #style = this.#carrier.style;
  #shiftX = 0;
  #shiftY = 0;
  #moving: Animation[] | undefined;

  /** The knob's diameter over the base's. */
  set knobRatio(ratio: number) {
    this.base.style.setProperty('--_rg-knob', `${ratio}`);
  }

  /**
   * The shift is the base's, from its authored place. It and the radius are in pixels.
   * @param moving This is a move of a held stick, so more will follow.
   */
  draw(shiftX: number, shiftY: number, value: StickValue, radius: number, moving: boolean): void {
    if (moving) this.#moving ??= [this.base, this.#carrier].map(expectMoves);
    else {
      for (const animation of this.#moving ?? []) animation.cancel();
      this.#moving = undefined;
    }
    if (shiftX !== this.#shiftX || shiftY !== this.#shiftY) {
      this.base.style.transform = translate((this.#shiftX = shiftX), (this.#shiftY = shiftY));
    }
    this.#style.transform = translate(value.knobX * radius, -value.knobY * radius);
  }
}
