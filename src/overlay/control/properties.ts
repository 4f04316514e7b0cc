import type { ControlKind } from '../../actions/action-state.js';
import type { ButtonSize } from '../layout/layout.js';
import type { StickMode } from '../../controls/stick.js';
import type { StickAxis, StickDirections } from '../../controls/stick-value.js';
import { ControlElement } from '../../elements/base/control-element.js';
import { defineSettings } from '../../elements/base/settings.js';
import type { StickVisibility } from '../../elements/joystick/properties.js';
import { SETTINGS } from './settings.js';

/** The attributes and properties of `<rg-control>`. */
export abstract class ControlProperties extends ControlElement {
  /** @internal */
  static override properties = defineSettings(this, SETTINGS);

  /**
   * `button`, `stick`, `drag` or `pinch`.
   * @attr
   * @default 'button'
   */
  declare kind: ControlKind;
  /**
   * A button's text, and its name for screen readers. Its `name`, if this is empty.
   * @attr
   * @default ''
   */
  declare label: string;
  /**
   * A button's radius: `small` is 40 px, `medium` 56 and `large` 72.
   * @attr
   * @default 'medium'
   */
  declare size: ButtonSize;
  /**
   * Buttons with lower numbers are nearer the corner, and the last to go into the fan.
   * @attr
   * @default 50
   */
  declare priority: number;
  /**
   * Buttons of one group are placed one after another.
   * @attr
   * @default ''
   */
  declare group: string;
  /**
   * The contexts of the overlay in which it is live.
   * @attr
   * @default 'default'
   */
  declare context: string;
  /**
   * Its key in the result of `poll()`, if that is not its `name`. Buttons with one action act as one.
   * @attr
   * @default ''
   */
  declare action: string;
  /**
   * Real keys that drive it: codes for a button; otherwise `wasd`, `arrows` or four codes (up, left, down, right).
   * @attr
   * @default ''
   */
  declare keys: string;
  /**
   * Gamepad inputs that drive it, such as `south` for a button, or `left-stick`, `right-stick` and `dpad`.
   * @attr
   * @default ''
   */
  declare gamepad: string;
  /**
   * While the pointer is locked: `left`, `middle` or `right` for a button, `move` for a drag.
   * @attr
   * @default ''
   */
  declare mouse: string;
  /**
   * Keys that it presses: one code for a button; `wasd`, `arrows` or four codes for a stick.
   * @attr
   * @default ''
   */
  declare emit: string;
  /**
   * `x` or `y` keeps a stick to that axis.
   * @attr
   * @default 'both'
   */
  declare axis: StickAxis;
  /**
   * The part of a stick's radius that reads as zero. A gamepad has at least 0.15.
   * @attr dead-zone
   * @default 0
   */
  declare deadZone: number;
  /**
   * 4 or 8 snaps a stick to unit vectors, as a d-pad.
   * @attr
   * @default 0
   */
  declare directions: StickDirections;
  /**
   * A `dynamic` stick starts wherever its zone is touched, and a `following` one also trails the finger. A `fixed` one is in the middle of its zone.
   * @attr
   * @default 'dynamic'
   */
  declare mode: StickMode;
  /**
   * With `always`, a stick is drawn at rest too.
   * @attr
   * @default 'whenTouched'
   */
  declare visibility: StickVisibility;
  /**
   * How many pixels a second a gamepad or keys move a drag. At 600 they double a pinch each second.
   * @attr
   * @default 600
   */
  declare speed: number;
  /**
   * The name of a drag control that this button's finger also moves.
   * @attr
   * @default ''
   */
  declare drag: string;
  /**
   * A held finger rolls between buttons that have this.
   * @attr
   * @default false
   */
  declare slide: boolean;
  /**
   * Each activation of a button flips `checked`.
   * @attr
   * @default false
   */
  declare toggle: boolean;
  /**
   * Whether a toggle is on. The attribute gives only the first state.
   * @attr
   * @default false
   */
  declare checked: boolean;

  /** @internal The options of a stick that a control does not offer. */
  readonly shape = 'circle';
  /** @internal */
  readonly latch = 'none';
  /** @internal */
  readonly holdDelay = 0;
}
