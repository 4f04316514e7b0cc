// The settings: a list of pages, and the page that is chosen.
import { html } from 'lit/html.js';
import { boxStyle, rectStyle } from '../plain-button.js';
import { controlPage } from './control-page.js';
import { doneTool, tool, undoTool } from './fields.js';
import type { Content } from './fields.js';
import { generalPage } from './general-page.js';
import type { Session, View } from './session.js';
import { sharePage } from './share-page.js';
import { titleOf } from './strings.js';

export function settingsView(session: Session): Content {
  const { text, view, selected, control, circle, message, layout } = session;
  const tab = (label: string, to: View, name = ''): Content => {
    const isCurrent = to === view && (to !== 'control' || name === selected);
    return html`<button
      aria-current=${isCurrent}
      ?autofocus=${isCurrent}
      @click=${() => session.show(to, name)}
    >
      ${label}
    </button>`;
  };
  const title = view === 'control' ? titleOf(control!) : text[view === 'share' ? view : 'settings'];
  const page = (): Content => {
    if (view === 'control') return controlPage(session, control!);
    return view === 'share' ? sharePage(session) : generalPage(session);
  };
  const outline = session.isOutlined && circle;
  return html`<div class="room" .style=${rectStyle(layout.safe)}>
      <div part="panel" class="settings">
        <div class="tools">
          ${tool(session, 'back', () => session.show('stage'))}
          <div class="title">
            <h2 ?hidden=${!!message}>${title}</h2>
            <p role="status">${message}</p>
          </div>
          ${undoTool(session)}${doneTool(session)}
        </div>
        <div class="tabs" role="group" aria-label=${text.choose}>
          ${tab(text.general, 'general')}${tab(text.share, 'share')}
          ${session.controls.map((each) => tab(titleOf(each), 'control', each.name))}
        </div>
        <div class="page" role="group" aria-label=${title}>${page()}</div>
      </div>
    </div>
    ${outline ? html`<div class="outline" .style=${boxStyle(outline)}></div>` : ''}`;
}
