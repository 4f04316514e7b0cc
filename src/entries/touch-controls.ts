import { define } from '../elements/base/rg-element.js';
import { RgControl } from '../overlay/control/control.js';
import { RgTouchControls } from '../overlay/touch-controls.js';

export { RgControl, RgTouchControls };
export { RgGestureEvent } from '../controls/look-zone.js';
export type {
  ButtonState,
  ControlKind,
  DragState,
  PinchState,
  StickState,
} from '../actions/action-state.js';
export type {
  ButtonLayout,
  ButtonSize,
  FanLayout,
  OverlayLayout,
  ZoneLayout,
} from '../overlay/layout/layout.js';
export type { ControlChangeEvent, ControlEventMap } from '../overlay/control/control.js';
export type {
  Actions,
  ControlOptions,
  OverlayShow,
  Subscriber,
} from '../overlay/touch-controls.js';

// The control comes first, since the overlay's fan is one.
define('rg-control', RgControl);
define('rg-touch-controls', RgTouchControls);

declare global {
  interface HTMLElementTagNameMap {
    'rg-control': RgControl;
    'rg-touch-controls': RgTouchControls;
  }
}
