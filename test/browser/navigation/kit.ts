import { navigate } from '../../../src/entries/navigation.js';
import { focusedIn } from '../../../src/platform/tree.js';
import { afterTest, frames, keyboard, mount } from '../../support/index.js';
import { fakeGamepads } from '../overlay/kit.js';

export { actions, getCoordinator, sendKey } from '../actions/kit.js';
export * from '../../support/index.js';
export { fakeGamepads };

export const PAD = { south: 0, east: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

export const button = (id: string, more = '') =>
  `<button id="${id}" ${more} style="display: block; width: 120px; height: 40px">${id}</button>`;
export const buttons = (ids: string) =>
  ids
    .split(' ')
    .map((id) => button(id))
    .join('');

export const focused = () => focusedIn(document)!.id;

/** `navigate`, until the end of the test. */
export function start(element: Element, options?: object) {
  const stop = navigate(element, options);
  afterTest(stop);
  return stop;
}

/** Taps a pad's buttons and keys by name, and gives the id of what had the focus after each. */
export function playerOf(pad: ReturnType<ReturnType<typeof fakeGamepads>['plug']>) {
  return async (names: string) => {
    const path: string[] = [];
    for (const name of names.split(' ')) {
      if (name in PAD) {
        // It is let go after one frame, so that a slow machine does not make it repeat.
        pad.button(PAD[name], true);
        await frames(1);
        await pad.button(PAD[name], false);
      } else await keyboard.press(name === 'Space' ? ' ' : name);
      path.push(focused());
    }
    return path.join(' ');
  };
}

/** Mounts HTML with a pad plugged in, and navigates the element whose id is `menu`. */
export async function mountMenu(html: string, options?: object): Promise<Record<string, any>> {
  const pads = fakeGamepads();
  const elements = await mount(html);
  const stop = start(elements.menu, options);
  const pad = pads.plug();
  return { ...elements, stop, pads, pad, play: playerOf(pad) };
}
