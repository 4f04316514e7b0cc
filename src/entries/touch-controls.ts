import { define } from '../elements/base/rg-element.js';
import { RgControl } from '../overlay/control/control.js';
import { RgTouchControls } from '../overlay/touch-controls.js';

export { RgControl, RgTouchControls };
export { RgGestureEvent } from '../controls/look-zone.js';
export type {
  AimState,
  ButtonState,
  DragState,
  PinchState,
  PolledState,
  StickState,
} from '../actions/model/action-state.js';
export type {
  ButtonLayout,
  ButtonSize,
  ControlSize,
  FanLayout,
  OverlayLayout,
  StickLayout,
  ZoneLayout,
} from '../overlay/layout/types.js';
export type { ControlChangeEvent, ControlEventMap } from '../overlay/control/control.js';
export type { ControlDeclaration, ControlOptions } from '../overlay/control/options.js';
export type { OverlayShow } from '../overlay/touch-controls.js';
export type { Subscriber } from '../overlay/subscriptions.js';
export type { ActionKind } from '../actions/model/declaration.js';

define('rg-touch-controls', RgTouchControls);
define('rg-control', RgControl);

declare global {
  interface HTMLElementTagNameMap {
    'rg-control': RgControl;
    'rg-touch-controls': RgTouchControls;
  }
}
