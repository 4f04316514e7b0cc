// The profile as text, to copy and to import.
import { html } from 'lit/html.js';
import { readProfile } from '../../actions/profile/profile.js';
import type { Profile, Refusal } from '../../actions/profile/profile.js';
import { addedName } from '../added-keys.js';
import { overlayAsHtml } from './as-html.js';
import { button } from './fields.js';
import type { Content } from './fields.js';
import type { Session } from './session.js';
import { fill } from './strings.js';
import type { EditorStrings } from './strings.js';

/** Added buttons have the same names in every game, so they say nothing of whose a profile is. */
function isForAnotherGame({ overlay }: Session, { controls, actions }: Profile): boolean {
  const isTelling = (name: string): boolean => !name.startsWith(addedName(''));
  const ours = overlay.controls.all.flatMap(({ name, action }) => [name, action || name]);
  const names = Object.keys({ ...controls, ...actions });
  const telling = overlay.view.addedKeys.areAllowed ? names.filter(isTelling) : names;
  return telling.length > 0 && !telling.some((name) => ours.includes(name));
}

/** Imports a text, or changes nothing and names the message that says why. */
function importText(session: Session, text: string): keyof EditorStrings | undefined {
  try {
    if (isForAnotherGame(session, readProfile(text))) return 'otherGame';
    session.change(() => {
      session.actions.profile = text;
    });
    return undefined;
  } catch (error) {
    return (error as { cause?: Refusal }).cause ?? 'unreadable';
  }
}

export function sharePage(session: Session): Content {
  const { text, editor, actions, profile } = session;
  const asText = JSON.stringify({ version: 1, ...profile });
  const box = (): HTMLTextAreaElement => editor.renderRoot.querySelector('textarea')!;

  async function copy(content: string): Promise<void> {
    const { view, document } = editor.hub!;
    try {
      await view.navigator.clipboard.writeText(content);
      session.say(text.copied);
    } catch {
      // A page without HTTPS has no `clipboard`, and a portal's frame may not use it.
      box().value = content;
      box().focus();
      box().select();
      session.say(document.execCommand('copy') ? text.copied : text.notCopied);
    }
  }

  function importBox(): void {
    const fault = importText(session, box().value);
    if (fault) session.say(fill(text.notImported, { cause: text[fault] }));
    else if (actions.profileStatus !== 'unavailable') session.say(text.imported);
  }

  // Lit writes the value only when the profile has changed, so what the player has typed stays until then.
  return [
    html`<textarea
      aria-label=${text.profile}
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      .value=${asText}
      @focus=${() => box().select()}
    ></textarea>`,
    button(text.export, () => copy(asText)),
    button(text.import, importBox),
    button(text.copyHtml, () => copy(overlayAsHtml(session))),
  ];
}
