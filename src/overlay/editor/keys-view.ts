// The keyboard on which the player chooses a new button's key.
import { html } from 'lit/html.js';
import { Board } from '../keyboard/board.js';
import { CLOSE } from '../keyboard/keys.js';
import { rectStyle } from '../plain-button.js';
import type { Content } from './fields.js';
import { addKey } from './place-edits.js';
import type { Session } from './session.js';

const boards = new WeakMap<Session, Board>();

export function keysView(session: Session): Content {
  const { text } = session;
  const { safe } = session.layout;
  const board =
    boards.get(session) ??
    new Board((code) => (code === CLOSE ? session.show('stage') : addKey(session, code)));
  boards.set(session, board);
  const [firstKey] = board.draw(safe, text.cancel).values();
  board.element.ariaLabel = text.chooseKey;
  board.buttons.get('KeyG')!.autofocus = true;
  const above = { ...safe, height: firstKey!.y - safe.y };
  return html`<div class="question" .style=${rectStyle(above)}><p>${text.chooseKey}</p></div>
    ${board.element}`;
}
