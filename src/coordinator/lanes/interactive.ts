// What takes input in a host, as selectors, so that CSS and the router use one definition.
import { scrolls } from '../../platform/scrolling.js';
import { isPage, isTextField, styleOf } from '../../platform/tree.js';
import type { Members } from '../members.js';

const WIDGET_ROLES =
  'button link checkbox radio switch slider spinbutton scrollbar textbox searchbox combobox ' +
  'listbox option menu menubar menuitem menuitemcheckbox menuitemradio radiogroup tab tablist ' +
  'tree treeitem treegrid grid gridcell';

/** A selector for each of some roles, each with a comma after it. */
const roles = (names: string): string => names.replace(/(\w+) ?/g, '[role~=$1 i],');

/** The selector for a value of `data-hit-test`. */
export const hitTest = (value: string): string => `[data-hit-test~=${value} i]`;

/** Interactive wherever it is. */
export const CONTROLS =
  'a[href],button,input,select,textarea,label,summary,iframe,embed,object[data],' +
  'audio[controls],video[controls],[contenteditable]:not([contenteditable=false i]),' +
  roles(WIDGET_ROLES) +
  hitTest('opaque');

const DIALOGS = roles('dialog alertdialog tabpanel') + 'dialog,[popover]';

/** Interactive too, but pages also wrap whole games in these, and then they are not. */
export const WRAPPERS =
  DIALOGS + ',[tabindex]:not([tabindex*="-"],canvas,video),[onclick]:not(canvas)';

/** Marks what may take drags in a panel, which no selector can tell. */
export const DRAG_MARK = 'data-rg-drags';

/** A `tabindex` or `onclick` on more of the viewport than this is a game's, and not a control's. */
const LARGEST_CONTROL = 1 / 4;

/** React gives an empty handler to any container that it renders into, which it marks with this key. */
export const hasClickHandler = (element: Element): boolean =>
  !!(element as HTMLElement).onclick &&
  !element.matches('canvas,body,html') &&
  !Object.keys(element).join().includes('_reactListening');

export const isWrapper = (element: Element): boolean =>
  element.matches(WRAPPERS) || hasClickHandler(element);

/** Whether a wrapper is the game itself, over which sticks and zones still work. */
export function isGameWrapper(members: Members, wrapper: Element): boolean {
  if (wrapper.matches(DIALOGS) || members.surfaceOf(wrapper)) return false;
  const { width, height } = wrapper.getBoundingClientRect();
  const { innerWidth, innerHeight } = wrapper.ownerDocument.defaultView!;
  const large = width * height > innerWidth * innerHeight * LARGEST_CONTROL;
  return large || !!(wrapper.shadowRoot ?? wrapper).querySelector('canvas');
}

const forbidsTouchActions = (element: Element | null): boolean =>
  !!element && styleOf(element).touchAction === 'none';

/** Whether it has `touch-action: none` of its own, and not from a rule for every element. */
export const claimsTouches = (element: Element): boolean =>
  forbidsTouchActions(element) && !forbidsTouchActions(element.parentElement);

/** Whether it is in a panel, and scrolls or follows a finger by script. */
export const takesDrags = (element: Element): boolean =>
  element.hasAttribute(DRAG_MARK) && (scrolls(element) || claimsTouches(element));

/** Whether a finger that moves on an element is of use to it. */
export const usesDrags = (element: Element): boolean =>
  !isPage(element) &&
  (element.matches('input[type=range]') ||
    isTextField(element as HTMLElement) ||
    scrolls(element) ||
    claimsTouches(element));
