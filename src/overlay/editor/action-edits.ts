// Changes of what a control does: its settings, and its keys and gamepad inputs.
import type { ActionSet } from '../../actions/model/action-set.js';
import { bindingsText } from '../../actions/model/bindings.js';
import type { BindableDevice, Binding } from '../../actions/model/bindings.js';
import type { DeclaredAction } from '../../actions/model/declared-action.js';
import { isKey } from '../../actions/model/emitted.js';
import { keysPrompt } from '../../actions/model/prompts.js';
import { declaredBindings, rebindingEdits } from '../../actions/model/rebinding.js';
import { ownField } from '../../actions/profile/profile.js';
import type { Profile, ProfileEdit } from '../../actions/profile/profile.js';
import type { RgControl } from '../control/control.js';
import type { Session } from './session.js';
import { fill, titleOf } from './strings.js';
import type { EditorStrings } from './strings.js';

type Fields = Record<string, unknown> | undefined;

/**
 * What a profile has under an action's name is for every control of that action. So where one control
 * is named as the action, these edits keep a change of one from reaching the others.
 */
function keptApart(set: ActionSet, profile: Partial<Profile>, edit: ProfileEdit): ProfileEdit[] {
  const [path, value] = edit;
  const [, name = '', field = ''] = path;
  const storedFor = (key: string): unknown => (ownField(profile.actions, key) as Fields)?.[field];
  const declaredValue = ({ declaration }: DeclaredAction): unknown => {
    if (field === 'keys') return bindingsText(declaredBindings(declaration).keyboard);
    const undeclared: Fields = { latch: false, on: {} };
    return { ...undeclared, ...declaration }[field];
  };
  const sharers = [...set.declared].filter(({ action, settings }) => settings.name !== action);
  const own = sharers.find(({ settings }) => settings.name === name);
  if (own && value === undefined && storedFor(own.action) !== undefined) {
    return [[path.slice(0, 3), declaredValue(own)]];
  }
  const isShared = [...set.declared].some(({ settings }) => settings.name === name);
  const others = sharers.filter(
    ({ action, settings }) => isShared && action === name && storedFor(settings.name) === undefined,
  );
  const keep = (other: DeclaredAction): ProfileEdit => [
    ['actions', other.settings.name, field],
    storedFor(name) ?? declaredValue(other),
  ];
  return [edit, ...others.map(keep)];
}

function editActions({ actions, profile }: Session, edits: ProfileEdit[]): void {
  actions.editProfile(...edits.flatMap((edit) => keptApart(actions.set, profile, edit)));
}

/** Sets a field of the selected control's action. Undefined removes it. */
export function setActionField(session: Session, field: string[], value: unknown): void {
  const path = ['actions', session.actions.set.profileNameOf(session.control!.declared!), ...field];
  const run = typeof value === 'boolean' ? undefined : path.join();
  session.change(() => editActions(session, [[path, value]]), run);
}

/** The texts of the bindings that the player can change on a device. */
export function bindingTexts(
  session: Session,
  control: RgControl,
  device: BindableDevice,
): string[] {
  const { actions, text } = session;
  const bindings = actions.describe(control.declared!, device);
  if (control.isButton || device === 'gamepad') return bindings.map((binding) => binding.text);
  const keyText = (code = ''): string => keysPrompt([code], actions.devices?.keyboardLayout);
  return bindings
    .filter(({ input }) => isKey(input))
    .map((binding) => {
      const [up, , down] = binding.input.split(' ');
      if (control.kind !== 'pinch') return binding.text;
      return fill(text.pinchKeys, { in: keyText(up), out: keyText(down) });
    });
}

/** The name of the text that asks for a new binding. */
export function requestFor(
  { isButton, kind, axis }: RgControl,
  device: BindableDevice,
): keyof EditorStrings {
  if (device === 'gamepad') return isButton ? 'pressButton' : 'moveStick';
  if (isButton) return 'pressKey';
  if (kind === 'pinch') return 'pressPinch';
  return ({ both: 'pressKeys', x: 'pressAcross', y: 'pressUpDown' } as const)[axis];
}

const hasTwoKeys = ({ isButton, kind, axis }: RgControl): boolean =>
  !isButton && (kind === 'pinch' || axis !== 'both');

/** The set of four (up, left, down, right) that two keys make. A pinch's left and right cancel out. */
function setOfTwo({ kind }: RgControl, [first = '', second = '']: Binding): Binding {
  return [first, first, second, kind === 'pinch' ? first : second];
}

/** Gives the selected control an input, and says which others have got another. */
function bind(session: Session, device: BindableDevice, index: number, taken: Binding): void {
  const { actions, controls, text } = session;
  const control = session.control!;
  const inputOf = ({ declared }: RgControl): string | undefined =>
    actions.describe(declared!, device)[index]?.input;
  // As with places, those of other contexts that have the same input follow a control that is live.
  const follows = (other: RgControl): boolean =>
    other.kind === control.kind &&
    !!inputOf(other) &&
    inputOf(other) === inputOf(control) &&
    !other.declared!.sharesContextWith(control.declared!);
  const targets = [control, ...(control.live ? controls.filter(follows) : [])];
  const describe = (other: RgControl): string => {
    const input = bindingTexts(session, other, device).join(', ') || text.unbound;
    return fill(text.exchanged, { name: titleOf(other), input });
  };
  const others = controls.filter((other) => other !== control);
  const before = others.map(describe);
  session.change(() => {
    for (const { declared } of targets) {
      editActions(
        session,
        rebindingEdits(actions.set, { target: declared!, device, index, taken }),
      );
    }
  });
  const changed = others.map(describe).filter((sentence, at) => sentence !== before[at]);
  session.say(changed.join(' '));
}

/** Waits for a new input for one of the selected control's bindings. Asking again stops that. */
export async function rebind(
  session: Session,
  device: BindableDevice,
  index: number,
): Promise<void> {
  const { listening, actions, text } = session;
  const control = session.control!;
  session.stopListening();
  if (listening?.device === device && listening.index === index) return session.say('');
  const waiting = new AbortController();
  const takesTwo = device === 'keyboard' && hasTwoKeys(control);
  session.listening = { device, index, waiting };
  session.say(text.howToCancel);
  const count = takesTwo ? 2 : undefined;
  const taken = await actions.devices?.nextBinding(
    control.declared!,
    device,
    waiting.signal,
    count,
  );
  if (waiting.signal.aborted) return;
  session.stopListening();
  if (taken) bind(session, device, index, takesTwo ? setOfTwo(control, taken) : taken);
  else session.say('');
}
