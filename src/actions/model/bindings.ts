// Bindings as data: how they are read from a declaration.
import { parseKeySets } from '../../controls/key-codes.js';
import { words } from '../../core/words.js';
import { isButton } from './declaration.js';
import type { Declaration } from './declaration.js';
import { keysIn } from './emitted.js';

export type BindableDevice = 'keyboard' | 'gamepad';

/**
 * One way to drive an action: one input, or a stick's four keys. An input is a key, a pad's button
 * or stick, something of the mouse, or a chord such as `ShiftLeft+KeyE`.
 */
export type Binding = readonly string[];
export type Bindings = Record<BindableDevice | 'mouse', readonly Binding[]>;

const singly = (inputs: readonly string[]): Binding[] => inputs.map((input) => [input]);

/** The parts of a chord. Any other input is its own one part. */
export const partsOf = (input: string): string[] => input.split('+');

export function bindingsOf({ kind, keys, gamepad, mouse, axis }: Declaration): Bindings {
  const sets = parseKeySets(keys, axis);
  return {
    keyboard: isButton(kind) ? singly(sets?.flat() ?? words(keys)) : (sets ?? []),
    gamepad: singly(words(gamepad)),
    mouse: singly(words(mouse)),
  };
}

/** The keys that play an unchanged game as an action does: those that it emits. A button's are one chord. */
export function emittedBindings(declaration: Declaration): readonly Binding[] {
  const { keyboard } = bindingsOf({ ...declaration, keys: keysIn(declaration.emit) });
  return isButton(declaration.kind) && keyboard.length ? [[keyboard.join('+')]] : keyboard;
}

/** Whether some bindings use an input, if only in a chord. */
export const binds = (bindings: readonly Binding[], part: string): boolean =>
  bindings.some((binding) => binding.some((input) => partsOf(input).includes(part)));

/** As an attribute would have them. */
export const bindingsText = (bindings: readonly Binding[]): string => bindings.flat().join(' ');

/** The mouse's inputs have these names in a list that also has keys. */
export const mouseInput = (name: string): string => (/^wheel/.test(name) ? name : `mouse-${name}`);

/** The bindings of one device as the player sees them. The keyboard's are its keys, and then the mouse. */
export const bindingsOn = (bindings: Bindings, device: BindableDevice): readonly Binding[] =>
  device === 'gamepad'
    ? bindings.gamepad
    : [...bindings.keyboard, ...singly(bindings.mouse.flat().map(mouseInput))];

/**
 * Of the inputs of buttons, those that some parts press by going down. The part that completes a
 * chord presses nothing shorter.
 */
export function pressedBy(
  newParts: readonly string[],
  inputs: readonly string[],
  isDown: (part: string) => boolean,
): string[] {
  const isNew = (part: string): boolean => newParts.includes(part);
  const complete = inputs.map(partsOf).filter((parts) => parts.some(isNew) && parts.every(isDown));
  const isOutdone = (parts: string[]): boolean =>
    complete.some(
      (other) =>
        other.length > parts.length && parts.some((part) => isNew(part) && other.includes(part)),
    );
  return complete.filter((parts) => !isOutdone(parts)).map((parts) => parts.join('+'));
}
