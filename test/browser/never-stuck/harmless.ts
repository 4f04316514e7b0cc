// Things that happen during a hold, and must not cancel it.
import { afterTest, frames, input, until } from '../../support/index.js';
import { add, turnScreen, type Held } from './causes.js';
import { canTakeOver, enterFullscreen, leaveFullscreen } from './places.js';

export interface Harmless {
  name: string;
  apply(held: Held[]): unknown;
}

const each = (apply: (held: Held) => unknown) => (held: Held[]) => held.forEach(apply);

const PAGE_CHANGES: Harmless[] = [
  { name: 'a change of height', apply: () => input('resize', 800, 544) },
  {
    name: 'events that report no change',
    apply() {
      dispatchEvent(new Event('resize'));
      turnScreen(window);
    },
  },
  {
    name: 'a scroll bar',
    apply() {
      document.documentElement.style.overflowY = 'scroll';
      afterTest(() => document.documentElement.style.removeProperty('overflow-y'));
      dispatchEvent(new Event('resize'));
    },
  },
  {
    name: 'a new class, style and sibling',
    apply: each(({ element }) => {
      element.classList.add('changed');
      element.style.opacity = '0.5';
      element.before(document.createElement('span'));
    }),
  },
  {
    name: 'a popover, and a dialog that is not modal',
    apply() {
      const popover = Object.assign(add(document, 'div'), { popover: 'auto' });
      popover.showPopover();
      add(document, 'div').innerHTML = '<dialog open></dialog>';
    },
  },
  {
    name: 'a menu that the page prevents',
    apply() {
      addEventListener('contextmenu', (event) => event.preventDefault(), { once: true });
      document.body.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }));
    },
  },
];

/** These move the focus, so they would end what a key holds through it. */
const FOCUS_CHANGES: Harmless[] = [
  {
    name: 'moveBefore',
    apply: each(({ cell }) => (cell.parentNode as any).moveBefore?.(cell, null)),
  },
  {
    name: 'focus in a child frame',
    async apply() {
      add(document, 'iframe').contentWindow!.focus();
      // The coordinator may look where the focus went in a task of its own.
      await new Promise((resolve) => setTimeout(resolve));
      await frames(2);
      window.focus();
    },
  },
];

const FULLSCREEN: Harmless = {
  name: 'fullscreen',
  async apply() {
    await enterFullscreen(document.documentElement);
    await until(() => document.fullscreenElement);
    await leaveFullscreen();
  },
};

/** Each group is one test, in which a hold outlasts one thing after another. */
export const HARMLESS: Record<string, { things: Harmless[]; reaches(by: string): boolean }> = {
  'changes to the page': { things: PAGE_CHANGES, reaches: () => true },
  'moves and changes of focus': { things: FOCUS_CHANGES, reaches: (by) => by !== 'keyboard' },
  // A window that goes fullscreen moves under the mouse, which is a real move.
  'going in and out of fullscreen': {
    things: [FULLSCREEN],
    reaches: (by) => canTakeOver && by !== 'mouse',
  },
};
