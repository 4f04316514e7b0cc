import type { ActionSet } from '../model/action-set.js';
import { bindingsOf, binds, partsOf, pressedBy } from '../model/bindings.js';
import { isButton } from '../model/declaration.js';
import type { DeclaredAction } from '../model/declared-action.js';
import { HELD } from '../model/merge.js';
import type { Reading } from '../model/merge.js';
import { pushReading } from '../model/push-reading.js';
import { emittedCodes, isKey } from '../model/emitted.js';
import { pushOfKeys } from '../../controls/key-codes.js';
import type { KeySet } from '../../controls/key-codes.js';
import type { CancelReason } from '../../core/contact.js';
import { afterDispatch, isTextField, targetOf } from '../../platform/tree.js';
import type { Hub } from '../../coordinator/hub.js';
import { hiddenKeysOf } from '../../devices/hidden-keys.js';
import { isAltGraphDown } from '../../devices/key-quirks.js';
import type { CleanKeyWatcher } from '../../devices/key-quirks.js';
import { keyboardOf } from '../../devices/keyboard.js';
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
  if (isButton(action.settings.kind)) return HELD;
  return pushReading(action, ...pushOfKeys(action.bindings.keyboard as KeySet[], keys));
}

/**
 * Whether an action emits something in place of a key, so that the game must not get both. A key
 * that the author has bound beside a mouse or a pad is meant to do both.
 */
function replacesKey(action: DeclaredAction, code: string): boolean {
  const reading = action.inverted(readingOf(action, new Set([code])));
  const emitted = emittedCodes(action.settings, reading);
  if (emitted.includes(code)) return action.settings.latch;
  const isPlayersChoice = !binds(bindingsOf(action.declaration).keyboard, code);
  return emitted.some(isKey) || (isPlayersChoice && !!action.settings.emit);
}

