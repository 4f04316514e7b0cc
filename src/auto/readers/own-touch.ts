// Whether a game has touch controls of its own, by what it listens to.
import type { GamePage } from '../page/game-page.js';
import type { Listener } from '../page/notes.js';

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
  const drawn = [...page.document.querySelectorAll(DRAWN_CONTROLS)];
  return held.size > 1 || drawn.some((element) => element.checkVisibility());
}

/**
 * The types of touch event that the page has a listener for alone. One that also hears keys or the
 * mouse only starts the sound, or takes a finger for the mouse.
 */
export function touchOnlyTypes(listeners: Listener[]): string[] {
  const shared = new Set(ofTypes(listeners, /^(?!touch)/).map(({ id }) => id));
  return ofTypes(listeners, /^touch/).flatMap(({ id, type }) => (shared.has(id) ? [] : type));
}
