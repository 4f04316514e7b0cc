// Types only. What `add` and `declare` take: the declaration of an action, and the look of its control.
import type { DeclarationOfKind } from '../../actions/model/declaration-types.js';
import type { RgControl } from './control.js';

type Settings<Name extends keyof RgControl> = Partial<Pick<RgControl, Name>>;

type Shared = Settings<
  'name' | 'id' | 'at' | 'haptic' | 'emitTarget' | 'repeat' | 'bindingKey' | 'automationId'
> & { emit?: string | readonly string[] };
type Sized = Shared & { size?: RgControl['size'] | number };
type Pressed = Sized & Settings<'priority' | 'group' | 'drag'>;

export interface ControlOfKind {
  button: DeclarationOfKind['button'] & Pressed & Settings<'slide' | 'toggle' | 'checked'>;
  aim: DeclarationOfKind['aim'] & Pressed;
  stick: DeclarationOfKind['stick'] & Sized & Settings<'mode' | 'visibility' | 'speed'>;
  drag: DeclarationOfKind['drag'] & Shared;
  pinch: DeclarationOfKind['pinch'] & Shared;
}

/** One entry of `declare`. */
export type ControlDeclaration = ControlOfKind[keyof ControlOfKind] & { name?: never };

type Field<Name> = ControlOfKind[keyof ControlOfKind] extends infer Options
  ? Options extends unknown
    ? Options[Name & keyof Options]
    : never
  : never;

/** The settings of a control of any kind, as properties. */
export type ControlOptions = { name: string } & {
  [
    Name in { [Kind in keyof ControlOfKind]: keyof ControlOfKind[Kind] }[keyof ControlOfKind]
  ]?: Field<Name>;
};
