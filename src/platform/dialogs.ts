// Searching for a modal dialog costs a walk of the whole page, and it is asked for on every Down. So a
// watched document keeps its open dialogs, where every copy of the library finds them. It holds them
// weakly, since no event tells of one that is removed.
const OPEN_DIALOGS = Symbol.for('rg-controls dialogs');

type WatchedDocument = Document & { [OPEN_DIALOGS]?: WeakRef<Element>[] };

const isModal = (element: Element): boolean => element.matches('dialog:modal');

const search = (document: Document): Element[] => [...document.getElementsByTagName('dialog')];

const knownDialogs = (document: WatchedDocument): Element[] =>
  document[OPEN_DIALOGS]?.flatMap((dialog) => dialog.deref() ?? []) ?? search(document);

/** The modal dialog that was opened last, if it is known. */
export const lastModal = (document: WatchedDocument): Element | undefined =>
  knownDialogs(document).findLast(isModal);

export function watchDialogs(document: WatchedDocument, signal: AbortSignal): void {
  const keep = (dialogs: Element[]): void => {
    document[OPEN_DIALOGS] = dialogs.map((dialog) => new WeakRef(dialog));
  };
  const note = (event: Event): void => {
    const known = knownDialogs(document).filter(isModal);
    const opened = (event.composedPath() as Element[]).filter(
      (step) => step.localName === 'dialog' && !known.includes(step),
    );
    keep([...known, ...opened.reverse()]);
  };
  keep(search(document).filter(isModal));
  // A dialog takes the focus as it opens, but `focusin` fires only if the window has the focus too.
  // `toggle` covers the rest, in the browsers that fire it for dialogs.
  for (const type of ['focusin', 'toggle']) {
    document.addEventListener(type, note, { capture: true, signal });
  }
  signal.addEventListener('abort', () => delete document[OPEN_DIALOGS]);
}
