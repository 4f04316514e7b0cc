// What an overlay control's `emit` may be.
import { DECLARATION_SETTINGS } from '../../actions/declaration.js';
import type { ActionKind } from '../../actions/declaration.js';
import { keyCodes, keySets } from '../../controls/key-parsers.js';
import type { Setting } from '../../core/parsers.js';

/** All that any kind can emit. */
export const emitSetting: Setting<string> = DECLARATION_SETTINGS.keys;

/** What each kind can, or null for nothing. */
export const EMIT_OF_KIND: Record<ActionKind, Setting | null> = {
  button: keyCodes,
  stick: keySets,
  drag: null,
  pinch: null,
};
