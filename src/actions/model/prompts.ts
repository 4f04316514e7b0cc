// The text that tells a player what to press.
import { findKey } from '../../controls/key-codes.js';
import type { Binding } from './bindings.js';
import { PAD_BUTTONS } from '../../controls/pad.js';
import type { PadButton } from '../../controls/pad.js';

/** What is printed on the player's keys, by code, where the browser tells. */
export type KeyboardLayout = Pick<ReadonlyMap<string, string>, 'get'>;

const ARROWS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
};

/** What is printed on each make's buttons, in the standard mapping's order. */
const XBOX = 'A B X Y LB RB LT RT View Menu LS RS';
const PLAYSTATION = '✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3';
const NINTENDO = 'B A Y X L R ZL ZR − + LS RS';

/** `left-stick` reads as "Left stick", and `dpad-up` as "D-pad up". */
function sentence(name: string): string {
  const text = name.replace('-', ' ').replace('dpad', 'd-pad');
  return text[0]!.toUpperCase() + text.slice(1);
}

function keyText(code: string, layout: KeyboardLayout | undefined): string {
  const { key = code, location = 0 } = findKey(code) ?? {};
  const printed = layout?.get(code) ?? (location ? '' : key.trim());
  // The upper case of ß is two letters, which is not what its key shows.
  if (printed.length === 1)
    return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
  const sideFirst = code.replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$2$1');
  return ARROWS[code] ?? sideFirst.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

/** The set of a stick with one axis has each key twice. */
export const keysPrompt = (binding: Binding, layout?: KeyboardLayout): string =>
  [...new Set(binding)].map((code) => keyText(code, layout)).join(' ');

export const mousePrompt = ([input]: Binding): string =>
  input === 'move' || input === 'drag' ? 'Mouse' : `${sentence(input!)} click`;

/** @param padId The pad's `id`, which has its maker's USB number or its name. */
export function padPrompt([input]: Binding, padId: string): string {
  let printed = XBOX;
  if (/054c|dualshock|dualsense|playstation/i.test(padId)) printed = PLAYSTATION;
  if (/057e|nintendo|joy-con|^pro controller/i.test(padId)) printed = NINTENDO;
  return printed.split(' ')[PAD_BUTTONS.indexOf(input as PadButton)] ?? sentence(input!);
}
