// What an action may be declared with: the same settings for `createActions` and `<rg-control>`.
import { findKey } from '../../controls/key-codes.js';
import { keyCodes, keySets, missingAxis, stickKeys } from '../../controls/key-parsers.js';
import type { StickAxis, StickDirections } from '../../controls/stick-value.js';
import { MOUSE_BUTTONS } from '../../core/mouse-buttons.js';
import { readOptions } from '../../core/options.js';
import { deadZone, flag, listOf, numeric, oneOf, text } from '../../core/parsers.js';
import type { Setting } from '../../core/parsers.js';
import { words } from '../../core/words.js';
import { PAD_PRESSABLES, PAD_STICKS } from '../../controls/pad.js';

export type ActionKind = 'button' | 'stick' | 'drag' | 'pinch' | 'aim';

/** An aim is a button that can also be dragged. */
export const isButton = (kind: ActionKind): boolean => kind === 'button' || kind === 'aim';

/** A declaration that has been read, with every setting. Lists are text, with spaces. */
export interface Declaration {
  name: string;
  kind: ActionKind;
  /** Its key in the result of `poll()`, if that is not its name. */
  action: string;
  label: string;
  context: string;
  disabled: boolean;
  keys: string;
  gamepad: string;
  mouse: string;
  emit: string;
  axis: StickAxis;
  deadZone: number;
  directions: StickDirections;
  speed: number;
  turbo: number;
  whilePaused: boolean;
}

/** In the order of `MouseEvent.button`. */
export const BINDABLE_MOUSE_BUTTONS = [...MOUSE_BUTTONS, 'back', 'forward'] as const;
export const MOUSE_PRESSES = [...BINDABLE_MOUSE_BUTTONS, 'wheel-up', 'wheel-down'] as const;
const MOUSE_MOTIONS = ['move', 'drag'];

/** In pixels a second. */
export const DEFAULT_SPEED = 600;
const FASTEST_TURBO = 30;

/** A list of some of `values`, kept as text. It is empty by default. */
export function someOf(...values: string[]): Setting<string> {
  const list = listOf(...values);
  return { ...list, initial: '', parse: (input) => list.parse(input)?.join(' ') };
}

/**
 * Reads a list whose words may be chords.
 * @param readPart Gives undefined for a bad part.
 */
function parseChords(
  input: unknown,
  readPart: (part: string) => string | undefined,
): string | undefined {
  const chords = words(`${input as string}`.replace(/\s*\+\s*/g, '+')).map((chord) =>
    chord.split('+').map((part) => (part ? readPart(part) : undefined)),
  );
  if (chords.flat().includes(undefined)) return undefined;
  return chords.map((parts) => [...new Set(parts)].join('+')).join(' ');
}

/** A list of some of `values`, in which `+` may join buttons. */
function padInputs(...values: string[]): Setting<string> {
  const list = someOf(...values);
  const pressable = oneOf('', ...PAD_PRESSABLES);
  return {
    ...list,
    allowed: `${list.allowed}, or chords such as l1+r1`,
    parse: (input) => list.parse(input) ?? parseChords(input, (part) => pressable.parse(part)),
  };
}

