import type { ActionSet } from '../model/action-set.js';
import { bindingsOf, binds } from '../model/bindings.js';
import type { DeclaredAction } from '../model/declared-action.js';
import { HELD } from '../model/merge.js';
import type { Reading } from '../model/merge.js';
import { pushReading } from '../model/push-reading.js';
import { emittedCodes, isKey } from '../model/emitted.js';
import { pushOfKeys } from '../../controls/key-codes.js';
import type { KeySet } from '../../controls/key-codes.js';
import { afterDispatch, isTextField, targetOf } from '../../platform/tree.js';
import type { Hub } from '../../coordinator/hub.js';
import { hiddenKeysOf } from '../../devices/hidden-keys.js';
import { keyboardOf } from '../../devices/keyboard.js';
import type { KeyWatcher } from '../../devices/keyboard.js';
import { releaseStuckModifiers } from '../../devices/modifiers.js';

const ACTIVATED_BY_SPACE = 'button,input,select,summary';
const WORKED_BY_ARROWS = 'select,[type=range],[type=radio]';

/** Whether the key works the focused element, where preventing a scroll would prevent that. */
function worksElement({ code, key }: KeyboardEvent, focused: Element | undefined): boolean {
  if (key === 'Enter') return true;
  return !!focused?.matches(code === 'Space' ? ACTIVATED_BY_SPACE : WORKED_BY_ARROWS);
}

/** Whether the focused element's own listeners need the key. */
function isForWidget({ key }: KeyboardEvent, focused: Element | undefined): boolean {
  if (key === ' ' || key === 'Enter') return !!focused?.matches('[role=button]');
  return key.startsWith('Arrow') && !!focused?.matches('rg-joystick,[role=slider]');
}

function readingOf(action: DeclaredAction, keys: ReadonlySet<string>): Reading {
  if (action.settings.kind === 'button') return HELD;
  return pushReading(action, ...pushOfKeys(action.bindings.keyboard as KeySet[], keys));
}

/**
 * Whether an action emits something in place of a key, so that the game must not get both. A key
 * that the author has bound beside a mouse or a pad is meant to do both.
 */
function replacesKey(action: DeclaredAction, code: string): boolean {
  const reading = action.inverted(readingOf(action, new Set([code])));
  const emitted = emittedCodes(action.settings, reading);
  if (emitted.includes(code)) return false;
  const isPlayersChoice = !binds(bindingsOf(action.declaration).keyboard, code);
  return emitted.some(isKey) || (isPlayersChoice && !!action.settings.emit);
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
  hub: Hub,
  isOwnKey: (event: KeyboardEvent) => boolean,
  used: (event: KeyboardEvent) => void,
): KeyWatcher {
  const keyboard = keyboardOf(hub);
  const hidden = hiddenKeysOf(hub);
  releaseStuckModifiers(hub);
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
    const realKeys = [...keys].filter((code) => !hidden.has(code));
    taken.set(action, keys);
    action.drive(
      keys,
      'keyboard',
      keys.size ? { ...readingOf(action, keys), realKeys } : undefined,
    );
  }

  /** Whether a modifier is down for the browser's sake, and not as one of the game's keys. */
  function isShortcut(isDown: boolean, modifier: string): boolean {
    const isBound = ([code, { key }]: [string, { key: string }]): boolean =>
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
    if (isOwnKey(event) || keyboard.isClaimed(event)) return;
    // Decided now: a listener of this key may change the context, or unpause.
    const actions = boundTo(code);
    if (!actions.length) return;
    const mayScroll = !isShortcut(event.altKey, 'Alt') && !worksElement(event, focused);
    const act = (): void => {
      if (mayScroll) event.preventDefault();
      // A key that repeats was cancelled, or was down before its action became live.
      if (repeat || !keyboard.down.has(code)) return;
      for (const action of actions) drive(action, keysOf(action).add(code));
    };
    const mayHide = !repeat && !isForWidget(event, focused);
    if (mayHide && actions.some((action) => replacesKey(action, code))) hidden.add(code);
    if (hidden.has(code)) act();
    // Whoever stops it on the way has taken the keyboard.
    else afterDispatch(event, () => event.currentTarget === view && act());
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
      if (!event || hidden.has(code)) release(code);
      // A page that stops the `keyup` delays this by a task, in which the key may go down again.
      else if (holding(code).length)
        afterDispatch(event, () => keyboard.down.has(code) || release(code));
    },
    lost(code) {
      for (const action of holding(code)) action.cancel('blur', keysOf(action));
    },
  };
}
