import { render } from 'lit/html.js';
import { create } from '../../elements/base/rg-element.js';
import { fixedOffset } from '../../game/viewport.js';
import { runCommand } from '../../navigation/commands.js';
import type { Direction } from '../../navigation/nearest.js';
import { isTextField, targetOf } from '../../platform/tree.js';
import { trueRectOf } from '../../platform/true-rect.js';
import type { RgControlsEditor } from './controls-editor.js';
import type { Content } from './fields.js';
import { keysView } from './keys-view.js';
import { nudgeSelected } from './place-edits.js';
import type { Session } from './session.js';
import { settingsView } from './settings-view.js';
import { shieldPointers } from './shield.js';
import { positionDock, stageView } from './stage-view.js';

/** How many pixels an arrow key moves a control. */
const KEY_STEP = 8;
const ARROWS: Record<string, [direction: Direction, x: number, y: number]> = {
  ArrowUp: ['up', 0, -1],
  ArrowDown: ['down', 0, 1],
  ArrowLeft: ['left', -1, 0],
  ArrowRight: ['right', 1, 0],
};
const INTO_VIEW = { block: 'nearest', inline: 'nearest' } as const;

function viewOf(session: Session): Content {
  if (session.view === 'stage') return stageView(session);
  return session.view === 'keys' ? keysView(session) : settingsView(session);
}

/** The modal dialog that lies exactly over the overlay, and holds the editor's views. */
export class EditorDialog {
  readonly element = create('dialog');
  readonly #editor: RgControlsEditor;
  /** What was last drawn, and on how large a screen. */
  #page = '';
  #screen = '';

  constructor(editor: RgControlsEditor) {
    const dialog = this.element;
    this.#editor = editor;
    shieldPointers(dialog);
    // Escape, a phone's back gesture and a pad's east button go back to the first view, and then close it.
    for (const type of ['cancel', 'rg-back']) {
      dialog.addEventListener(type, (event) => this.#goBack(event));
    }
    // An editor that was opened again at once would close too, because browsers fire `close` in a
    // later task. So the dialog is asked first.
    dialog.addEventListener('close', () => {
      if (!dialog.open && editor.session) editor.open = false;
    });
    dialog.addEventListener('click', ({ target }) => {
      if (target === dialog && editor.session?.view === 'stage') editor.session.select('');
    });
  }

  /**
   * Opens or closes it, as the editor is. An element that goes fullscreen would cover an open dialog,
   * because the top layer stacks in order of arrival. So it always opens afresh.
   */
  show(): void {
    const dialog = this.element;
    const focused = this.#focused;
    dialog.close();
    if (this.#editor.session) {
      dialog.showModal();
      focused?.focus();
    } else render('', dialog);
    this.draw();
  }

  draw(): void {
    const dialog = this.element;
    const { session, hub } = this.#editor;
    if (!session?.layout || !hub) return;
    const { width, height } = session.layout;
    const box = trueRectOf(session.overlay);
    const [left, top] = fixedOffset(hub.view, box);
    dialog.ariaLabel = session.text.edit;
    dialog.style.cssText = `width:${width}px;height:${height}px;transform:translate(${left}px,${top}px) scale(${box.width / width})`;
    render(viewOf(session), dialog);
    if (!dialog.open) return;
    // A modal dialog that is not drawn would lock the page, with no way out on a phone.
    if (dialog.checkVisibility({ visibilityProperty: true })) return this.#tidy(session);
    this.#editor.warn(
      'it cannot be open while its overlay is hidden. Use show="never" to hide the controls.',
    );
    dialog.close();
  }

  /**
   * The arrow keys move the selected control while it has the focus, and otherwise the focus.
   * `navigate` would do that too late, since the editor stops each key before the page has it.
   */
  takeKey(event: KeyboardEvent): void {
    const { session, hub } = this.#editor;
    const target = targetOf(event) as HTMLElement | undefined;
    const [direction, x = 0, y = 0] = ARROWS[event.key] ?? [];
    const isTaken = event.defaultPrevented || event.altKey || session!.listening;
    if (!direction || isTaken || isTextField(target)) return;
    event.preventDefault();
    if (target?.part.contains('selected')) nudgeSelected(session!, x * KEY_STEP, y * KEY_STEP);
    else runCommand(hub!, this.element, direction);
  }

  get #focused(): HTMLElement | undefined {
    const focused = this.#editor.renderRoot.activeElement;
    return this.element.contains(focused) ? (focused as HTMLElement) : undefined;
  }

  #goBack(event: Event): void {
    const { session } = this.#editor;
    event.stopPropagation();
    if (!session || session.view === 'stage' || !event.cancelable) return;
    event.preventDefault();
    session.show('stage');
  }

  /** Keeps the dock out of the way, the focus in the dialog, and what matters in view. */
  #tidy(session: Session): void {
    const find = (selector: string) => this.element.querySelector<HTMLElement>(selector);
    const dock = find('.dock');
    const page = `${session.view} ${session.selected}`;
    const screen = JSON.stringify(session.layout.safe);
    if (dock && (session.dragging?.signal.aborted ?? true)) positionDock(session, dock);
    if (!this.#focused) find('[autofocus]')?.focus({ preventScroll: true });
    if (page !== this.#page) find('.page')?.scrollTo(0, 0);
    if (page !== this.#page || screen !== this.#screen) {
      find('[aria-current=true]')?.scrollIntoView(INTO_VIEW);
      // A phone's own keyboard may have just taken most of the screen.
      find('textarea:focus')?.scrollIntoView(INTO_VIEW);
    }
    this.#page = page;
    this.#screen = screen;
  }
}
