import { DECLARATION_SETTINGS, NARROWINGS, unsuitable } from '../../actions/model/declaration.js';
import { readOptions } from '../../core/options.js';
import type { ActionKind, Declaration, Narrowing } from '../../actions/model/declaration.js';
import { keysIn } from '../../actions/model/emitted.js';
import { parsePosition } from '../../actions/profile/position.js';
import { missingAxis } from '../../controls/key-parsers.js';
import type { StickAxis } from '../../controls/stick-value.js';
import { asText, flag, numeric, oneOf, text, toNumber } from '../../core/parsers.js';
import type { Setting } from '../../core/parsers.js';
import { words } from '../../core/words.js';
import { CONTROL_SETTINGS } from '../../elements/base/control-element.js';
import { EMIT_OF_KIND, emitSetting, KEYBOARD } from './emit-setting.js';
import { PLACE_NAMES } from '../layout/items.js';
import type { ButtonSize, ControlSize } from '../layout/types.js';

/** @param names What it takes beside a position. */
const placeSetting = (names: readonly string[], takesPosition = true): Setting<string> => ({
  initial: '',
  allowed: `${takesPosition ? 'a position such as "50% 90%" or "right 80px bottom 120px", or ' : ''}${names.join(', ')}`,
  parse(input) {
    const place = words(asText(input)?.toLowerCase()).join(' ');
    return names.includes(place) || (takesPosition && parsePosition(place)) ? place : undefined;
  },
});

const at = placeSetting(PLACE_NAMES);
const namedSize = oneOf<ButtonSize>('medium', 'small', 'large');
const size: Setting<ControlSize> = {
  initial: 'medium',
  allowed: 'small, medium, large, or a diameter such as 64px',
  parse(input) {
    const diameter = toNumber(asText(input)?.replace(/px\s*$/i, ''));
    return diameter > 0 ? `${diameter}px` : namedSize.parse(input);
  },
};

export const SETTINGS = {
  ...DECLARATION_SETTINGS,
  emit: emitSetting,
  at,
  size,
  priority: numeric(50, 'a number', (n) => !isNaN(n)),
  group: text(),
  mode: oneOf('dynamic', 'fixed', 'following'),
  visibility: oneOf('whenTouched', 'always'),
  drag: text(),
  slide: flag,
  toggle: flag,
  checked: flag,
};

export const ALL_SETTINGS: Record<string, Setting> = {
  ...CONTROL_SETTINGS,
  ...SETTINGS,
  id: text(),
};

const BUTTONS_ALONE = {
  priority: null,
  group: null,
  drag: null,
  slide: null,
  toggle: null,
  checked: null,
};
const STICKS_ALONE = { mode: null, visibility: null };
const GESTURE = {
  ...BUTTONS_ALONE,
  ...STICKS_ALONE,
  size: null,
  at: placeSetting(['none'], false),
};
const UNUSED_BY_KIND: Record<ActionKind, Narrowing> = {
  button: STICKS_ALONE,
  aim: { ...STICKS_ALONE, slide: null, toggle: null, checked: null },
  stick: { ...BUTTONS_ALONE, at: placeSetting(['none']) },
  drag: GESTURE,
  pinch: GESTURE,
};

/** A control's settings, by name. */
type Values = { kind: ActionKind; name: string };

const valueOf = (control: Values, name: string): unknown => control[name as keyof Values];

/** Says why a value that some kind of control could use is of no use to this one, if it is not. */
export function unsuitableSetting(
  kind: ActionKind,
  name: string,
  value: unknown,
): string | undefined {
  if (value === ALL_SETTINGS[name]?.initial) return undefined;
  const narrowing = { ...NARROWINGS[kind], ...UNUSED_BY_KIND[kind], emit: EMIT_OF_KIND[kind] };
  return unsuitable(kind, name, value, narrowing);
}

/** A setting's value, or its default if the value does not suit the control's kind. */
export function suitableValue(control: Values, name: string): unknown {
  const value = valueOf(control, name);
  return unsuitableSetting(control.kind, name, value) ? ALL_SETTINGS[name]!.initial : value;
}

/** Says that a stick lacks an `axis`, if it emits two keys and has none. */
function axisFault(control: Values): string | undefined {
  if (control.kind !== 'stick') return undefined;
  const keys = keysIn(suitableValue(control, 'emit'));
  return missingAxis(keys, valueOf(control, 'axis') as StickAxis);
}

/** What only a control's settings taken together can show to be wrong. */
export function faultsOf(control: Values): string[] {
  const ofKind = Object.keys(SETTINGS).map((name) =>
    unsuitableSetting(control.kind, name, valueOf(control, name)),
  );
  const faults = [...ofKind, axisFault(control)].filter((fault) => fault !== undefined);
  return control.name ? faults : ['name is missing. Give it one, such as name="jump".', ...faults];
}

export function declarationOf(control: Values & { label: string }): Declaration {
  const { name, label } = control;
  const entries = [...Object.keys(DECLARATION_SETTINGS), 'emit'].map((key) => [
    key,
    suitableValue(control, key),
  ]);
  const declaration = Object.fromEntries(entries) as Declaration;
  // It is the drawn keyboard's keys that emit, and not the button that opens it.
  const emit = declaration.emit === KEYBOARD ? '' : declaration.emit;
  return { ...declaration, emit, name, label: label || name };
}

/**
 * Throws a `TypeError` that names the first of a control's options that is bad.
 * @param where Begins its message.
 */
export function checkControlOptions(where: string, options: unknown): void {
  const [fault] = faultsOf(readOptions<Values>(where, ALL_SETTINGS, options ?? {}));
  if (fault) throw new TypeError(where + fault);
}
