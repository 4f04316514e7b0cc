/** What a game listens for. The rest of a pointer's events say nothing that it could act on. */
const POINTER_EVENTS =
  'pointerdown pointermove pointerup pointercancel mousedown mousemove mouseup click dblclick ' +
  'auxclick contextmenu wheel touchstart touchmove touchend touchcancel';

/** Keeps the events of a dialog's pointers from bubbling to the game's listeners. */
export function shieldPointers(dialog: Element): void {
  for (const type of POINTER_EVENTS.split(' ')) {
    dialog.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
}

/**
 * Keeps keys from the game, until `signal` aborts. They still work the focused form control. The
 * game gets the release of each key that it saw go down, and of no other.
 * @param take Offered each `keydown`. Says whether it is the editor's.
 * @returns The codes of the real keys that the game hears no more of, until they are up.
 */
export function shieldKeys(
  view: Window,
  take: (event: KeyboardEvent) => boolean,
  signal: AbortSignal,
): Set<string> {
  const [realKeys, emittedKeys] = [new Set<string>(), new Set<string>()];
  const listener = (event: KeyboardEvent): void => {
    const { type, code, repeat, isTrusted } = event;
    const taken = isTrusted ? realKeys : emittedKeys;
    if (type === 'keydown' && take(event)) {
      if (!repeat) taken.add(code);
      event.stopPropagation();
    } else if (type === 'keydown' && !repeat) taken.delete(code);
    else if (taken.has(code)) event.stopPropagation();
    if (type === 'keyup') taken.delete(code);
  };
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    view.addEventListener(type, listener, { capture: true, signal });
  }
  return realKeys;
}
