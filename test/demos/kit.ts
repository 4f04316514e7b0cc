// For tests of the demos that are games.
import type { Browser } from '../support/e2e.js';
import { pastDoubleTap } from '../support/site.js';

export const PHONES = [
  [844, 340],
  [568, 280],
  [360, 640],
] as const;

/**
 * Evaluates source text in a game's page, where it may use the exports of the named modules, and
 * an element by its id.
 */
export function gameReader(browser: Browser, modules: string[]) {
  const inGame = (source: string) => `async () => {
    const load = (name) => import(new URL(name + '.js', location.href));
    const loaded = Object.assign({}, ...(await Promise.all(${JSON.stringify(modules)}.map(load))));
    return new Function(...Object.keys(loaded), ${JSON.stringify(`return ${source}`)})(...Object.values(loaded));
  }`;
  return {
    read: (source: string) => browser.eval(inGame(source)),
    until: (source: string) => browser.until(inGame(source)),
  };
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const boxOf = (browser: Browser, selector: string): Promise<Box> =>
  browser.read(
    `document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect().toJSON()`,
  );

export const overlap = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The ids of the overlay's buttons and rings that cover any of a box on the screen. */
export async function controlsOver(browser: Browser, box: Box): Promise<string[]> {
  const { buttons, sticks, fan } = await browser.read(
    `document.querySelector('rg-touch-controls').layout()`,
  );
  const circles = [...buttons, ...sticks, ...(fan ? [{ ...fan, id: 'fan' }] : [])];
  const covers = ({ cx, cy, radius }) => {
    const across = Math.max(box.left - cx, 0, cx - box.right);
    const down = Math.max(box.top - cy, 0, cy - box.bottom);
    return Math.hypot(across, down) < radius;
  };
  return circles.filter(covers).map(({ id }) => id);
}

/** Taps one of the overlay's buttons, where its layout says that it is. */
export async function tapControl(browser: Browser, id: string, finger = 1) {
  const { buttons } = await browser.read(`document.querySelector('rg-touch-controls').layout()`);
  const { cx, cy } = buttons.find((button) => button.id === id);
  await browser.finger(finger).tap([cx, cy]);
}

/** Opens the editor by its own button, and closes it by Done. `whileOpen` runs in between. */
export async function visitEditor(browser: Browser, whileOpen: () => Promise<void>) {
  const editor = `document.querySelector('rg-controls-editor')`;
  await tapControl(browser, 'rg-controls-editor');
  await browser.waitFor(`${editor}.open`);
  await whileOpen();
  await pastDoubleTap(browser);
  const { x, y, width, height } = await browser.read(
    `${editor}.shadowRoot.querySelector('[part=done]').getBoundingClientRect().toJSON()`,
  );
  await browser.finger().tap([x + width / 2, y + height / 2]);
  await browser.waitFor(`!${editor}.open`);
}

/** No driver can plug a gamepad in, so this stands in for `navigator.getGamepads`. */
export async function plugGamepad(browser: Browser, id = 'Xbox Wireless Controller') {
  const index: number = await browser.eval((id: string) => {
    const page = window as any;
    page.pads ??= [];
    navigator.getGamepads = () => page.pads;
    const index = page.pads.length;
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    page.pads.push({
      id,
      index,
      mapping: 'standard',
      connected: true,
      axes: [0, 0, 0, 0],
      buttons,
      vibrationActuator: {
        playEffect: async () => void (page.rumbles ??= []).push(index),
        reset: async () => {},
      },
    });
    dispatchEvent(new Event('gamepadconnected'));
    return index;
  }, id);
  async function change(source: string) {
    await browser.read(`pads[${index}].${source}`);
    await browser.frames(2);
  }
  const hold = (button: number, pressed = true) =>
    change(`buttons[${button}].pressed = ${pressed}`);
  return {
    hold,
    /** Each is down for one frame, so that a slow machine does not make a menu repeat it. */
    async press(...buttons: number[]) {
      for (const button of buttons) {
        await browser.read(`new Promise((done) => {
          const state = pads[${index}].buttons[${button}];
          state.pressed = true;
          requestAnimationFrame(() => done((state.pressed = false)));
        })`);
        await browser.frames(2);
      }
    },
    unplug: () => change(`connected = false, dispatchEvent(new Event('gamepaddisconnected'))`),
    index,
    leftStick: (x: number, y: number) => change(`axes = [${x}, ${y}, 0, 0]`),
  };
}

/** Buttons by their number in the standard mapping. */
export const PAD = {
  south: 0,
  east: 1,
  west: 2,
  l1: 4,
  r2: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
