// Which keys get a button, and which of those go in the menu row.
import { keysOf } from '../evidence.js';
import type { Use } from '../evidence.js';
import { labelOfKey, labelOfName } from '../key-names.js';

export interface Button {
  key: string;
  label: string;
  isForMenu: boolean;
}

/** More would crowd a phone. The drawn keyboard has the rest. */
const MOST_ACTIONS = 6;
const MOST_MENU_BUTTONS = 4;
/** A game that reads more letters than this is typed into. */
const MOST_LETTERS = 14;

/** Keys that games seldom need, and that editors, text fields and debug tools do. */
const IGNORED_KEY =
  /^(F\d+|Meta.*|Numpad[24568]|Backspace|Delete|Insert|Home|End|Page.*|.*Lock|Backquote|Pause|PrintScreen|ContextMenu)$/;
const IGNORED_NAME = /debug|cheat|fullscreen|screenshot/i;
const MENU_KEY = /^(Escape|Enter|Tab|Key[PMRN]|Digit\d|Numpad.*)$/;
const MENU_NAME = /pause|menu|start|reset|retry|mute|quit|exit|help|music|sound/i;

/** Of several keys that do one thing, and of too many buttons, the first here is chosen. */
const KEY_ORDER = [
  /^mouse-left$/,
  /^Space$/,
  /^Enter$/,
  /^Escape$/,
  /^Key[ZXC]$/,
  /^Arrow|^Key[EFQ]$|^ShiftLeft$/,
  /^Key[^M]$/,
  /^mouse|^ControlLeft$/,
  /^Digit[1-9]$/,
  /^/,
];
const rankOf = (key: string): number => KEY_ORDER.findIndex((pattern) => pattern.test(key));

/** As few keys as do all the uses, in the order in which they matter. */
function coveringKeys(uses: Use[]): string[] {
  const chosen: string[] = [];
  for (const { keys } of uses.toSorted((a, b) => a.keys.length - b.keys.length)) {
    if (keys.some((key) => chosen.includes(key))) continue;
    chosen.push(keys.reduce((best, key) => (rankOf(key) < rankOf(best) ? key : best)));
  }
  return chosen.sort((a, b) => rankOf(a) - rankOf(b));
}

function buttonFor(key: string, uses: Use[]): Button {
  const own = uses.filter(({ keys }) => keys.includes(key));
  const label = own.map(({ name }) => labelOfName(name, key)).find(Boolean);
  const isHandledAsMenu = key !== 'Space' && own.every((use) => use.isForMenu);
  const isForMenu = label ? MENU_NAME.test(label) : MENU_KEY.test(key) || isHandledAsMenu;
  return { key, label: label ?? labelOfKey(key), isForMenu };
}

export function chooseButtons(all: Use[]): Button[] {
  const letters = new Set(keysOf(all).filter((key) => key.startsWith('Key')));
  const isTyped = (key: string): boolean => letters.size > MOST_LETTERS && letters.has(key);
  const uses = all
    .map((use) => {
      const keys = use.keys.filter((key) => !IGNORED_KEY.test(key) && (use.name || !isTyped(key)));
      return { ...use, keys };
    })
    .filter(({ keys, name = '' }) => keys.length && !IGNORED_NAME.test(name));
  const buttons = coveringKeys(uses)
    .map((key) => buttonFor(key, uses))
    .filter(({ label }, index, all) => all.findIndex((other) => other.label === label) === index);
  return [
    ...buttons.filter(({ isForMenu }) => !isForMenu).slice(0, MOST_ACTIONS),
    ...buttons.filter(({ isForMenu }) => isForMenu).slice(0, MOST_MENU_BUTTONS),
  ];
}
