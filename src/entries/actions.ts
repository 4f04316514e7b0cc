export type {
  AimState,
  ButtonState,
  DragState,
  PinchState,
  PolledState,
  StickState,
} from '../actions/model/action-state.js';
export type { ActionKind } from '../actions/model/declaration.js';
export type { PadChoice } from '../controls/pad-choice.js';
export type {
  ActionDeclaration,
  ActionDeclarations,
  DrivenValue,
  StatesOf,
} from '../actions/model/declaration-types.js';
export type { PadButton, PadDirection, PadStick } from '../controls/pad.js';
export type { PadFamily } from '../actions/model/prompts.js';
export type { RumbleOptions } from '../devices/motors.js';
export type {
  ActionProfile,
  ControlProfile,
  PlaceProfile,
  Profile,
} from '../actions/profile/profile.js';
export type { ProfileStatus } from '../actions/profile/profile-store.js';
export { Actions } from '../actions/actions.js';
export type {
  ActionBinding,
  ActionsEventMap,
  ConflictChoice,
  RebindOptions,
} from '../actions/actions.js';
export type { PlayerDevice } from '../actions/sources/player-devices.js';
export { createActions } from '../actions/create-actions.js';
export type { ActionsOptions } from '../actions/create-actions.js';
