import type { ActionSet } from '../actions/action-set.js';
import { binds } from '../actions/bindings.js';
import type { DeclaredAction } from '../actions/declared-action.js';
import { HELD } from '../actions/merge.js';
import { pushReading } from '../actions/push-reading.js';
import { pushOfKeys } from '../controls/key-codes.js';
import type { KeySet } from '../controls/key-codes.js';
import { afterDispatch, isTextField, targetOf } from '../platform/tree.js';
import type { Keyboard, KeyWatcher } from './keyboard.js';

const ACTIVATED_BY_SPACE = 'button,input,select,summary';
const WORKED_BY_ARROWS = 'select,[type=range],[type=radio]';

/** Whether the key works the focused element, where preventing a scroll would prevent that. */
function worksElement({ code, key }: KeyboardEvent, focused: Element | undefined): boolean {
  if (key === 'Enter') return true;
  return !!focused?.matches(code === 'Space' ? ACTIVATED_BY_SPACE : WORKED_BY_ARROWS);
}

/**
 * Drives a set's actions from real keys. They are acted on after the page's own listeners: Phaser
 * ignores a key that has been prevented, and an emitted `keydown` must not be overtaken by the real
 * `keyup` of the same code.
 *
 * @param isOwnKey Whether a key is working one of the set's own on-screen buttons, by focus.
 * @param used Told of each key that is not text.
 */
export function keyDriver(
  set: ActionSet,
  keyboard: Pick<Keyboard, 'down'>,
  isOwnKey: (event: KeyboardEvent) => boolean,
  used: (event: KeyboardEvent) => void,
): KeyWatcher {
  /** The keys that each action has taken. They are one source, even when they add up to nothing. */
  const taken = new WeakMap<DeclaredAction, Set<string>>();

  const boundTo = (code: string): DeclaredAction[] =>
    set.usable(({ bindings }) => binds(bindings.keyboard, code));

  /** The keys that an action still holds: after a cancel, none. */
  function keysOf(action: DeclaredAction): Set<string> {
    const keys = taken.get(action);
    return keys && action.isHeldBy(keys) ? keys : new Set();
  }

  function drive(action: DeclaredAction, keys: Set<string>): void {
    const { settings, bindings } = action;
    const reading =
      settings.kind === 'button'
        ? HELD
        : pushReading(action, ...pushOfKeys(bindings.keyboard as KeySet[], keys));
    taken.set(action, keys);
    action.drive(keys, 'keyboard', keys.size ? reading : undefined);
  }

  /** Whether a modifier is down for the browser's sake, and not as one of the game's keys. */
  function isShortcut(isDown: boolean, modifier: string): boolean {
    const isBound = ([code, { key }]: [string, KeyboardEvent]): boolean =>
      key === modifier && boundTo(code).length > 0;
    return isDown && ![...keyboard.down].some(isBound);
  }

  function down(event: KeyboardEvent): void {
    const { code, key, repeat } = event;
    const focused = targetOf(event);
    const view = event.currentTarget;
    if (isTextField(focused as HTMLElement | undefined)) return;
    used(event);
    if (isShortcut(event.ctrlKey, 'Control') || (event.metaKey && key !== 'Meta')) return;
    if (isOwnKey(event)) return;
    // Decided now: a listener of this key may change the context, or unpause.
    const actions = boundTo(code);
    if (!actions.length) return;
    afterDispatch(event, () => {
      // Whoever stopped it on the way has taken the keyboard.
      if (event.currentTarget !== view) return;
      if (!isShortcut(event.altKey, 'Alt') && !worksElement(event, focused)) event.preventDefault();
      // A key that repeats was cancelled, or was down before its action became live.
      if (repeat || !keyboard.down.has(code)) return;
      for (const action of actions) drive(action, keysOf(action).add(code));
    });
  }

  const holding = (code: string): DeclaredAction[] =>
    [...set.declared].filter((action) => taken.has(action) && keysOf(action).has(code));

  function release(code: string): void {
    for (const action of holding(code)) {
      const keys = keysOf(action);
      if (keys.delete(code)) drive(action, keys);
    }
  }

  return {
    down,
    up(code, event) {
      if (!event) release(code);
      // A page that stops the `keyup` delays this by a task, in which the key may go down again.
      else if (holding(code).length)
        afterDispatch(event, () => keyboard.down.has(code) || release(code));
    },
    lost(code) {
      for (const action of holding(code)) action.cancel('blur', keysOf(action));
    },
  };
}
