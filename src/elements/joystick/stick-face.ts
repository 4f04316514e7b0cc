import type { StickValue } from '../../controls/stick-value.js';
import { StickView } from './stick-view.js';

export class StickFace {
  readonly #view = new StickView();
  readonly base = this.#view.base;

  set knobRatio(ratio: number) {
    this.#view.knobRatio = ratio;
  }

  draw(shiftX: number, shiftY: number, value: StickValue, radius: number, moving: boolean): void {
    this.#view.draw({ shiftX, shiftY, value, radius }, moving);
  }
}
