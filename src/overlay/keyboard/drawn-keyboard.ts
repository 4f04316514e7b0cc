import type { Cause } from '../../controls/report.js';
import { STILL } from '../../core/contact.js';
import type { Contact, Grip } from '../../core/contact.js';
import type { Target } from '../../core/lane.js';
import { holdKeys, pressKey } from '../../emit/hold-keys.js';
import type { Game } from '../../game/game.js';
import type { RgControl } from '../control/control.js';
import type { Rect } from '../layout/types.js';
import { Board } from './board.js';
import { CLOSE, isModifier } from './keys.js';
import { Typing } from './typing.js';

/** A keyboard that types into a game, from when a button opens it until it closes. */
export class DrawnKeyboard {
  /** The button with `emit="keyboard"`. The keys are sent as its own would be. */
  readonly opener: RgControl;
  readonly #game: Game;
  readonly #close: () => void;
  readonly #typing: Typing;
  readonly #board = new Board((code) => {
    if (code === CLOSE) this.#close();
    else this.#typing.tap(code, this.#board.buttons.get(code)!);
  });

  /** @param close Is called when the player closes it. */
  constructor(opener: RgControl, game: Game, parent: ParentNode, close: () => void) {
    this.opener = opener;
    this.#game = game;
    this.#close = close;
    this.#typing = new Typing(game.hub.router, (codes, cause) => this.#hold(codes, cause));
    parent.append(this.#board.element);
  }

  get hasFocus(): boolean {
    return this.#board.element.matches(':focus-within');
  }

  focus(): void {
    this.#board.buttons.get(CLOSE)?.focus();
  }

  /** Returns where each key's button is. */
  draw(safe: Rect): Map<Element, Rect> {
    const { label, name, textContent } = this.opener;
    const { hub } = this.#game;
    const places = this.#board.draw(safe, label || textContent.trim() || name);
    for (const [code, button] of this.#board.buttons) {
      if (hub.members.has(button)) continue;
      const target: Target = {
        offer: (contact) => (contact.button ? 'consume' : this.#gripOf(code, button)),
      };
      const semantics = { role: 'button' as const, alias: `${name}-${code}` };
      hub.join(button, { kind: 'control', control: () => target, semantics: () => semantics });
    }
    return places;
  }

  /** Lets go of every key, and takes the keyboard out of the page. */
  remove(): void {
    const { hub } = this.#game;
    hub.cancelInside(this.#board.element, 'hidden');
    for (const button of this.#board.buttons.values()) hub.leave(button);
    this.#board.element.remove();
  }

  #gripOf(code: string, button: Element): Grip {
    if (code === CLOSE) return { ...STILL, end: this.#close, cancel() {} };
    const grip = this.#typing.grip(code, button);
    const start = (contact: Contact): void => {
      this.#game.focus();
      grip.start(contact);
    };
    return { ...grip, start };
  }

  #hold(codes: string[], cause: Cause): void {
    const game = this.#game;
    const { buttons } = this.#board;
    const origin = { ...this.opener.emitOrigin, whilePaused: this.opener.whilePaused };
    for (const [code, button] of buttons) {
      button.part.toggle('held', codes.includes(code));
      if (isModifier(code)) button.ariaPressed = `${codes.includes(code)}`;
    }
    // One holder for all the keys keeps them in order: Shift is never up before its letter is down.
    holdKeys(this, codes, cause, origin, (code) =>
      pressKey(code, { ...origin, element: buttons.get(code)! }, game.keyTarget(origin)),
    );
  }
}
