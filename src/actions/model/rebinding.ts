// What a rebind or a reset changes, as edits of the profile.
import type { ProfileEdit } from '../profile/profile.js';
import type { ActionSet } from './action-set.js';
import { bindingsOf, bindingsOn, bindingsText, emittedBindings, partsOf } from './bindings.js';
import type { BindableDevice, Binding, Bindings } from './bindings.js';
import { isButton } from './declaration.js';
import type { Declaration } from './declaration.js';
import type { DeclaredAction } from './declared-action.js';
import { isKey } from './emitted.js';

/** These end a rebind, so a player who lost one to another action could never get it back. */
export const CANCEL_INPUTS = { keyboard: 'Escape', gamepad: 'start' };

/** The player has chosen `taken` in place of an action's binding at an index. */
export interface Rebinding {
  target: DeclaredAction;
  device: BindableDevice;
  index: number;
  taken: Binding;
}

/** The bindings that an action has with no profile. */
export function declaredBindings(declaration: Declaration): Bindings {
  const bindings = bindingsOf(declaration);
  return declaration.keys ? bindings : { ...bindings, keyboard: emittedBindings(declaration) };
}

/** What a rebind may change. No input could give a drag its mouse back, so it keeps that. */
function changeable(action: DeclaredAction, device: BindableDevice): readonly Binding[] {
  const bindings = action.playersBindings;
  return isButton(action.settings.kind) ? bindingsOn(bindings, device) : bindings[device];
}

/**
 * Gives some bindings the inputs of `replaced` in exchange for those of `taken`, key for key.
 * Where nothing was replaced, a button loses the input, and a set of four keys shares it.
 * @param mayGive An input is shared where the one that it frees may not be given.
 */
function exchange(
  bindings: readonly Binding[],
  taken: Binding,
  replaced: Binding | undefined,
  mayGive: (input: string) => boolean,
): Binding[] {
  if (!replaced) {
    return bindings.filter((binding) => binding.length > 1 || !taken.includes(binding[0]!));
  }
  // From W A S D to E S D F, the key that F frees is neither D nor S, which are still in use, but A.
  const freedBy = (input: string, passed: readonly string[] = []): string => {
    if (!taken.includes(input)) return input;
    // A set that has one key twice can lead in a circle. It frees nothing then, and the input is shared.
    if (passed.includes(input)) return passed[0]!;
    return freedBy(replaced[taken.indexOf(input)]!, [...passed, input]);
  };
  // An input that was shared before stays shared.
  const successorOf = (input: string): string =>
    replaced.includes(input) || !mayGive(freedBy(input)) ? input : freedBy(input);
  return bindings.map((binding) => binding.map(successorOf));
}

function mayBeGiven(to: DeclaredAction, device: BindableDevice, input: string): boolean {
  const parts = partsOf(input);
  if (parts.includes(CANCEL_INPUTS[device])) return false;
  return isButton(to.settings.kind) || device === 'gamepad' || (isKey(input) && !parts[1]);
}

/** The edits that give an action some bindings on a device. What is as declared leaves the profile. */
function editsFor(
  set: ActionSet,
  action: DeclaredAction,
  device: BindableDevice,
  bindings: readonly Binding[],
): ProfileEdit[] {
  const declared = declaredBindings(action.declaration);
  const edit = (field: string, source: keyof Bindings, inputs: string[]): ProfileEdit[] => {
    const text = [...(isButton(action.settings.kind) ? new Set(inputs) : inputs)].join(' ');
    if (text === bindingsText(action.playersBindings[source])) return [];
    const path = ['actions', set.profileNameOf(action), field];
    return [[path, text === bindingsText(declared[source]) ? undefined : text]];
  };
  const inputs = bindings.flat();
  if (device === 'gamepad') return edit('gamepad', device, inputs);
  const mouse = inputs.filter((input) => !isKey(input)).map((input) => input.replace('mouse-', ''));
  return [
    ...edit('keys', device, inputs.filter(isKey)),
    ...(isButton(action.settings.kind) ? edit('mouse', 'mouse', mouse) : []),
  ];
}

/** The other actions of the target's contexts that have an input which it did not have before. */
export function conflictsOf(set: ActionSet, rebinding: Rebinding): DeclaredAction[] {
  const { target, device, taken } = rebinding;
  const had = changeable(target, device).flat();
  const isLost = (input: string): boolean => taken.includes(input) && !had.includes(input);
  return [...set.declared].filter(
    (other) => other.sharesContextWith(target) && changeable(other, device).flat().some(isLost),
  );
}

/** @param swaps Whether the actions in conflict get the replaced inputs, or go on with those taken. */
export function rebindingEdits(set: ActionSet, rebinding: Rebinding, swaps = true): ProfileEdit[] {
  const { target, device, index, taken } = rebinding;
  const present = changeable(target, device);
  const replaced = present[index];
  if (!replaced && present.some((binding) => binding.join() === taken.join())) return [];
  const own = exchange(present, taken, replaced, () => true);
  own[replaced ? index : own.length] = taken;
  const swap = (other: DeclaredAction): ProfileEdit[] => {
    const mayGive = (input: string): boolean => mayBeGiven(other, device, input);
    const bindings = exchange(changeable(other, device), taken, replaced, mayGive);
    return editsFor(set, other, device, bindings);
  };
  return [
    ...editsFor(set, target, device, own),
    ...(swaps ? conflictsOf(set, rebinding).flatMap(swap) : []),
  ];
}

/** The edits that restore the declared bindings of an action, or of a declaration with that name. */
export function resetEdits(set: ActionSet, name: string): ProfileEdit[] {
  const names = [...set.declared]
    .filter(({ action, settings }) => action === name || settings.name === name)
    .flatMap((action) => [action.settings.name, set.profileNameOf(action)]);
  return [name, ...names].flatMap((key) =>
    ['keys', 'mouse', 'gamepad'].map((field): ProfileEdit => [['actions', key, field], undefined]),
  );
}
