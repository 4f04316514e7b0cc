// What the game hears as the editor takes the input from it, and gives it back.
import { pointerEvent } from '../../coordinator/pointers/page-guard.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { REAL_PAD } from '../../devices/gamepads.js';
import { hiddenKeysOf } from '../../devices/hidden-keys.js';
import { keyboardOf } from '../../devices/keyboard.js';
import type { Game } from '../../game/game.js';
import { patch } from '../../platform/patch.js';
import { afterDispatch, focusedIn, isInside } from '../../platform/tree.js';

const PAGE_CONTROLS = 'a[href],button,input,select,textarea,summary,[role=button]';
const BUTTON_AT_REST = { pressed: false, touched: false, value: 0 };

/**
 * A modal dialog takes the release of a held key or mouse button from a canvas or a frame. So they are
 * sent now, before it opens.
 * @param shielded The codes of the keys that the game hears no more of. These are added to them.
 */
export function releaseHeldInput({ hub, page }: Game, shielded: Set<string>): void {
  const inFrame = page?.hasFocus() ? page : undefined;
  const document = inFrame ?? hub.document;
  const focused = focusedIn(document, hub.members.closedRoots) ?? document;
  for (const [code, { keydown }] of keyboardOf(hub).down) {
    if (shielded.has(code) || hiddenKeysOf(hub).has(code)) continue;
    const keyup = new document.defaultView!.KeyboardEvent('keyup', keydown);
    hub.ownEvents.add(keyup);
    const send = (): boolean => focused.dispatchEvent(keyup);
    // The key that is opening the editor has yet to reach some of the game's listeners.
    if (keydown.eventPhase) afterDispatch(keydown, send);
    else send();
    shielded.add(code);
  }
  for (const contact of hub.router.contacts) {
    if (contact.ours || contact.device !== 'mouse') continue;
    const [target] = (contact.probe as Probe).path;
    for (const type of ['pointerup', 'mouseup']) {
      target?.dispatchEvent(pointerEvent(hub, type, { ...contact, pressure: 0 }));
    }
  }
}

/**
 * A game that reads gamepads itself finds them at rest until `open` aborts. The button that closed the
 * editor stays up for it, until it is released.
 */
export function restGamepads({ view }: Game, open: AbortSignal, connection: AbortSignal): void {
  const patched = new AbortController();
  /** For each pad's index, the buttons that have been down since the editor was open. */
  const muted = new Map<number, boolean[]>();

  function atRest(pad: Gamepad): object {
    const { id, index, connected, mapping, timestamp, vibrationActuator } = pad;
    const isMuted = pad.buttons.map(
      ({ pressed }, at) => !open.aborted || (pressed && !!muted.get(index)?.[at]),
    );
    muted.set(index, isMuted);
    const buttons = pad.buttons.map((button, at) => (isMuted[at] ? BUTTON_AT_REST : button));
    const axes = pad.axes.map((axis) => (open.aborted ? axis : 0));
    const fields = { id, index, connected, mapping, timestamp, vibrationActuator };
    return { ...fields, buttons, axes, [REAL_PAD]: pad };
  }

  function listPads(_: Navigator, listReal?: () => unknown): unknown[] {
    const pads = [...((listReal?.() ?? []) as (Gamepad | null)[])];
    const listed = pads.map((pad) => pad && atRest(pad));
    const isAnyMuted = pads.some((pad) => pad && muted.get(pad.index)!.includes(true));
    if (open.aborted && !isAnyMuted) patched.abort();
    return listed;
  }

  const { navigator } = view;
  if (!('getGamepads' in navigator)) return;
  patch(navigator, 'getGamepads', 'value', listPads, patched.signal);
  connection.addEventListener('abort', () => patched.abort(), patched);
  open.addEventListener('abort', () => {
    try {
      navigator.getGamepads();
    } catch {
      // A frame without the permission has no pads to wait for.
      patched.abort();
    }
  });
}

/** Gives the game the keyboard, unless the focus has gone back to the page's own button. */
export function returnFocus(game: Game, overlay: Element, wasOpenedByPage: boolean): void {
  const { document, members } = game.hub;
  const focused = focusedIn(document, members.closedRoots);
  const isPages = focused?.matches(PAGE_CONTROLS) && !isInside(focused, overlay);
  if (!wasOpenedByPage || !isPages) game.focus();
}
