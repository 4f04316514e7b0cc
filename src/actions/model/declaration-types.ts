// Types only. They give `poll()` the declared names and each kind's own fields, and refuse misspellings.
import type { StickAxis, StickDirections } from '../../controls/stick-value.js';
import type { AimState, ButtonState, StateOfKind, StickState } from './action-state.js';
import type { MOUSE_PRESSES } from './declaration.js';
import type { PadButton, PadDirection, PadStick } from '../../controls/pad.js';

/** Words with spaces or commas between them, or in an array. */
type List<Word = string> = string | readonly Word[];

type PadPress = PadButton | PadDirection;

interface SharedDeclaration {
  /** What `prompt` gives for touch. */
  label?: string;
  /** Its key in the result of `poll()`, if that is not its name. Those with one action act as one. */
  action?: string;
  /** The contexts in which it is live. */
  context?: List;
  disabled?: boolean;
  /** It also works while the coordinator is paused. */
  whilePaused?: boolean;
}

export interface ButtonDeclaration extends SharedDeclaration {
  kind?: 'button';
  /** `KeyboardEvent.code`s, any of which holds it. `+` joins some into a chord. */
  keys?: List;
  /** Buttons, directions such as `left-stick-up`, and chords such as `l1+r1`. */
  gamepad?: List<PadPress | `${PadPress}+${string}`>;
  /** Buttons of a mouse and turns of its wheel, while the pointer is locked or in the `mouseArea`. */
  mouse?: List<(typeof MOUSE_PRESSES)[number]>;
  /** Presses a second while it is held, up to 30. */
  turbo?: number;
  /** Keys that it presses. */
  emit?: List;
}

/** A button that a finger can also drag, to aim. Keys and gamepads press it with no aim. */
export interface AimDeclaration extends Omit<ButtonDeclaration, 'kind'> {
  kind: 'aim';
}

interface SteeredDeclaration extends SharedDeclaration {
  /** `wasd`, `arrows` or four codes (up, left, down, right). Several sets may follow each other. */
  keys?: List;
  gamepad?: List<PadStick>;
  axis?: StickAxis;
  /** From 0 to 1, or a percentage. A gamepad has at least 0.15. */
  deadZone?: number | `${number}%`;
  directions?: StickDirections;
}

export interface StickDeclaration extends SteeredDeclaration {
  kind: 'stick';
  /** Keys that it presses: a set as in `keys`. With an `axis`, two will do: left and right, or up and down. */
  emit?: List;
}

export interface DragDeclaration extends SteeredDeclaration {
  kind: 'drag';
  /** `move` follows a locked mouse, and `drag` an unlocked one whose main button is down. */
  mouse?: List<'move' | 'drag'>;
  /** How many pixels a second keys or a gamepad move it. */
  speed?: number;
}

export interface PinchDeclaration extends SteeredDeclaration {
  kind: 'pinch';
  /** At 600, keys or a gamepad double it each second. */
  speed?: number;
}

export interface DeclarationOfKind {
  button: ButtonDeclaration;
  stick: StickDeclaration;
  drag: DragDeclaration;
  pinch: PinchDeclaration;
  aim: AimDeclaration;
}

export type ActionDeclaration = DeclarationOfKind[keyof DeclarationOfKind];
export type ActionDeclarations = Record<string, ActionDeclaration>;

/** Where the compiler does not know the kind exactly, this is each kind that it could be. */
type KindOf<Given> = 'kind' extends keyof Given
  ? (Given['kind'] & keyof DeclarationOfKind) | (Given extends { kind: unknown } ? never : 'button')
  : 'button';

type WordsIn<Text> = Text extends `${infer First},${infer Rest}`
  ? WordsIn<First> | WordsIn<Rest>
  : Text extends `${infer First} ${infer Rest}`
    ? WordsIn<First> | WordsIn<Rest>
    : Text extends `${infer First}+${infer Rest}`
      ? WordsIn<First> | WordsIn<Rest>
      : Exclude<Text, ''>;

type WordOf<Field> = Field extends readonly (infer Word)[] ? Word : never;

/** The words of a list, but for those that the compiler does not know. */
type KnownWords<Given> = Given extends readonly (infer Word)[]
  ? KnownWords<Word>
  : Given extends string
    ? // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only a literal makes a required key.
      {} extends Record<Given, true>
      ? never
      : WordsIn<Lowercase<Given>>
    : never;

/** A list as it was given, if each of its words is allowed, and otherwise a type that names the words that are. */
type CheckedList<Given, Word> = [KnownWords<Given>] extends [Word]
  ? Given
  : { eachWordMustBe: Exclude<Word, `${string}+${string}`> };

type FieldsOf<Allowed> = Allowed extends unknown ? keyof Allowed : never;
type ValueOf<Allowed, Field> = Allowed extends unknown ? Allowed[Field & keyof Allowed] : never;

/**
 * The same declaration, unless it has a field or a button that its kind does not.
 * `OfKind` has the fields of each kind.
 */
export type CheckedDeclaration<Given, OfKind extends DeclarationOfKind = DeclarationOfKind> = {
  [Field in keyof Given]: Field extends FieldsOf<OfKind[KindOf<Given>]>
    ? Field extends 'gamepad' | 'mouse'
      ? CheckedList<Given[Field], WordOf<ValueOf<OfKind[KindOf<Given>], Field>>>
      : Given[Field]
    : never;
};

export type CheckedDeclarations<Given, OfKind extends DeclarationOfKind = DeclarationOfKind> = {
  [Name in keyof Given]: CheckedDeclaration<Given[Name], OfKind>;
};

/** What `drive` takes for an action that polls as `State`. */
export type DrivenValue<State> = State extends AimState
  ? boolean | number | StickState
  : State extends ButtonState
    ? boolean | number
    : State;

type ActionOf<Name, Given> = Given extends { action: infer Action extends string } ? Action : Name;

/** What `poll()` gives for some declarations. */
export type StatesOf<Given> = {
  -readonly [Name in keyof Given as ActionOf<Name, Given[Name]>]: StateOfKind[KindOf<Given[Name]>];
};
