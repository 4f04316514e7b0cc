// What takes input in a host, as selectors, so that CSS and the router use one definition.

const ROLES =
  'button link checkbox radio switch slider spinbutton scrollbar textbox searchbox combobox ' +
  'listbox option menu menubar menuitem menuitemcheckbox menuitemradio radiogroup tab tablist ' +
  'tree treeitem treegrid grid gridcell';

const roles = (names: string): string => names.replace(/(\w+) ?/g, '[role~=$1 i],');

export const hitTest = (value: string): string => `[data-hit-test~=${value} i]`;

/** Interactive wherever it is. */
export const CONTROLS =
  'a[href],button,input,select,textarea,label,summary,iframe,embed,object,' +
  'audio[controls],video[controls],[contenteditable]:not([contenteditable=false i]),' +
  roles(ROLES) +
  hitTest('opaque');

/** Interactive too, but pages also wrap whole games in these, and then they are not. */
export const WRAPPERS =
  roles('dialog alertdialog tabpanel') +
  'dialog,[popover],[tabindex]:not([tabindex*="-"],canvas,video),[onclick]:not(canvas)';

/** React gives an empty handler to any container that it renders into, which it marks with this key. */
export const hasClickHandler = (element: Element): boolean =>
  !!(element as HTMLElement).onclick &&
  !element.matches('canvas,body,html') &&
  !Object.keys(element).join().includes('_reactListening');

export const isWrapper = (element: Element): boolean =>
  element.matches(WRAPPERS) || hasClickHandler(element);
