// Searching for a modal dialog costs a walk of the whole page, and it is asked for on every Down. So a
// watched document keeps its open dialogs, where every copy of the library finds them.
const OPEN_DIALOGS = Symbol.for('rg-controls dialogs');

type WatchedDocument = Document & { [OPEN_DIALOGS]?: Element[] };

const isModal = (element: Element): boolean => element.matches('dialog:modal');

const search = (document: Document): Element[] => [...document.getElementsByTagName('dialog')];

/** The modal dialog that was opened last, if it is known. */
export const lastModal = (document: WatchedDocument): Element | undefined =>
  (document[OPEN_DIALOGS] ?? search(document)).findLast(isModal);

export function watchDialogs(document: WatchedDocument, signal: AbortSignal): void {
  const note = (event: Event): void => {
    const known = document[OPEN_DIALOGS]!.filter(isModal);
    const opened = (event.composedPath() as Element[]).filter(
      (step) => step.localName === 'dialog' && !known.includes(step),
    );
    document[OPEN_DIALOGS] = [...known, ...opened.reverse()];
  };
  document[OPEN_DIALOGS] = search(document).filter(isModal);
  // A dialog takes the focus as it opens, but no event says so unless the window has it too.
  for (const type of ['focusin', 'toggle']) {
    document.addEventListener(type, note, { capture: true, signal });
  }
  signal.addEventListener('abort', () => delete document[OPEN_DIALOGS]);
}
