// What an action's `emit` holds down, as data.
import { keysOfStick, LEAST_TRAVEL, parseKeySets } from '../../controls/key-codes.js';
import type { KeySet } from '../../controls/key-codes.js';
import { words } from '../../core/words.js';
import type { Declaration } from './declaration.js';
import type { Reading } from './merge.js';

/** These follow a stick or a drag. The other words of an `emit` are held down. */
const MOVERS = /^mouse-(look|aim|point)$|^pad-(.*-stick|dpad)$/;
const DPAD: KeySet = ['pad-dpad-up', 'pad-dpad-left', 'pad-dpad-down', 'pad-dpad-right'];

/** No key's code has a hyphen inside it. */
export const isKey = (word: string): boolean => !/.-./.test(word);

/** The words of an `emit` that name keys, with spaces between. */
export const keysIn = (emit: unknown): string => words(emit).filter(isKey).join(' ');

interface Holdings {
  /** What is held while the action is held, pushed or dragged. */
  buttons: string[];
  /** What a stick holds by its direction. */
  directions: KeySet[];
}

/** A held stick asks on every move. */
const known = new WeakMap<Declaration, Holdings>();

function holdingsOf({ kind, emit, axis }: Declaration): Holdings {
  const held = words(emit).filter((word) => !MOVERS.test(word));
  if (kind !== 'stick') return { buttons: held, directions: [] };
  const dpad = words(emit).includes('pad-dpad') ? [DPAD] : [];
  const directions = [...(parseKeySets(keysIn(emit), axis) ?? []), ...dpad];
  return { buttons: held.filter((word) => !isKey(word)), directions };
}

/** The keys, mouse buttons and pad buttons that an action holds down for a reading. */
export function emittedCodes(declaration: Declaration, reading: Reading): string[] {
  if (!known.has(declaration)) known.set(declaration, holdingsOf(declaration));
  const { buttons, directions } = known.get(declaration)!;
  const isPushed = reading.magnitude > 0 && reading.travel > LEAST_TRAVEL;
  return [...keysOfStick(directions, reading), ...(reading.held || isPushed ? buttons : [])];
}
