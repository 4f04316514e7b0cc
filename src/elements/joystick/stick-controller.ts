import type { ReactiveController } from '@lit/reactive-element';
import type { Cause, Frame } from '../../controls/report.js';
import { DEFAULT_KNOB_RATIO, Stick } from '../../controls/stick.js';
import type { StickMode, StickOptions } from '../../controls/stick.js';
import { readVector } from '../../core/parsers.js';
import type { Bounds } from '../../core/space.js';
import type { Semantics } from '../../coordinator/semantics.js';
import { vibrate } from '../base/control-host.js';
import type { ControlHost } from '../base/control-host.js';
import { StickView } from './stick-view.js';
import type { StickPose } from './stick-view.js';

export type { StickPose };

export type StickVisibility = 'always' | 'whenTouched';

export interface StickHost extends ControlHost, Pick<StickOptions, 'axis' | 'directions'> {
  readonly knobRatio?: number;
  readonly visibility: StickVisibility;
}

export interface StickControllerHooks {
  /** Read whenever they are needed. */
  options: StickOptions;
  /** Whether it may start now. */
  ready(): boolean;
  /** The mode that it acts in. */
  mode(): StickMode;
  /** Where a following stick's centre may go, in the stick's own coordinates. */
  region(frame: Frame): Bounds;
  /** Its state has changed. Listeners hear of it next, so this is where keys are emitted. */
  changed?(cause: Cause): void;
  /** Takes its events, which otherwise go to the element. Returns false for one that was prevented. */
  dispatch?(event: Event): boolean;
  /** What to draw in place of the stick's own pose, if other sources can push it too. */
  pose?(own: StickPose): StickPose;
}

/** Makes an element a stick, and draws it. The element puts `view.base` in its shadow root. */
export class StickController implements ReactiveController {
  readonly stick: Stick;
  readonly view = new StickView();
  readonly #host: StickHost;
  readonly #hooks: StickControllerHooks;

  constructor(host: StickHost, hooks: StickControllerHooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.stick = new Stick(host.port, hooks.options, {
      ready: () => hooks.ready(),
      region: (frame) => hooks.region(frame),
      changed: (cause) => this.#changed(cause),
      dispatch: hooks.dispatch?.bind(hooks),
    });
    host.addController(this);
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

  /**
   * Draws the base and the knob. Call it when another source has pushed it.
   * @param moving This is a move of a held stick, so more will follow.
   */
  paint(moving = false): void {
    this.view.draw(this.#pose, moving);
  }

  hostConnected(): void {
    this.refresh();
  }

  get #pose(): StickPose {
    return this.#hooks.pose?.(this.stick) ?? this.stick;
  }

  #changed(cause: Cause): void {
    const { holder } = this.stick;
    if (cause === 'start') vibrate(this.#host);
    if (cause !== 'move') this.#host.setState('active', holder);
    this.#hooks.changed?.(cause);
    this.paint(cause === 'move' && !!holder);
  }
}
