// What an overlay control's `emit` may be.
import type { ActionKind } from '../../actions/model/declaration.js';
import { isKey, keysIn } from '../../actions/model/emitted.js';
import { keyCodes, stickKeys } from '../../controls/key-parsers.js';
import type { Setting } from '../../core/parsers.js';
import { words } from '../../core/words.js';
import { EMITTED_PAD_BUTTONS, EMITTED_PAD_STICKS } from '../../emit/gamepad.js';
import { EMITTED_MOUSE_BUTTONS, EMITTED_WHEEL } from '../../emit/mouse.js';

const BUTTONS = [...EMITTED_MOUSE_BUTTONS, ...EMITTED_PAD_BUTTONS];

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

const PRESSED = emitOf(keyCodes, [...EMITTED_WHEEL, ...BUTTONS]);

/** A button with this `emit` opens the drawn keyboard. */
export const KEYBOARD = 'keyboard';

const PRESSED_OR_KEYBOARD: Setting<string> = {
  initial: '',
  allowed: `${PRESSED.allowed}, or ${KEYBOARD} alone`,
  parse: (input) =>
    words(input).join().toLowerCase() === KEYBOARD ? KEYBOARD : PRESSED.parse(input),
};

/** What each kind can emit, or null for nothing. */
export const EMIT_OF_KIND = {
  button: PRESSED_OR_KEYBOARD,
  aim: PRESSED,
  stick: emitOf(stickKeys, ['mouse-look', 'mouse-aim', ...EMITTED_PAD_STICKS, ...BUTTONS]),
  drag: emitOf(undefined, ['mouse-look', 'mouse-point', ...BUTTONS]),
  pinch: null,
} satisfies Record<ActionKind, Setting | null>;

const { button, stick, drag } = EMIT_OF_KIND;

/** All that any kind can. */
export const emitSetting: Setting<string> = {
  initial: '',
  allowed:
    `for a button, ${button.allowed}; for a stick, ${stickKeys.allowed}, mouse-look, mouse-aim, ` +
    `${EMITTED_PAD_STICKS.join(', ')}; for a drag, mouse-look or mouse-point`,
  parse: (input) => button.parse(input) ?? stick.parse(input) ?? drag.parse(input),
};
