// Types only. They give `poll()` the declared names and each kind's own fields, and refuse misspellings.
import type { StickAxis, StickDirections } from '../../controls/stick-value.js';
import type { MOUSE_BUTTONS } from '../../core/mouse-buttons.js';
import type { StateOfKind } from './action-state.js';
import type { PadButton, PadStick } from '../../controls/pad.js';

/** Words with spaces or commas between them, or in an array. */
type List<Word = string> = string | readonly Word[];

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
  /** `KeyboardEvent.code`s, any of which holds it. */
  keys?: List;
  gamepad?: List<PadButton>;
  /** Buttons of a mouse, while the pointer is locked. */
  mouse?: List<(typeof MOUSE_BUTTONS)[number]>;
  /** Presses a second while it is held, up to 30. */
  turbo?: number;
  /** Keys that it presses. */
  emit?: List;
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

interface DeclarationOfKind {
  button: ButtonDeclaration;
  stick: StickDeclaration;
  drag: DragDeclaration;
  pinch: PinchDeclaration;
}

export type ActionDeclaration = DeclarationOfKind[keyof DeclarationOfKind];
export type ActionDeclarations = Record<string, ActionDeclaration>;

type KindOf<Given> = Given extends { kind: infer Kind extends keyof DeclarationOfKind }
  ? Kind
  : 'button';

type WordsIn<Text> = Text extends `${infer First},${infer Rest}`
  ? WordsIn<First> | WordsIn<Rest>
  : Text extends `${infer First} ${infer Rest}`
    ? WordsIn<First> | WordsIn<Rest>
    : Exclude<Text, ''>;

type WordOf<Field> = Field extends readonly (infer Word)[] ? Word : never;

/** A list as it was given, if each of its words is allowed, and otherwise the words that are. */
type CheckedList<Given, Word> = string extends Given
  ? Given
  : Given extends string
    ? [WordsIn<Lowercase<Given>>] extends [Word]
      ? Given
      : Word
    : Given;

type CheckedDeclaration<Given, Allowed> = {
  [Field in keyof Given]: Field extends keyof Allowed
    ? Field extends 'gamepad' | 'mouse'
      ? CheckedList<Given[Field], WordOf<Allowed[Field]>>
      : Given[Field]
    : never;
};

/** The same declarations, unless one has a field or a button that its kind does not. */
export type CheckedDeclarations<Given> = {
  [Name in keyof Given]: CheckedDeclaration<Given[Name], DeclarationOfKind[KindOf<Given[Name]>]>;
};

type ActionOf<Name, Given> = Given extends { action: infer Action extends string } ? Action : Name;

/** What `poll()` gives for some declarations. */
export type StatesOf<Given> = {
  -readonly [Name in keyof Given as ActionOf<Name, Given[Name]>]: StateOfKind[KindOf<Given[Name]>];
};
