import type { Direction } from '../../core/events.js';
import type { StickAxis, StickValue } from '../../controls/stick-value.js';
import { expectMoves } from '../../platform/moving.js';
import { create } from '../base/rg-element.js';

/** What is drawn. The base's shift from its authored place, and the radius, are in pixels. */
export interface StickPose {
  readonly value: StickValue;
  readonly shiftX: number;
  readonly shiftY: number;
  readonly radius: number;
}

const ARMS = { x: ['left', 'right'], y: ['up', 'down'], both: ['up', 'left', 'down', 'right'] };

/**
 * A long number makes each move slower, because Chromium's fast parser of transforms takes only short
 * numbers in px. So lengths are rounded.
 */
const toQuarterPixel = (length: number): number => Math.round(length * 4) / 4;
const translate = (x: number, y: number): string =>
  `translate(${toQuarterPixel(x)}px,${toQuarterPixel(y)}px)`;

/** A stick's base, with a knob or a d-pad. Each is moved by one write, outside Lit's updates. */
export class StickView {
  readonly knob = create('div', { part: 'knob' });
  /** Moves the knob, whose own rich style would otherwise be worked out again for each move. */
  readonly #carrier = create('span', {}, this.knob);
  readonly base = create('div', { part: 'base' }, this.#carrier);
  readonly #carrierStyle = this.#carrier.style;
  #dpad: HTMLElement | undefined;
  #dpadAxis: StickAxis | undefined;
  #direction: Direction | undefined;
  #shiftX = 0;
  #shiftY = 0;
  #moving: Animation[] | undefined;

  /** The knob's diameter over the base's. */
  set knobRatio(ratio: number) {
    this.base.style.setProperty('--_rg-knob', `${ratio}`);
  }

  /** Draws the arms of a d-pad along an axis, or with none removes them. */
  set dpadAxis(axis: StickAxis | undefined) {
    if (axis === this.#dpadAxis) return;
    this.#dpadAxis = axis;
    this.#direction = undefined;
    this.#dpad?.remove();
    const createArm = (side: string): Element => create('div', { part: `arm ${side}`, id: side });
    this.#dpad = axis && create('div', { part: 'dpad' }, ...ARMS[axis].map(createArm));
    if (this.#dpad) this.base.append(this.#dpad);
  }

  /** @param moving This is a move of a held stick, so more will follow. */
  draw({ shiftX, shiftY, value, radius }: StickPose, moving: boolean): void {
    if (this.#dpad) this.#showDirection(this.#dpad, value.direction);
    if (moving) this.#moving ??= [this.base, this.#carrier].map(expectMoves);
    else {
      for (const animation of this.#moving ?? []) animation.cancel();
      this.#moving = undefined;
    }
    if (shiftX !== this.#shiftX || shiftY !== this.#shiftY) {
      this.#shiftX = shiftX;
      this.#shiftY = shiftY;
      this.base.style.transform = translate(shiftX, shiftY);
    }
    this.#carrierStyle.transform = translate(value.knobX * radius, -value.knobY * radius);
  }

  #showDirection(dpad: Element, direction: Direction): void {
    if (direction === this.#direction) return;
    this.#direction = direction;
    for (const arm of dpad.children) arm.part.toggle('held', direction.includes(arm.id));
  }
}
