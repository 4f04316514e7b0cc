import { define } from '../elements/base/rg-element.js';
import { RgPressable } from '../elements/pressable/pressable.js';

export { RgPressable };
export { RgPointerEvent } from '../core/events.js';
export type { PressEventMap } from '../core/events.js';

define('rg-pressable', RgPressable);

declare global {
  interface HTMLElementTagNameMap {
    'rg-pressable': RgPressable;
  }
}
