// What each input does in a menu.
import type { Hub } from '../coordinator/hub.js';
import { closest } from '../platform/tree.js';
import { enter, focusedInside, moveFocus, showFocus } from './focus.js';
import { isSideways } from './nearest.js';
import type { Direction } from './nearest.js';

export type Command = Direction | 'choose' | 'back';

/** What a click works. */
export const CONTROLS = 'a[href],button,input,select,textarea,summary,rg-pressable,rg-control';

const OPEN_LAYERS = 'dialog[open],:popover-open';
const REACHES_PAGE = { bubbles: true, cancelable: true, composed: true };
const ENTER = { key: 'Enter', code: 'Enter', keyCode: 13, which: 13 };
/** A range with `step="any"` is crossed in this many steps, as it is by the arrow keys. */
const STEPS_OF_A_FREE_RANGE = 100;

function stepRange(range: HTMLInputElement, by: number): void {
  const steps = range.matches(':dir(rtl)') ? -by : by;
  if (range.step.toLowerCase() !== 'any') return range.stepUp(steps);
  const length = +(range.max || 100) - +range.min;
  range.valueAsNumber += (steps * length) / STEPS_OF_A_FREE_RANGE;
}

function stepSelect(select: HTMLSelectElement, by: number): void {
  const options = [...select.options].filter(
    (option) =>
      (option.index - select.selectedIndex) * by > 0 && !option.matches(':disabled,[hidden]'),
  );
  const next = options.at(by > 0 ? 0 : -1);
  if (next) select.selectedIndex = next.index;
}

/** Changes a range or a `<select>` by one step, and tells the page as the browser would. */
function step({ view }: Hub, field: HTMLInputElement | HTMLSelectElement, by: number): void {
  const read = (): unknown => ('options' in field ? field.selectedIndex : field.value);
  const before = read();
  if ('options' in field) stepSelect(field, by);
  else stepRange(field, by);
  if (read() === before) return;
  field.dispatchEvent(new view.Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new view.Event('change', { bubbles: true }));
}

function sendEnter({ view, ownEvents }: Hub, target: Element): void {
  const send = (type: string, charCode = 0): boolean => {
    const event = new view.KeyboardEvent(type, { ...REACHES_PAGE, ...ENTER, charCode, view });
    ownEvents.add(event);
    return target.dispatchEvent(event);
  };
  if (send('keydown')) send('keypress', ENTER.keyCode);
  send('keyup');
}

function goBack(from: Element): void {
  const layer = closest(from, OPEN_LAYERS) as HTMLDialogElement | undefined;
  if (!from.dispatchEvent(new Event('rg-back', REACHES_PAGE))) return;
  if (layer?.matches(':popover-open')) layer.hidePopover();
  else if (layer?.open) layer.close();
}

function choose(hub: Hub, focused: HTMLElement): void {
  showFocus(focused);
  // A link in an SVG picture has no `click()`.
  if (focused.matches(CONTROLS) && 'click' in focused) focused.click();
  else sendEnter(hub, focused);
}

export function runCommand(hub: Hub, menu: Element, command: Command): void {
  const focused = focusedInside(menu);
  if (command === 'back') {
    // A menu with nothing to focus, such as a message, can still be left.
    if (focused || !enter(menu)) goBack(focused ?? menu);
  } else if (!focused || (focused === menu && command !== 'choose')) {
    enter(menu);
  } else if (command === 'choose') {
    choose(hub, focused);
  } else if (isSideways(command) && focused.matches('select,input[type=range]')) {
    showFocus(focused);
    step(hub, focused as HTMLInputElement, command === 'right' ? 1 : -1);
  } else {
    moveFocus(menu, focused, command);
  }
}
