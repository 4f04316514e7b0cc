// Bindings as data: how they are read from a declaration, and changed by a rebind.
import { parseCodes, parseKeySets } from '../../controls/key-codes.js';
import { words } from '../../core/words.js';
import type { Declaration } from './declaration.js';
import { keysIn } from './emitted.js';

export type BindableDevice = 'keyboard' | 'gamepad';

/** The setting that binds each device. */
export const BINDING_FIELDS = { keyboard: 'keys', gamepad: 'gamepad' } as const;

/** One way to drive an action: a key, a pad's button or stick, or a stick's four keys. */
export type Binding = readonly string[];
export type Bindings = Record<BindableDevice | 'mouse', readonly Binding[]>;

const singly = (inputs: readonly string[]): Binding[] => inputs.map((input) => [input]);

export function bindingsOf({ kind, keys, gamepad, mouse, axis }: Declaration): Bindings {
  const sets = parseKeySets(keys, axis);
  return {
    keyboard: kind === 'button' ? singly(sets?.flat() ?? parseCodes(keys)!) : (sets ?? []),
    gamepad: singly(words(gamepad)),
    mouse: singly(words(mouse)),
  };
}

/** The keys that play an unchanged game as an action does: those that it emits. A button's are one chord. */
export function emittedBindings(declaration: Declaration): readonly Binding[] {
  const { keyboard } = bindingsOf({ ...declaration, keys: keysIn(declaration.emit) });
  return declaration.kind === 'button' && keyboard.length ? [keyboard.flat()] : keyboard;
}

export const binds = (bindings: readonly Binding[], input: string): boolean =>
  bindings.some((binding) => binding.includes(input));

/** As an attribute would have them. */
export const bindingsText = (bindings: readonly Binding[]): string => bindings.flat().join(' ');

/**
 * Gives some bindings the inputs of `replaced` in exchange for those of `taken`, key for key.
 * Where nothing was replaced, a button loses the input, and a set of four keys shares it.
 */
export function exchange(
  bindings: readonly Binding[],
  taken: Binding,
  replaced?: Binding,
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
  return bindings.map((binding) =>
    binding.map((input) => (replaced.includes(input) ? input : freedBy(input))),
  );
}
