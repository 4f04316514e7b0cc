// The arrow keys, Space and Enter in a menu.
import type { Hub } from '../coordinator/hub.js';
import { codeOf, keyboardOf } from '../devices/keyboard.js';
import type { KeyWatcher } from '../devices/keyboard.js';
import { rebindsOf } from '../devices/rebinds.js';
import { afterDispatch, isTextField, targetOf } from '../platform/tree.js';
import { CONTROLS, runCommand } from './commands.js';
import type { Command } from './commands.js';
import { focusedInside } from './focus.js';
import type { Menus, Turn } from './menus.js';

const COMMANDS: Record<string, Command> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'choose',
  ' ': 'choose',
};

/** A text field keeps its keys, but for up in its first line and down in its last. */
function isForText(field: HTMLElement, command: Command): boolean {
  if (!isTextField(field)) return false;
  if (command !== 'up' && command !== 'down') return true;
  if (!field.matches('textarea')) return false;
  const { value, selectionStart, selectionEnd } = field;
  const rest = command === 'up' ? value.slice(0, selectionStart) : value.slice(selectionEnd);
  return rest.includes('\n');
}

export function watchKeys(hub: Hub, menus: Menus, signal: AbortSignal): void {
  const { watchers } = keyboardOf(hub);
  /** For each key that a menu has used, the turn in which it last went down. */
  const pressedIn = new Map<string, Turn>();

  /** The turn of the menu that a key is for, if it is for one. */
  function turnFor(event: KeyboardEvent): Turn | undefined {
    const command = COMMANDS[event.key];
    const { ctrlKey, metaKey, altKey, isComposing } = event;
    if (!command || ctrlKey || metaKey || altKey || isComposing) return undefined;
    const turn = menus.look();
    const target = targetOf(event) as HTMLElement | undefined;
    if (!turn || !target || focusedInside(turn.menu.element.deref()!)) return turn;
    // Tab can take the focus to a control outside the menu, which keeps its own keys.
    const isForControl = command === 'choose' && target.matches(`${CONTROLS},[role=button]`);
    return isForControl || isForText(target, command) ? undefined : turn;
  }

  /** Whether a key went down before the menu that it would now work had appeared. */
  function isLeftOver(event: KeyboardEvent): boolean {
    const turn = turnFor(event);
    return !!turn && turn !== pressedIn.get(codeOf(event));
  }

  /** The browser clicks a focused button on Enter's `keypress`, and on Space's `keyup`. */
  function ignoreLeftOver(event: KeyboardEvent): void {
    if (isLeftOver(event)) event.preventDefault();
  }

  function down(event: KeyboardEvent): void {
    if (!event.repeat) pressedIn.delete(codeOf(event));
    const turn = turnFor(event);
    // A rebind that this key has just ended has prevented it.
    if (!turn || rebindsOf(hub).size || event.defaultPrevented) return;
    if (event.repeat && isLeftOver(event)) return event.preventDefault();
    const menu = turn.menu.element.deref()!;
    const command = COMMANDS[event.key]!;
    const focused = focusedInside(menu);
    // Space or Enter that only brings the focus in must not go on to click what it has focused.
    if (focused || command !== 'choose') pressedIn.set(codeOf(event), turn);
    if (focused && (command === 'choose' || isForText(focused, command))) return;
    const act = (): void => {
      if (focused && (event.defaultPrevented || focusedInside(menu) !== focused)) return;
      event.preventDefault();
      runCommand(hub, menu, command);
    };
    // A widget in the menu, such as a list of tabs, has the key first. A game that prevents every
    // arrow key from scrolling listens further up than the body.
    afterDispatch(event, act, hub.document.body);
  }

  const watcher: KeyWatcher = {
    claims: (event) => !!turnFor(event),
    down,
    up(_, event) {
      if (event) ignoreLeftOver(event);
    },
  };
  watchers.add(watcher);
  signal.addEventListener('abort', () => watchers.delete(watcher));
  hub.view.addEventListener(
    'keypress',
    (event) => hub.ownEvents.has(event) || ignoreLeftOver(event),
    { capture: true, signal },
  );
}
