import { parseCodes, parseKeySets } from '../../controls/key-codes.js';
import { words } from '../../core/words.js';
import type { ControlKind } from '../../actions/action-state.js';
import { DPAD, PAD_BUTTONS, PAD_STICKS } from '../../actions/pad.js';
import { MOUSE_BUTTONS } from '../../devices/bindings.js';
import type { Bound } from '../../devices/bindings.js';
import { deadZone, flag, listOf, numeric, oneOf, text } from '../../core/parsers.js';
import { keyCode, keySets } from '../../controls/key-parsers.js';
import type { Setting } from '../../core/parsers.js';

/** A list of some of `values`, kept as text. It is empty by default. */
function someOf(...values: string[]): Setting<string> {
  const list = listOf(...values);
  return { ...list, initial: '', parse: (input) => list.parse(input)?.join(' ') };
}

/** A list of names of the page's choosing, kept as text. */
export const names: Setting<string> = {
  initial: 'default',
  allowed: 'a name, or a list of names',
  parse: (input) => text().parse(words(input).join(' ')),
};

const anyKeys: Setting<string> = {
  initial: '',
  allowed: 'KeyboardEvent.codes such as Space, KeyF or ShiftLeft, or wasd or arrows',
  parse: (input) => keySets.parse(input) ?? parseCodes(input)?.join(' '),
};

export const SETTINGS = {
  kind: oneOf('button', 'stick', 'drag', 'pinch'),
  label: text(),
  size: oneOf('medium', 'small', 'large'),
  priority: numeric(50, 'a number', (n) => !isNaN(n)),
  group: text(),
  context: names,
  action: text(),
  keys: anyKeys,
  gamepad: someOf(...PAD_BUTTONS, ...PAD_STICKS),
  mouse: someOf(...MOUSE_BUTTONS, 'move'),
  emit: anyKeys,
  axis: oneOf('both', 'x', 'y'),
  deadZone: deadZone(0),
  directions: oneOf(0, 4, 8),
  mode: oneOf('dynamic', 'fixed', 'following'),
  visibility: oneOf('whenTouched', 'always'),
  speed: numeric(600, 'a number of pixels a second', (n) => !isNaN(n)),
  drag: text(),
  slide: flag,
  toggle: flag,
  checked: flag,
};

const never: Setting = { initial: '', allowed: 'empty', parse: () => undefined };
const steered = { keys: keySets, gamepad: someOf(...PAD_STICKS), mouse: never };

/** What each kind can use of the settings that take more than any one kind can. */
const NARROWED: Record<ControlKind, Record<string, Setting>> = {
  button: {
    gamepad: someOf(...PAD_BUTTONS),
    mouse: someOf(...MOUSE_BUTTONS),
    emit: keyCode,
  },
  stick: { ...steered, emit: keySets },
  drag: { ...steered, mouse: someOf('move'), emit: never },
  pinch: { ...steered, emit: never },
};

export const BINDINGS = ['keys', 'gamepad', 'mouse', 'emit'] as const;

/** Says why a value that some kind could use is of no use to this one, if it is not. */
export function misfit(kind: ControlKind, name: string, value: unknown): string | undefined {
  const narrowed = NARROWED[kind][name];
  return value && narrowed && !narrowed.parse(value)
    ? `${name} of a ${kind} must be ${narrowed.allowed}, not "${value as string}".`
    : undefined;
}

/** The codes that drive a control, from those of its settings that suit its kind. */
export function codesOf(setting: (name: (typeof BINDINGS)[number]) => string): Bound['codes'] {
  const keys = setting('keys');
  return {
    keyboard: parseKeySets(keys)?.flat() ?? parseCodes(keys)!,
    gamepad: words(setting('gamepad')).flatMap((name) => (name === 'dpad' ? DPAD : name)),
    mouse: words(setting('mouse')),
  };
}
