import type { StickLatch, StickMode } from '../../controls/stick.js';
import type { StickAxis, StickDirections, StickShape } from '../../controls/stick-value.js';
import { ControlElement } from '../base/control-element.js';
import { deadZone, listOf, milliseconds, numeric, oneOf, text } from '../../core/parsers.js';
import { keySets } from '../../controls/key-parsers.js';
import type { StickVisibility } from './stick-controller.js';
import { defineSettings } from '../base/settings.js';

export type { StickVisibility };
export type StickDevice = 'touch' | 'pen' | 'mouse' | 'keyboard';

/** The attributes and properties of `<rg-joystick>`. */
export abstract class JoystickProperties extends ControlElement {
  /** @internal */
  static override properties = {
    ...defineSettings(this, {
      mode: oneOf('fixed', 'dynamic', 'following'),
      visibility: oneOf('always', 'whenTouched'),
      deadZone: deadZone(0.12),
      knobRatio: numeric(0.42, 'a number from 0 to 1', (n) => n >= 0 && n <= 1),
      devices: listOf('touch', 'pen', 'mouse', 'keyboard'),
      axis: oneOf('both', 'x', 'y'),
      shape: oneOf('circle', 'square'),
      directions: oneOf(0, 4, 8),
      holdDelay: milliseconds,
      latch: oneOf('none', 'x', 'y', 'both'),
      emit: keySets,
      xLabel: text('Left and right'),
      yLabel: text('Up and down'),
    }),
    enabled: { attribute: false, noAccessor: true },
    interactable: { attribute: false, noAccessor: true },
  };

  /**
   * `dynamic` starts wherever its parent's box is touched; `following` also trails the finger.
   * @attr
   * @default 'fixed'
   */
  declare mode: StickMode;
  /**
   * With `whenTouched` it is drawn only while it is held or has keyboard focus.
   * @attr
   * @default 'always'
   */
  declare visibility: StickVisibility;
  /**
   * The part of the radius, up to 0.99, that reads as zero.
   * @attr dead-zone
   * @default 0.12
   */
  declare deadZone: number;
  /**
   * The knob's diameter over the base's.
   * @attr knob-ratio
   * @default 0.42
   */
  declare knobRatio: number;
  /**
   * Which of `touch`, `pen`, `mouse` and `keyboard` drive it. Other pointers pass through.
   * @attr
   * @default 'touch pen mouse keyboard'
   */
  declare devices: readonly StickDevice[] | string;
  /**
   * `x` or `y` keeps it to that axis.
   * @attr
   * @default 'both'
   */
  declare axis: StickAxis;
  /**
   * `square` clamps each axis on its own, so that both can be 1.
   * @attr
   * @default 'circle'
   */
  declare shape: StickShape;
  /**
   * 4 or 8 snaps the output to unit vectors, as a d-pad.
   * @attr
   * @default 0
   */
  declare directions: StickDirections;
  /**
   * It starts only once a contact has rested this many milliseconds. Earlier movement scrolls.
   * @attr hold-delay
   * @default 0
   */
  declare holdDelay: number;
  /**
   * The axis that keeps its value after a pointer's release, as a throttle.
   * @attr
   * @default 'none'
   */
  declare latch: StickLatch;
  /**
   * Keys that it presses: `wasd`, `arrows` or four codes (up, left, down, right).
   * @attr
   * @default ''
   */
  declare emit: string;
  /**
   * What a screen reader calls the horizontal slider.
   * @attr x-label
   * @default 'Left and right'
   */
  declare xLabel: string;
  /**
   * What a screen reader calls the vertical slider.
   * @attr y-label
   * @default 'Up and down'
   */
  declare yLabel: string;
}
