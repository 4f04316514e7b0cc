import type { Stick } from '../../controls/stick.js';
import type { StickResponse } from '../../controls/stick-value.js';
import { create } from '../base/rg-element.js';

export interface SliderSettings extends StickResponse {
  disabled: boolean;
  xLabel: string;
  yLabel: string;
}

const STEP = '0.05';
/** With `directions`, a smaller step would snap back to where it came from. */
const DPAD_STEP = '1';
/** These move a slider that has focus, and nothing would release what they set. */
const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

const createSlider = (): HTMLInputElement =>
  create('input', { type: 'range', min: '-1', max: '1', value: '0', tabindex: '-1' });

/** The two hidden sliders by which a screen reader reads and sets a stick. */
export class AxisSliders {
  readonly x = createSlider();
  readonly y = createSlider();
  readonly #stick: Stick;
  #movedByKey = false;

  constructor(element: HTMLElement, stick: Stick) {
    this.#stick = stick;
    for (const type of ['keydown', 'keyup', 'focusout']) {
      element.addEventListener(type, (event) => {
        this.#movedByKey = type === 'keydown' && SLIDER_KEYS.test((event as KeyboardEvent).key);
      });
    }
    for (const slider of [this.x, this.y]) {
      slider.addEventListener('input', (event) => this.#input(event));
    }
  }

  configure({ axis, directions, disabled, xLabel, yLabel }: SliderSettings): void {
    const shared = { disabled, step: directions ? DPAD_STEP : STEP };
    Object.assign(this.x, shared, { ariaLabel: xLabel, hidden: axis === 'y' });
    Object.assign(this.y, shared, { ariaLabel: yLabel, hidden: axis === 'x' });
  }

  /** Shows the stick's value. */
  update(): void {
    const { holder, value } = this.#stick;
    // Writing to a slider forces layout, which a drag must never do.
    if (holder && !holder.virtual) return;
    if (+this.x.value !== value.valueX) this.x.value = `${value.valueX}`;
    if (+this.y.value !== value.valueY) this.y.value = `${value.valueY}`;
  }

  #input(event: Event): void {
    const { valueX, valueY } = this.#stick.value;
    const x = event.target === this.x ? +this.x.value : valueX;
    const y = event.target === this.y ? +this.y.value : valueY;
    event.stopPropagation();
    if (!this.#movedByKey) this.#stick.set('automation', x, y);
    this.update();
  }
}
