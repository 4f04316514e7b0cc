// The text that tells a player what to press.
import { findKey } from '../../controls/key-codes.js';
import { partsOf } from './bindings.js';
import type { Binding } from './bindings.js';
import { isKey } from './emitted.js';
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

/** The make of a gamepad, which decides what is printed on its buttons. */
export type PadFamily = 'xbox' | 'playstation' | 'nintendo' | 'generic';

/** What is printed on each make's buttons, in the standard mapping's order. */
const XBOX = 'A B X Y LB RB LT RT View Menu LS RS';
const PRINTED: Record<PadFamily, string> = {
  xbox: XBOX,
  playstation: '✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3',
  nintendo: 'B A Y X L R ZL ZR − + LS RS',
  generic: XBOX,
};

/** @param id The pad's `id`, which has its maker's USB number or its name. */
export function padFamilyOf(id: string): PadFamily {
  if (/(?<!product: )057e|nintendo|joy-con|^pro controller/i.test(id)) return 'nintendo';
  if (/(?<!product: )054c|dualshock|dualsense|playstation/i.test(id)) return 'playstation';
  return /(?<!product: )045e|x-?box|xinput/i.test(id) ? 'xbox' : 'generic';
}

const chordText = (input: string, textOf: (part: string) => string): string =>
  partsOf(input).map(textOf).join(' + ');

/** `left-stick` reads as "Left stick", and `dpad-up` as "D-pad up". */
function sentence(name: string): string {
  const text = name.replaceAll('-', ' ').replace('dpad', 'd-pad');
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

function mouseText(input: string): string {
  if (/move|drag/.test(input)) return 'Mouse';
  return sentence(input.replace(/mouse-(left|middle|right)/, '$1 click'));
}

/** The text for keys, or for an input of the mouse. The set of a stick with one axis has each key twice. */
export const keysPrompt = (binding: Binding, layout?: KeyboardLayout): string =>
  [...new Set(binding)]
    .map((input) =>
      isKey(input) ? chordText(input, (code) => keyText(code, layout)) : mouseText(input),
    )
    .join(' ');

export const padPrompt = ([input]: Binding, family: PadFamily): string =>
  chordText(
    input!,
    (part) => PRINTED[family].split(' ')[PAD_BUTTONS.indexOf(part as PadButton)] ?? sentence(part),
  );
