import { define } from '../elements/base/rg-element.js';
import { RgControl } from '../elements/control/control.js';
import { RgTouchControls } from '../elements/touch-controls/touch-controls.js';

export { RgControl, RgTouchControls };
export { RgGestureEvent } from '../controls/look-zone.js';
export type {
  ButtonState,
  ControlKind,
  DragState,
  PinchState,
  StickState,
} from '../controls/action-state.js';
export type {
  ButtonLayout,
  ButtonSize,
  FanLayout,
  OverlayLayout,
  ZoneLayout,
} from '../controls/overlay-layout.js';
export type { ControlChangeEvent, ControlEventMap } from '../elements/control/control.js';
export type {
  Actions,
  ControlOptions,
  OverlayShow,
  Subscriber,
} from '../elements/touch-controls/touch-controls.js';

// The control comes first, since the overlay's fan is one.
define('rg-control', RgControl);
define('rg-touch-controls', RgTouchControls);

declare global {
  interface HTMLElementTagNameMap {
    'rg-control': RgControl;
    'rg-touch-controls': RgTouchControls;
  }
}
