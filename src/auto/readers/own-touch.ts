// Whether a game has touch controls of its own, by what it listens to.
import { has } from '../code/script.js';
import type { Script } from '../code/script.js';
import type { GamePage } from '../page/game-page.js';
import type { Listener } from '../page/notes.js';

import { TOUCH_CONTROLS } from './reader.js';

const FINGER_POSITION = /[tT]ouches\b/;
/** Any finger but the first, as controls for two thumbs must read. */
const OTHER_FINGERS = /[tT]ouches\b(?!\[0\])/;
const FINGER_POINTER = /pointerType[!=]==?"touch"|"touch"[!=]==?\w+\.pointerType/;
/** One listener for all events, as jQuery has, or an object with `handleEvent`. */
const DISPATCHER = /dispatch|^$/;
/** A listener that only starts the sound, or stops the page from scrolling. */
const CHORE = /resume|audio|unlock|^[^;]*preventDefault\(\)\W*$/i;
const DRAWN_CONTROLS = ['joystick', 'dpad', 'd-pad', 'touch-controls', 'mobile-controls']
  .map((name) => `[id*=${name} i],[class*=${name} i]`)
  .join();

const ofTypes = (listeners: Listener[], types: RegExp): Listener[] =>
  listeners.filter(({ type }) => types.test(type));

/** The page has a stick that is drawn, or several elements that a finger can hold down. */
export function hasOnScreenButtons(page: GamePage): boolean {
  const listeners = page.listeners();
  const elementsFor = (types: RegExp): Element[] =>
    ofTypes(listeners, types)
      .map(({ target }) => target.deref() as Element)
      .filter((element) => element.localName && !element.matches('canvas,body,html'))
      .filter((element) => !element.querySelector('canvas'));
  const lifted = elementsFor(/touchend|pointerup/);
  const pressed = elementsFor(/touchstart|pointerdown/);
  const held = new Set(pressed.filter((element) => lifted.includes(element)));
  const drawn = [...page.document.querySelectorAll(`rg-joystick,${DRAWN_CONTROLS}`)];
  return held.size > 1 || drawn.some((element) => element.checkVisibility());
}

/**
 * Whether a game on no engine follows fingers, and reads where they are. A listener that also hears
 * keys or the mouse does not count: it starts the sound, or takes a finger for the mouse.
 * @param unnoted The types of event that it may listen to, though no listener was noted.
 */
export async function followsFingers(
  listeners: Listener[],
  code: Script[],
  unnoted: string[],
): Promise<boolean> {
  const shared = ofTypes(listeners, /^(?!touch)/).filter(({ source }) => !DISPATCHER.test(source));
  const types = listeners
    .filter(
      ({ id, type }) => type.startsWith('pointer') || !shared.some((other) => other.id === id),
    )
    .map(({ type }) => type)
    .concat(unnoted);
  const follows = (start: string, ...later: string[]): boolean =>
    types.includes(start) && later.some((type) => types.includes(type));
  const byTouch = follows('touchstart', 'touchmove', 'touchend');
  const byPointer = follows('pointerdown', 'pointermove');
  // One listener on the page may serve all its buttons, by the event's target.
  const isDelegated = ['touchstart', 'touchend'].every((wanted) =>
    listeners.some(
      ({ type, source }) => type === wanted && source.includes('.target') && !CHORE.test(source),
    ),
  );
  const readsTaps = ofTypes(listeners, /touchstart/).some(({ source }) =>
    FINGER_POSITION.test(source),
  );
  return (
    ((byTouch || (readsTaps && types.includes('touchstart'))) &&
      (await has(code, FINGER_POSITION))) ||
    (byTouch && isDelegated) ||
    (byPointer && (await has(code, FINGER_POINTER))) ||
    ((byTouch || byPointer) && (await has(code, TOUCH_CONTROLS)))
  );
}

/** Whether touch only stands in for the mouse, as in engines that have one pointer for both. */
export async function takesFingerForMouse(listeners: Listener[], code: Script[]): Promise<boolean> {
  const hearsMouse = ['mousedown', 'mousemove'].every((type) =>
    listeners.some((one) => one.type === type),
  );
  return (
    hearsMouse &&
    (await has(code, FINGER_POSITION)) &&
    !(await has(code, OTHER_FINGERS)) &&
    !(await has(code, TOUCH_CONTROLS))
  );
}

/** Whether a tap does something. That is all that a game of one action needs. */
export const hearsTaps = (listeners: Listener[]): boolean =>
  ofTypes(listeners, /touchstart/).some(({ source }) => !CHORE.test(source));