export interface KeyDriver extends CleanKeyWatcher {
  /** Has a stick, drag or pinch follow the keys that are down now. */
  resume(action: DeclaredAction): void;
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
): KeyDriver {
  const keyboard = keyboardOf(hub);
  const hidden = hiddenKeysOf(hub);
  releaseStuckModifiers(hub);
  /** The keys and chords that each action has taken. They are one source, even when they add up to nothing. */
  const taken = new WeakMap<DeclaredAction, Set<string>>();
  /** For each record of a key that is down: false if a menu, a text field or a shortcut has had it. */
  const freedom = new WeakMap<object, boolean>();
  /** The buttons that the last key has pressed. */
  let lastPressed: DeclaredAction[] = [];

  const isFree = (code: string): boolean => !!freedom.get(keyboard.down.get(code)!);

  function setFree(code: string, isKeyFree: boolean): void {
    const record = keyboard.down.get(code);
    if (record) freedom.set(record, isKeyFree && freedom.get(record) !== false);
  }

  const boundTo = (code: string): DeclaredAction[] =>
    set.usable(({ bindings }) => binds(bindings.keyboard, code));

  /** The keys that an action still holds: after a cancel, none. */
  function keysOf(action: DeclaredAction): Set<string> {
    const keys = taken.get(action);
    return keys && action.isHeldBy(keys) ? keys : new Set();
  }

  function drive(action: DeclaredAction, keys: Set<string>): void {
    const realKeys = [...keys].flatMap(partsOf).filter((code) => !hidden.has(code));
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

  /** What a key that goes down drives, each with the key or chord that it is bound by. */
  function drivenBy(code: string): [action: DeclaredAction, input: string][] {
    // The keys that a button emits are its chord too, though they reach the game by themselves.
    const buttons = set.usable(({ settings }) => isButton(settings.kind));
    const inputs = buttons.flatMap(({ playersBindings }) => playersBindings.keyboard.flat());
    const pressed = pressedBy([code], inputs, (part) => part === code || isFree(part));
    return boundTo(code).flatMap((action) => {
      const wanted = isButton(action.settings.kind) ? pressed : [code];
      const own = action.bindings.keyboard.flat().filter((input) => wanted.includes(input));
      return own.map((input): [DeclaredAction, string] => [action, input]);
    });
  }

  function down(event: KeyboardEvent, isClaimed: boolean, isTap: boolean): void {
    const { code, key, repeat, ctrlKey, metaKey } = event;
    const focused = targetOf(event);
    const view = event.currentTarget;
    const isText = isTextField(focused as HTMLElement | undefined);
    if (!isText) used(event);
    const isForBrowser =
      isShortcut(ctrlKey && !isAltGraphDown(keyboard), 'Control') || (metaKey && key !== 'Meta');
    const isForGame = !isText && !isClaimed && !isOwnKey(event) && !isForBrowser;
    const isFirstHeard = !freedom.has(keyboard.down.get(code)!);
    if (isFirstHeard || isText || isClaimed) setFree(code, isForGame && !isTap);
    if (isClaimed) release(code, 'replaced');
    lastPressed = [];
    if (!isForGame) return;
    // Decided now: a listener of this key may change the context, or unpause.
    const driven = drivenBy(code);
    const mayScroll =
      boundTo(code).length && !isShortcut(event.altKey, 'Alt') && !worksElement(event, focused);
    const act = (): void => {
      if (mayScroll) event.preventDefault();
      // A key that repeats was cancelled, or was down before its action became live.
      if (repeat || !(isTap || keyboard.down.has(code))) return;
      lastPressed = driven.map(([action]) => action).filter(({ reading }) => !reading.held);
      for (const [action, input] of driven) drive(action, keysOf(action).add(input));
      if (isTap) release(code);
    };
    const mayHide = !repeat && !isForWidget(event, focused);
    if (mayHide && driven.some(([action]) => replacesKey(action, code))) hidden.add(code);
    if (hidden.has(code)) return act();
    if (!isFirstHeard && !mayScroll) return;
    // Whoever stops it on the way has taken the keyboard. The editor stops every key, and takes none.
    const { suspended } = set;
    afterDispatch(event, () => {
      if (event.currentTarget === view) act();
      else if (isFirstHeard && !suspended) setFree(code, false);
    });
  }

  /** The keys and chords that an action holds, and that need a key. */
  const heldWith = (action: DeclaredAction, code: string): string[] =>
    taken.has(action) ? [...keysOf(action)].filter((input) => partsOf(input).includes(code)) : [];

  const holding = (code: string): DeclaredAction[] =>
    [...set.declared].filter((action) => heldWith(action, code).length);

  /** @param reason Given if the player did not let go. It cancels an action that has no other key. */
  function release(code: string, reason?: CancelReason): void {
    for (const action of holding(code)) {
      const keys = keysOf(action);
      for (const input of heldWith(action, code)) keys.delete(input);
      if (reason && !keys.size) action.cancel(reason, keys);
      else drive(action, keys);
    }
  }

  return {
    down,
    up(code, event) {
      // A panel's text field tells the game that its keys are up, when it takes the keyboard.
      if (event && !event.isTrusted && keyboard.isClaimed(event)) release(code, 'replaced');
      else if (!event || hidden.has(code)) release(code);
      // A page that stops the `keyup` delays this by a task, in which the key may go down again.
      else if (holding(code).length)
        afterDispatch(event, () => keyboard.down.has(code) || release(code));
    },
    lost(code) {
      for (const action of holding(code)) action.cancel('blur', keysOf(action));
    },
    retract(code) {
      setFree(code, false);
      release(code, 'replaced');
      for (const { action } of lastPressed) set.stateOf(action).forgetPress();
    },
    resume(action) {
      const held = action.bindings.keyboard.flat().filter(isFree);
      const keys = keysOf(action);
      for (const code of held) keys.add(code);
      drive(action, keys);
    },
  };
}
