import { define } from '../elements/base/rg-element.js';
import { RgJoystick } from '../elements/joystick/joystick.js';

export { RgJoystick };
export { RgJoystickEvent } from '../core/events.js';
export type { Direction, StickEventMap } from '../core/events.js';
export type { StickLatch, StickMode } from '../controls/stick.js';
export type { StickAxis, StickDirections, StickShape } from '../controls/stick-value.js';
export type { StickDevice } from '../elements/joystick/joystick.js';
export type { StickVisibility } from '../elements/joystick/stick-controller.js';

define('rg-joystick', RgJoystick);

declare global {
  interface HTMLElementTagNameMap {
    'rg-joystick': RgJoystick;
  }
}
