// The first view: the controls in place, and the dock.
import { html } from 'lit/html.js';
import { placeDock } from '../layout/editing.js';
import { controlSize, presenceButton } from './control-page.js';
import { button, doneTool, tool, undoTool } from './fields.js';
import type { Content } from './fields.js';
import { sizeAndOpacity } from './general-page.js';
import { handles } from './handles.js';
import { askForKey } from './place-edits.js';
import type { Session } from './session.js';
import { titleOf } from './strings.js';

/** What is not in place: the hidden controls, and those of other contexts. */
function chips(session: Session): Content {
  const { contexts, context, controls, overlay, text } = session;
  const placed = overlay.controls.placedIn(context);
  const hasOthers = controls.some((control) => !placed.includes(control)) && contexts.length > 1;
  const showNext = (): void => {
    session.context = contexts[(contexts.indexOf(context) + 1) % contexts.length]!;
    session.show('stage', '');
  };
  const hidden = controls.filter((control) => session.isHidden(control));
  return html`<div class="chips">
    ${hasOthers ? button(text.otherControls, showNext) : ''}
    ${hidden.map((control) => presenceButton(session, control))}
  </div>`;
}

function selectedFields(session: Session): Content {
  const { text, control } = session;
  return html`<div class="selected" role="group" aria-label=${text.control}>
    ${controlSize(session, titleOf(control!))}
    <div class="buttons">
      ${presenceButton(session, control!)}${button(text.options, () => session.show('control'))}
    </div>
  </div>`;
}

export function stageView(session: Session): Content {
  const { text, circle, dragged, overlay, actions } = session;
  const add = tool(session, 'add', () => askForKey(session), { label: text.addButton });
  const helpForSelected = actions.device === 'keyboard' ? text.helpKeys : '';
  const message = session.message || (circle ? helpForSelected : text.help);
  return html`<div class=${dragged ? 'dock dragging' : 'dock'}>
      <div part="panel">
        <div class="tools">
          ${undoTool(session)}${overlay.view.addedKeys.areAllowed ? add : ''}
          ${tool(session, 'settings', () => session.show('general', ''))}${doneTool(session)}
        </div>
        ${circle ? selectedFields(session) : sizeAndOpacity(session)}
      </div>
      ${chips(session)}
      <p role="status">${message}</p>
    </div>
    ${handles(session)}`;
}

/** Puts the drawn dock where it hides least, if it may move, and otherwise only keeps it on screen. */
export function positionDock(session: Session, dock: HTMLElement): void {
  const { layout, circles, circle, mayMoveDock } = session;
  const { safe, fan } = layout;
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = dock;
  const present = dock.style.left ? { x, y } : undefined;
  const avoided = mayMoveDock ? [...circles, ...(fan ? [fan] : [])] : [];
  const place = placeDock(
    safe,
    { width, height },
    avoided,
    mayMoveDock ? circle : undefined,
    present,
  );
  dock.style.left = `${place.x}px`;
  dock.style.top = `${place.y}px`;
  session.mayMoveDock = false;
}
