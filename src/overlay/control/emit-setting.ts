// What an overlay control's `emit` may be.
import type { ActionKind } from '../../actions/model/declaration.js';
import { isKey, keysIn } from '../../actions/model/emitted.js';
import { PAD_BUTTONS, PAD_STICKS } from '../../controls/pad.js';
import { keyCodes, stickKeys } from '../../controls/key-parsers.js';
import type { Setting } from '../../core/parsers.js';
import { words } from '../../core/words.js';
import { MOUSE_BUTTONS } from '../../emit/mouse.js';

export const PAD_PREFIX = 'pad-';
export const WHEEL = ['wheel-up', 'wheel-down'];

const BUTTONS = [...MOUSE_BUTTONS, ...PAD_BUTTONS.map((name) => PAD_PREFIX + name)];
const STICKS = PAD_STICKS.map((name) => PAD_PREFIX + name);

function emitOf(keys: Setting<string> | undefined, names: string[]): Setting<string> {
  return {
    initial: '',
    allowed: `${keys ? `${keys.allowed}, or ` : ''}any of ${names.join(', ')}`,
    parse(input) {
      const keyWords = keysIn(input);
      const others = words(input)
        .filter((word) => !isKey(word))
        .map((word) => word.toLowerCase());
      const parsed = keyWords && keys?.parse(keyWords);
      if (parsed === undefined || others.some((word) => !names.includes(word))) return undefined;
      return [parsed, ...others].join(' ').trim();
    },
  };
}

/** What each kind can emit, or null for nothing. */
export const EMIT_OF_KIND = {
  button: emitOf(keyCodes, [...WHEEL, ...BUTTONS]),
  stick: emitOf(stickKeys, ['mouse-look', 'mouse-aim', ...STICKS, ...BUTTONS]),
  drag: emitOf(undefined, ['mouse-look', 'mouse-point', ...BUTTONS]),
  pinch: null,
} satisfies Record<ActionKind, Setting | null>;

const { button, stick, drag } = EMIT_OF_KIND;

/** All that any kind can. */
export const emitSetting: Setting<string> = {
  initial: '',
  allowed:
    `for a button, ${button.allowed}; for a stick, ${stickKeys.allowed}, mouse-look, mouse-aim, ` +
    `${STICKS.join(', ')}; for a drag, mouse-look or mouse-point`,
  parse: (input) => button.parse(input) ?? stick.parse(input) ?? drag.parse(input),
};
