// Types only. The events of controls bubble, so any element, document or window can hear them.
import type { RgGestureEvent } from '../../controls/look-zone.js';
import type {
  PressEventMap,
  RgJoystickEvent,
  RgPointerEvent,
  StickEventMap,
} from '../../core/events.js';

/** The names that an overlay's control fires too, where an ancestor cannot count on a stick's fields. */
interface Shared {
  'rg-change': RgJoystickEvent | RgGestureEvent;
  'rg-offer': RgPointerEvent;
  'rg-tap': RgPointerEvent;
}

export type BubblingEventMap = PressEventMap & Omit<StickEventMap, keyof Shared> & Shared;

declare global {
  interface GlobalEventHandlersEventMap extends BubblingEventMap {}
}
