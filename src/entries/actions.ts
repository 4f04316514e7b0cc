export type {
  ButtonState,
  DragState,
  PinchState,
  PolledState,
  StickState,
} from '../actions/action-state.js';
export type { ActionKind } from '../actions/declaration.js';
export type {
  ActionDeclaration,
  ActionDeclarations,
  StatesOf,
} from '../actions/declaration-types.js';
export type { PadButton, PadStick } from '../actions/pad.js';
export type { ActionProfile, ControlProfile, PlaceProfile, Profile } from '../actions/profile.js';
export type { ProfileStatus } from '../actions/profile-store.js';
export { Actions } from '../devices/actions.js';
export type { ActionsEventMap, RebindOptions } from '../devices/actions.js';
export type { PlayerDevice } from '../devices/player-devices.js';
export { createActions } from '../emit/create-actions.js';
export type { ActionsOptions } from '../emit/create-actions.js';
