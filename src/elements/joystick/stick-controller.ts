import type { Cause } from '../../controls/report.js';
import { DEFAULT_KNOB_RATIO, Stick } from '../../controls/stick.js';
import type { StickHooks, StickMode, StickOptions } from '../../controls/stick.js';
import type { Contact } from '../../core/contact.js';
import type { Answer } from '../../core/lane.js';
import { readVector } from '../../core/parsers.js';
import type { Semantics } from '../../coordinator/semantics.js';
import type { ControlElement } from '../base/control-element.js';
import { StickView } from './stick-view.js';
import type { StickPose } from './stick-view.js';

export type StickVisibility = 'always' | 'whenTouched';

export interface StickHost extends ControlElement, Pick<StickOptions, 'axis' | 'directions'> {
  readonly knobRatio?: number;
  readonly visibility: StickVisibility;
}

interface StickControllerHooks extends StickHooks {
  /** Read whenever they are needed. */
  options: StickOptions;
  /** The mode that it acts in. */
  mode(): StickMode;
  /** What to draw in place of the stick's own pose, if other sources can push it too. */
  pose?(own: StickPose): StickPose;
}

/** Makes an element a stick, and draws it. The element puts `view.base` in its shadow root. */
export class StickController {
  readonly stick: Stick;
  readonly view = new StickView();
  readonly #host: StickHost;
  readonly #hooks: StickControllerHooks;

  constructor(host: StickHost, hooks: StickControllerHooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.stick = new Stick(host.port, hooks.options, {
      ...hooks,
      changed: (cause, fields) => {
        if (cause === 'start') host.vibrate();
        if (cause !== 'move') host.setState('active', this.stick.holder);
        hooks.changed(cause, fields);
      },
    });
  }

  /** What it is to automation. */
  get semantics(): Semantics {
    const { valueX, valueY } = this.#pose.value;
    return {
      role: 'joystick',
      value: `${valueX},${valueY}`,
      setValue: (value) => this.setValue(value),
      box: this.view.base,
    };
  }

  /** Answers a pointer's Down, in the mode that it acts in. */
  offer(contact: Contact): Answer {
    return this.stick.offer(contact, this.#hooks.mode());
  }

  /** Holds it at `'x,y'` or `(x, y)`, for a script or a screen reader. False if it cannot be had. */
  setValue(x: number | string, y?: number | string): boolean {
    return this.stick.set('automation', ...readVector(x, y));
  }

  /** Brings its look up to date. Call it when a setting, or a hook's answer, has changed. */
  refresh(): void {
    const { visibility, knobRatio = DEFAULT_KNOB_RATIO, directions, axis } = this.#host;
    const isDpad = directions > 0 && this.#hooks.mode() === 'fixed';
    this.#host.setState('dpad', isDpad);
    this.view.dpadAxis = isDpad ? axis : undefined;
    this.view.base.className = visibility;
    this.view.knobRatio = knobRatio;
    this.paint();
  }

  /** Draws the base and the knob. The element calls this, with the cause, when its value has changed. */
  paint(cause?: Cause): void {
    this.view.draw(this.#pose, cause === 'move' && !!this.stick.holder);
  }

  get #pose(): StickPose {
    return this.#hooks.pose?.(this.stick) ?? this.stick;
  }
}