/** What every kind together may be given. `unsuitable` narrows these to one kind. */
export const DECLARATION_SETTINGS = {
  kind: oneOf<ActionKind>('button', 'stick', 'drag', 'pinch', 'aim'),
  action: {
    initial: '',
    allowed: 'one name',
    parse: (input) => (/,/.test(input as string) ? undefined : text().parse(input)),
  },
  label: text(),
  context: {
    initial: 'default',
    allowed: 'a name, or a list of names',
    parse: (input) =>
      typeof input === 'object' && !Array.isArray(input) ? undefined : words(input).join(' '),
  },
  disabled: flag,
  keys: {
    initial: '',
    allowed:
      'KeyboardEvent.codes such as Space, KeyF or ShiftLeft, chords such as ShiftLeft+KeyE, or wasd or arrows',
    parse: (input) => parseChords(input, (part) => findKey(part)?.code) ?? keySets.parse(input),
  },
  gamepad: padInputs(...PAD_PRESSABLES, ...PAD_STICKS),
  mouse: someOf(...MOUSE_PRESSES, ...MOUSE_MOTIONS),
  axis: oneOf<StickAxis>('both', 'x', 'y'),
  deadZone: deadZone(0),
  directions: oneOf<StickDirections>(0, 4, 8),
  speed: numeric(DEFAULT_SPEED, 'a number of pixels a second, above 0', (n) => n > 0),
  turbo: numeric(
    0,
    `from 0 to ${FASTEST_TURBO} presses a second`,
    (n) => n >= 0 && n <= FASTEST_TURBO,
  ),
  whilePaused: flag,
} satisfies { [Name in Exclude<keyof Declaration, 'name' | 'emit'>]: Setting<Declaration[Name]> };

/** The one context that an overlay or an actions object is in. */
export const currentContext: Setting<string> = {
  initial: 'default',
  allowed: 'one name',
  parse: (input) => (words(input).length === 1 ? text().parse(input)?.trim() : undefined),
};

/** How one kind narrows some settings. Null is for a setting that it does not use. */
export type Narrowing = Record<string, Setting | null>;

const STEERED: Narrowing = {
  keys: keySets,
  gamepad: someOf(...PAD_STICKS),
  mouse: null,
  turbo: null,
};

const PRESSED: Narrowing = {
  gamepad: padInputs(...PAD_PRESSABLES),
  mouse: someOf(...MOUSE_PRESSES),
  axis: null,
  deadZone: null,
  directions: null,
  speed: null,
};

export const NARROWINGS: Record<ActionKind, Narrowing> = {
  button: PRESSED,
  aim: PRESSED,
  stick: STEERED,
  drag: { ...STEERED, mouse: someOf(...MOUSE_MOTIONS) },
  pinch: STEERED,
};

/** Says why a value that some kind could use is of no use to this one, if it is not. */
export function unsuitable(
  kind: ActionKind,
  name: string,
  value: unknown,
  narrowing = NARROWINGS[kind],
): string | undefined {
  const narrowed = narrowing[name];
  if (!value || narrowed === undefined || narrowed?.parse(value)) return undefined;
  const owner = kind === 'aim' ? 'an aim' : `a ${kind}`;
  return narrowed
    ? `${name} of ${owner} must be ${narrowed.allowed}, not "${value as string}".`
    : `${name} is not a setting of ${owner}.`;
}

const EMITTED_KEYS: Setting<string> = {
  initial: '',
  allowed: 'KeyboardEvent.codes such as Space, KeyF or ShiftLeft, or wasd or arrows',
  parse: (input) => keyCodes.parse(input) ?? keySets.parse(input),
};

const emittedKeys = { button: keyCodes, aim: keyCodes, stick: stickKeys, drag: null, pinch: null };

/** Reads one action of `createActions`, or throws a `TypeError` that names the field. */
export function readDeclaration(name: string, given: unknown): Declaration {
  const where = `createActions: ${name}: `;
  const settings: Record<string, Setting> = {
    ...DECLARATION_SETTINGS,
    emit: EMITTED_KEYS,
  };
  const declaration = readOptions<Declaration>(where, settings, given);
  const { kind } = declaration;
  const narrowing = { ...NARROWINGS[kind], emit: emittedKeys[kind] };
  for (const [field, value] of Object.entries(declaration)) {
    const fault = value !== settings[field]!.initial && unsuitable(kind, field, value, narrowing);
    if (fault) throw new TypeError(where + fault);
  }
  const axisFault = kind === 'stick' && missingAxis(declaration.emit, declaration.axis);
  if (axisFault) throw new TypeError(where + axisFault);
  return { ...declaration, name };
}
